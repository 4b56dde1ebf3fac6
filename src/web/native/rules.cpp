// Questions about a reader's own rules: where to start, their table, and its period.
#include "cgtseq/starters.hpp"
#include "cgtseq/tables.hpp"
#include "formatted.hpp"
#include "questions.hpp"

namespace cgtseq::web {
namespace {

Json all_starters(const Question& /*question*/) {
  Json all = Json::array();
  for (const auto& [title, position, table, ns, ks, rules] : starters()) {
    all.push_back({{"title", title},
                   {"rules", rules},
                   {"position", position},
                   {"table", table},
                   {"ns", ns},
                   {"ks", ks}});
  }
  return all;
}

Json check_rules(const Question& question) {
  static_cast<void>(with_rules(question));
  return true;
}

Table table_in(const Question& question) {
  return {with_rules(question),
          {.has_k = !question.is_blank("kRange"),
           .has_outcomes = question.fields.at("hasOutcomes"),
           .convention = question.convention()}};
}

Json cells(const Question& question) {
  constexpr std::uint64_t most_cells = 2500;
  const Table table = table_in(question);
  const Range ns = range_in(question, "range", table.offset());
  const std::optional<Range> ks =
      question.is_blank("kRange") ? std::nullopt : std::optional(range_in(question, "kRange", 0));
  if (ns.count > most_cells / (ks ? ks->count : 1)) {
    throw LimitError(formatted("the page shows up to {} cells; shorten a range", most_cells));
  }
  Json& found = question.so_far = Json::array();
  table.for_each_cell(ns, ks, [&](const Cell& cell) {
    found.push_back({{"n", shortened(to_string(cell.n), 40)},
                     {"k", cell.k ? Json(shortened(to_string(*cell.k), 40)) : Json()},
                     {"text", shortened(cell.text, 1000)},
                     {"isMissing", cell.kind == Cell::Kind::missing}});
  });
  return found;
}

Json survey_json(const PeriodSurvey& survey) {
  Json found{{"last", shortened(to_string(survey.computed_to), 40)}, {"period", nullptr}};
  if (const std::optional<Period>& period = survey.period) {
    found["period"] = {{"length", period->period},
                       {"start", shortened(to_string(period->preperiod), 40)},
                       {"saltus", shortened(period->saltus, 200)},
                       {"isProved", period->is_proved},
                       {"isOfNimValues", survey.is_of_nim_values}};
  }
  return found;
}

Json period(const Question& question) {
  const Table table = table_in(question);
  return survey_json(
      table.period(range_in(question, "range", table.offset()),
                   [&](const PeriodSurvey& survey) { question.so_far = survey_json(survey); }));
}

}  // namespace

Answerers rule_answerers() {
  return {{"starters", all_starters},
          {"checkRules", check_rules},
          {"table", cells},
          {"period", period}};
}

}  // namespace cgtseq::web
