
#include "cgtseq/input.hpp"
#include "console.hpp"
#include "formatted.hpp"
#include "items.hpp"
#include "json.hpp"
#include "operands.hpp"

namespace cgtseq::cli {

namespace {

/// The range of n, and for a formula in two variables that of k.
struct Ranges {
  Range n;
  std::optional<Range> k = std::nullopt;
};

std::string as_json(const Ranges& ranges, const std::optional<Counterexample>& found) {
  Json sides = Json::array();
  for (const auto& [text, value] : found ? found->sides : std::vector<Counterexample::Side>()) {
    sides.push_back({{"text", text}, {"value", value}});
  }
  Json result{{"first", to_string(ranges.n.first)},
              {"last", to_string(ranges.n.last)},
              {"counterexample", found ? Json(to_string(found->n)) : Json()},
              {"sides", sides}};
  if (ranges.k) {
    result["first_k"] = to_string(ranges.k->first);
    result["last_k"] = to_string(ranges.k->last);
    result["counterexample_k"] = found ? Json(to_string(*found->k)) : Json();
  }
  return json_line(result);
}

std::string described(const Counterexample& found) {
  std::vector<std::string> sides;
  sides.reserve(found.sides.size());
  for (const auto& [text, value] : found.sides) {
    sides.push_back(formatted("{} is {}", text == value ? "the constant" : excerpt(text), value));
  }
  return formatted("false at n = {}{}{}{}\n", to_string(found.n),
                   found.k ? ", k = " + to_string(*found.k) : "", sides.empty() ? "" : ": ",
                   joined(sides, ", and "));
}

std::string described(const Ranges& ranges) {
  const auto text = [](const Range& range) {
    return to_string(range.first) + ".." + to_string(range.last);
  };
  return formatted("true for all n in {}{}\n", text(ranges.n),
                   ranges.k ? " and k in " + text(*ranges.k) : "");
}

std::pair<Ranges, std::optional<Counterexample>> checked(const Arguments& arguments) {
  if (!arguments.has("K_RANGE")) {
    const Sequence formula = sequence_of(arguments, "FORMULA");
    const Range range = parse_range(arguments.text("RANGE"), formula.info().offset);
    return {{range}, check(formula, range)};
  }
  const unsigned offset = offset_of(arguments).value_or(0);
  const Ranges ranges{parse_range(arguments.text("RANGE"), offset),
                      parse_range(arguments.text("K_RANGE"), offset)};
  std::optional<Counterexample> found;
  with_formula(arguments, "FORMULA",
               [&](const std::string& text) { found = check(text, ranges.n, *ranges.k); });
  return {ranges, found};
}

Exit run_check(const Arguments& arguments) {
  const auto [ranges, found] = checked(arguments);
  if (arguments.text("--format") == "json") {
    print(as_json(ranges, found));
  } else {
    print(found ? described(*found) : described(ranges));
  }
  return found ? Exit::difference : Exit::done;
}

}  // namespace

Command check_command() {
  Operand range = range_operand();
  range.least = 1;
  return {
      "check",
      "Test a conjecture over a range, and give its least counterexample",
      {{"FORMULA", Holds::text, "A formula in n, or @FILE. It is true wherever its value is not 0"},
       range,
       {"K_RANGE", Holds::text, "The range of k, for a formula in n and k", 0}},
      {format_flag({"text", "json"}), offset_flag(), rules_flag(), budget_flag(), memory_flag(),
       state_flag(), threads_flag(), time_flag()},
      {"check 'edges(n)>=leaves(n)-1' 0..1e6",
       "check 'nim_product(n,k)==nim_product(k,n)' 0..99 0..99"},
      for_each_graph<run_check>};
}

}  // namespace cgtseq::cli
