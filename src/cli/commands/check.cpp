
#include "cgtseq/input.hpp"
#include "console.hpp"
#include "formatted.hpp"
#include "json.hpp"
#include "operands.hpp"

namespace cgtseq::cli {

namespace {

std::string as_json(const Range& range, const std::optional<Counterexample>& found) {
  Json sides = Json::array();
  for (const auto& [text, value] : found ? found->sides : std::vector<Counterexample::Side>()) {
    sides.push_back({{"text", text}, {"value", value}});
  }
  return json_line({{"first", to_string(range.first)},
                    {"last", to_string(range.last)},
                    {"counterexample", found ? Json(to_string(found->n)) : Json()},
                    {"sides", sides}});
}

std::string described(const Counterexample& found) {
  std::vector<std::string> sides;
  sides.reserve(found.sides.size());
  for (const auto& [text, value] : found.sides) {
    sides.push_back(formatted("{} is {}", text == value ? "the constant" : excerpt(text), value));
  }
  return formatted("false at n = {}{}{}\n", to_string(found.n), sides.empty() ? "" : ": ",
                   joined(sides, ", and "));
}

Exit run_check(const Arguments& arguments) {
  const Sequence formula = sequence_of(arguments, "FORMULA");
  const Range range = range_of(arguments, formula).value_or(Range(0, 0));
  const std::optional<Counterexample> found = check(formula, range);
  if (arguments.text("--format") == "json") {
    print(as_json(range, found));
  } else {
    print(found ? described(*found)
                : formatted("true for all n in {}..{}\n", to_string(range.first),
                            to_string(range.last)));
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
      {{"FORMULA", Holds::text, "A formula in n. It is true wherever its value is not 0"}, range},
      {format_flag({"text", "json"}), offset_flag(), budget_flag(), memory_flag(), threads_flag(),
       time_flag()},
      {"check 'edges(n)>=leaves(n)-1' 0..1e6"},
      run_check};
}

}  // namespace cgtseq::cli
