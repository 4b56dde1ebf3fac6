#include "game_json.hpp"

#include <array>

#include "formatted.hpp"
#include "json.hpp"
#include "solving.hpp"

namespace cgtseq::cli {
namespace {

constexpr std::size_t longest_json_code = 1'000'000;

std::vector<std::string> texts_of(Games& games, const std::vector<Game>& values) {
  std::vector<std::string> texts;
  texts.reserve(values.size());
  for (const Game value : values) {
    texts.push_back(games.to_string(value));
  }
  return texts;
}

std::vector<std::string> texts_of(const std::vector<GameSum>& sums) {
  std::vector<std::string> texts;
  texts.reserve(sums.size());
  for (const GameSum& sum : sums) {
    texts.push_back(sum.to_string());
  }
  return texts;
}

Json name_json(const GameSum& move) {
  const std::string name = move.move_name();
  return name.empty() ? Json() : Json(name);
}

void add_all_moves(const WinningMoves& both, Json& object) {
  for (const Side side : both_sides) {
    object[lower_side_name(side) + "_moves"] = texts_of(*both.at(static_cast<std::size_t>(side)));
  }
  for (const Side side : both_sides) {
    Json& names = object[lower_side_name(side) + "_move_names"] = Json::array();
    std::ranges::transform(*both.at(static_cast<std::size_t>(side)), std::back_inserter(names),
                           name_json);
  }
}

void add_starts(Prospects both, Json& object) {
  for (const Side side : both_sides) {
    object[lower_side_name(side) + "_starts"] = result_name(both.of_starter(side));
  }
}

Json end_json(Games& games, const std::optional<SimplicityRule::End>& end) {
  return end ? Json{{"number", games.to_string(end->number)}, {"included", end->is_included}}
             : Json();
}

void add_reasons(Games& games, const Explanation& explanation, Json& object) {
  constexpr std::array kinds{"kept", "repeated", "dominated", "reversible"};
  Json& options = object["options"] = Json::array();
  for (const OptionFate& fate : explanation.options) {
    options.push_back({{"side", lower_side_name(fate.side)},
                       {"option", games.to_string(fate.option)},
                       {"fate", kinds.at(static_cast<std::size_t>(fate.kind))},
                       {"cause", fate.cause ? Json(games.to_string(*fate.cause)) : Json()}});
    if (fate.kind == OptionFate::Kind::reversible) {
      options.back()["replacements"] = texts_of(games, fate.replacements);
    }
  }
  if (const std::optional<SimplicityRule>& rule = explanation.simplicity) {
    object["simplicity"] = {{"lower", end_json(games, rule->lower)},
                            {"upper", end_json(games, rule->upper)}};
  }
  for (const auto& [text, value] : explanation.parts) {
    object["parts"].push_back({{"game", text}, {"value", games.to_string(value)}});
  }
  for (const Side side : both_sides) {
    Json& canonical = object[lower_side_name(side) + "_options"];
    try {
      canonical = texts_of(games, games.options(explanation.value, side));
    } catch (const LimitError& error) {
      note(formatted("{}'s options are left out: {}", side_name(side), error.what()));
    }
  }
}

void add_moves(const WinningMoves& both, const Arguments& arguments, Json& object) {
  for (const Side side : both_sides) {
    if (const auto& moves = both.at(static_cast<std::size_t>(side))) {
      object[lower_side_name(side) + "_move"] =
          moves->empty() ? Json() : Json(moves->front().to_string());
      object[lower_side_name(side) + "_move_name"] =
          moves->empty() ? Json() : name_json(moves->front());
    }
  }
  if (arguments.has("--moves")) {
    add_all_moves(both, object);
  }
}

Json incentives_json(Games& games, Game game, Side side, const Arguments& arguments) {
  Json list = Json::array();
  const Fact found = if_in_reach(formatted("list of {}'s incentives", side_name(side)), [&] {
    const std::optional<std::vector<Game>> incentives = arguments.has("--budget")
                                                            ? games.incentives(game, side)
                                                            : games.quick_incentives(game, side);
    if (!incentives) {
      throw LimitError("it would take long to find; give --budget 1 to find it anyway");
    }
    for (const Game incentive : *incentives) {
      list.push_back(games.to_string(incentive));
    }
    return "";
  });
  return found.text ? list : Json();
}

// An object of JSON cannot be printed in part. So if it cannot be finished, what was found for it
// goes to standard error as text.
void say_json(const Sink& say, const std::function<Json(const Sink& found)>& make) {
  std::string found;
  Json object;
  try {
    object = make([&found](std::string_view lines) { found += lines; });
  } catch (const Error&) {
    if (!found.empty()) {
      remark(trim(found));
    }
    throw;
  }
  say(json_line(object));
}

Json facts_object(std::string_view written, const Arguments& arguments, const Sink& found) {
  Games games;
  const bool explains = arguments.has("--explain");
  const GameSum sum = sum_of(games, written, arguments);
  Json object;
  const auto add_fact = [&](const NamedFact& named) {
    found(named.line());
    object[std::string(named.key)] = or_null(named.fact.text);
  };
  if (!has_short_facts(sum)) {
    find_facts(sum, add_fact);
    if (explains) {
      add_moves(report_ways_to_win(sum, arguments.has("--moves"), found), arguments, object);
    }
    return object;
  }
  const Explanation explanation = explains ? sum.explain() : Explanation{sum.value()};
  const Game value = explanation.value;
  find_facts(games, value, longest_json_code, add_fact);
  object["uptimal"] =
      or_null(if_in_reach("uptimal expansion", [&] { return games.uptimal(value); }).text);
  // The incentives may fill the memory, so all else is found before them.
  Json reasons = Json::object();
  if (explains) {
    add_reasons(games, explanation, reasons);
    add_moves(report_ways_to_win(sum, arguments.has("--moves"), found), arguments, reasons);
  }
  for (const Side side : both_sides) {
    object[lower_side_name(side) + "_incentives"] = incentives_json(games, value, side, arguments);
  }
  object.update(reasons);
  add_starts(Prospects::of(games.outcome(value)), object);
  return object;
}

}  // namespace

void facts_json(std::string_view written, const Arguments& arguments, const Sink& say) {
  say_json(say, [&](const Sink& found) { return facts_object(written, arguments, found); });
}

void moves_json(std::string_view written, const Arguments& arguments, const Sink& say) {
  say_json(say, [&](const Sink& found) {
    Games games;
    const MoveReport report = report_moves(sum_of(games, written, arguments), found);
    Json object{{"outcome", report.prospects.name()}};
    add_all_moves(report.winning, object);
    add_starts(report.prospects, object);
    for (const Side side : std::span(both_sides).first(report.prospects.has_draw() ? 2 : 0)) {
      object[lower_side_name(side) + "_drawing_moves"] =
          texts_of(report.drawing.at(static_cast<std::size_t>(side)));
    }
    return object;
  });
}

}  // namespace cgtseq::cli
