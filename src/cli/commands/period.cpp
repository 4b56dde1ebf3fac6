#include "console.hpp"
#include "formatted.hpp"
#include "json.hpp"
#include "operands.hpp"

namespace cgtseq::cli {
namespace {

void print_period_json(const PeriodSurvey& survey) {
  const std::optional<Period>& found = survey.period;
  print(json_line({{"period", found ? Json(found->period) : Json()},
                   {"preperiod", found ? number_or_text(to_string(found->preperiod)) : Json()},
                   {"saltus", found ? number_or_text(found->saltus) : Json()},
                   {"computed_to", number_or_text(to_string(survey.computed_to))},
                   {"proved", found && found->is_proved},
                   {"of_nim_values", survey.is_of_nim_values}}));
}

void print_period_text(const PeriodSurvey& survey) {
  if (const std::optional<Period>& found = survey.period) {
    print(formatted("period:      {}, {}\npreperiod:   {}\nsaltus:      {}{}\n", found->period,
                    found->is_proved ? "proved" : "conjectured", to_string(found->preperiod),
                    found->saltus, survey.is_of_nim_values ? ", in the nim-values" : ""));
  } else {
    print_line("period:      none seen");
  }
  print_line("computed to: n = " + to_string(survey.computed_to));
}

Exit run_period(const Arguments& arguments) {
  const Table table = table_of(arguments, "SEQ", false);
  const auto report = arguments.text("--format") == "json" ? print_period_json : print_period_text;
  const PeriodSurvey survey = table.period(
      arguments.has("RANGE") ? std::optional(parse_range(arguments.text("RANGE"), table.offset()))
                             : std::nullopt,
      report);
  report(survey);
  return survey.period ? Exit::done : Exit::difference;
}

}  // namespace

Command period_command() {
  return {
      "period",
      "Find the period of a sequence of numbers or of games",
      {{"SEQ", Holds::sequence, "A sequence, a formula or a game in n, or @FILE"}, range_operand()},
      {outcome_flag(), misere_flag(), format_flag({"text", "json"}), rules_flag(), budget_flag(),
       memory_flag(), state_flag(), threads_flag(), time_flag()},
      {"period kayles", "period 'laskers_nim(n)' 0..100",
       "period 'partizan_subtraction([2],[5],n)' 0..100 --outcome"},
      run_period,
      "It seeks the least p with a(n+p) = a(n) + s for all n from the preperiod on. The saltus s "
      "is 0\n"
      "for an ordinary period. Only the period of an octal or subtraction game can be proved.\n"
      "The exit code is 1 if it sees no period."};
}

}  // namespace cgtseq::cli
