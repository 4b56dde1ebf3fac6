#include <chrono>
#include <utility>

#include "console.hpp"
#include "json.hpp"
#include "operands.hpp"

namespace cgtseq::cli {
namespace {

std::string cell_json(const Cell& cell) {
  Json object{{"n", number_or_text(to_string(cell.n))}};
  if (cell.k) {
    object["k"] = number_or_text(to_string(*cell.k));
  }
  object["value"] = nullptr;
  object[cell.kind == Cell::Kind::missing ? "error" : "value"] = cell.text;
  return json_line(object);
}

Exit run_table(const Arguments& arguments) {
  using enum TableWriter::Layout;
  const Table table = table_of(arguments, "F", arguments.has("K_RANGE"));
  const Range ns = parse_range(arguments.text("RANGE"), table.offset());
  const std::optional<Range> ks = arguments.has("K_RANGE")
                                      ? std::optional(parse_range(arguments.text("K_RANGE"), 0))
                                      : std::nullopt;
  const std::string format = arguments.text("--format");
  const std::map<std::string, TableWriter::Layout> layouts{
      {"text", text}, {"csv", csv}, {"latex", latex}, {"json", text}};
  TableWriter writer(layouts.at(format), ks, print);
  // What is printed is sent on after a slow cell, so that a run that is killed keeps it.
  auto sent = std::chrono::steady_clock::now();
  std::uint64_t missing = 0;
  try {
    table.for_each_cell(ns, ks, [&](const Cell& cell) {
      missing += cell.kind == Cell::Kind::missing ? 1 : 0;
      if (format == "json") {
        print(cell_json(cell));
      } else {
        writer.add(cell);
      }
      if (const auto now = std::chrono::steady_clock::now();
          now - std::exchange(sent, now) > std::chrono::milliseconds(1)) {
        flush_output();
      }
    });
  } catch (const WriteError&) {
    throw;
  } catch (const std::exception&) {
    writer.finish();
    throw;
  }
  writer.finish();
  if (missing != 0) {
    flush_output();
    complain("the table lacks " + counted(missing, "cell"));
  }
  return missing == 0 ? Exit::done : Exit::trouble;
}

}  // namespace

Command table_command() {
  Operand range = range_operand();
  range.least = 1;
  return {
      "table",
      "Print a table of values or outcomes, in one or two variables",
      {{"F", Holds::game, "A formula or a game in n, or in n and k, or @FILE"},
       range,
       {"K_RANGE", Holds::text, "The range of k, which runs along each row", 0}},
      {outcome_flag(), misere_flag(), format_flag({"text", "csv", "latex", "json"}), rules_flag(),
       output_flag(), budget_flag(), memory_flag(), state_flag(), threads_flag(), time_flag()},
      {"table 'cutcake(n,k)' 1..4 1..8",
       "table 'domineering(n,k)' 1..5 1..5 --outcome --format latex",
       "table 'mean(snort(path(n)))' 1..8"},
      run_table,
      "A cell that has no value or is past the budget is shown as ?, and the exit code is then 2."};
}

}  // namespace cgtseq::cli
