#include "game_facts.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "cgtseq/sums.hpp"
#include "formatted.hpp"
#include "json.hpp"
#include "solving.hpp"

namespace cgtseq::cli {
namespace {

constexpr std::size_t longest_json_code = 1'000'000;

struct NamedFact {
  std::string_view key;
  Fact fact;
};

std::string line_of(const NamedFact& named) {
  std::string label = std::string(named.key) + ':';
  std::ranges::replace(label, '_', ' ');
  return formatted("{:<15}{}\n", label, named.fact.shown());
}

std::vector<NamedFact> say_facts(Games& games, Game game, const std::function<Fact()>& code,
                                 const Arguments& arguments, const Sink& say) {
  std::vector<NamedFact> facts;
  const auto add = [&](std::string_view key, Fact fact) {
    say(line_of(facts.emplace_back(NamedFact{key, std::move(fact)})));
  };
  add("value", if_in_reach("value", arguments, [&] { return games.to_string(game); }));
  add("code", code());
  add("outcome", {letter_of(games.outcome(game))});
  add("birthday", {games.birthday(game).get_str()});
  add("left_stop", {games.stop(game, Side::left).get_str()});
  add("right_stop", {games.stop(game, Side::right).get_str()});
  add("mean", {games.mean(game).get_str()});
  add("temperature", {games.temperature(game).get_str()});
  bool has_weight = true;
  Fact weight = if_in_reach("atomic weight", arguments, [&] {
    const std::optional<Game> found = games.atomic_weight(game);
    has_weight = found.has_value();
    return found ? std::optional(games.to_string(*found)) : std::nullopt;
  });
  weight.if_absent = has_weight ? weight.if_absent : "(undefined)";
  add("atomic_weight", weight);
  return facts;
}

// A long code would bury the other facts.
Fact short_code(Games& games, Game game) {
  constexpr std::size_t longest = 60;
  const std::optional<std::string> code = code_within(games, game, longest_json_code);
  if (code && code->size() > longest) {
    return {formatted("({} characters; --format json gives it)", code->size())};
  }
  return {code};
}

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

// A nimber such as *1000 has too many options to show.
Fact canonical_options(Games& games, Game game, Side side) try {
  constexpr std::size_t most_shown = 100;
  const std::vector<Game> options = games.options(game, side);
  if (options.empty() || options.size() > most_shown) {
    return {options.empty() ? "none" : formatted("({} options)", options.size())};
  }
  return {joined(texts_of(games, options), ", ")};
} catch (const LimitError&) {
  return {};
}

std::string move_lines(Side side, const std::vector<GameSum>& moves) {
  std::string text = moves.empty() ? formatted("{} has no winning move\n", side_name(side)) : "";
  for (const GameSum& move : moves) {
    text += formatted("{} wins by moving to {}\n", side_name(side), move.to_string());
  }
  return text;
}

std::vector<GameSum> say_winning_moves(const GameSum& sum, Side side, const Sink& say) {
  std::vector<GameSum> moves =
      sum.winning_moves(side, [&](const GameSum& move) { say(move_lines(side, {move})); });
  say(moves.empty() ? move_lines(side, {}) : "");
  return moves;
}

// The explanation of a position has one winning move of each player, or with --moves all of them. A
// limit on the moves does not hold back the rest of it.
std::optional<std::vector<GameSum>> say_shown_moves(const GameSum& sum, Side side,
                                                    const Arguments& arguments, const Sink& say) {
  if (arguments.has("--moves")) {
    return say_winning_moves(sum, side, say);
  }
  std::optional<std::vector<GameSum>> moves;
  if (sum.has_positions()) {
    static_cast<void>(if_in_reach(formatted("winning move of {}", side_name(side)), arguments, [&] {
      const std::optional<GameSum> move = sum.winning_move(side);
      moves = move ? std::vector{*move} : std::vector<GameSum>();
      return "";
    }));
  }
  say(moves ? move_lines(side, *moves) : "");
  return moves;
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

Json incentives_json(Games& games, Game game, Side side, const Arguments& arguments) {
  Json list = Json::array();
  const Fact found =
      if_in_reach(formatted("list of {}'s incentives", side_name(side)), arguments, [&] {
        const std::optional<std::vector<Game>> incentives =
            arguments.has("--budget") ? games.incentives(game, side)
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

// The outcome comes first, and each move as soon as it is found.
std::array<std::vector<GameSum>, 2> say_moves(const GameSum& sum, const Sink& say) {
  say(formatted("outcome: {}\n", letter_of(sum.outcome())));
  return {say_winning_moves(sum, Side::left, say), say_winning_moves(sum, Side::right, say)};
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
  const Explanation explanation = explains
                                      ? games.explain(written, notation_of(arguments))
                                      : Explanation{games.parse(written, notation_of(arguments))};
  const Game value = explanation.value;
  Json object;
  for (const auto& [key, fact] : say_facts(
           games, value, [&] { return Fact{code_within(games, value, longest_json_code)}; },
           arguments, found)) {
    object[std::string(key)] = or_null(fact.text);
  }
  object["uptimal"] = or_null(
      if_in_reach("uptimal expansion", arguments, [&] { return games.uptimal(value); }).text);
  // The incentives may fill the memory, so all else is found before them.
  Json reasons = Json::object();
  if (explains) {
    add_reasons(games, explanation, reasons);
    const GameSum sum(games, written, notation_of(arguments));
    for (const Side side : both_sides) {
      if (const std::optional<std::vector<GameSum>> moves =
              say_shown_moves(sum, side, arguments, found)) {
        reasons[lower_side_name(side) + "_move"] =
            moves->empty() ? Json() : Json(moves->front().to_string());
        if (arguments.has("--moves")) {
          reasons[lower_side_name(side) + "_moves"] = texts_of(*moves);
        }
      }
    }
  }
  for (const Side side : both_sides) {
    object[lower_side_name(side) + "_incentives"] = incentives_json(games, value, side, arguments);
  }
  object.update(reasons);
  return object;
}

}  // namespace

void explanation_text(std::string_view written, const Arguments& arguments, const Sink& say) {
  Games games;
  const Explanation explanation = games.explain(written, notation_of(arguments));
  const Game value = explanation.value;
  say_facts(games, value, [&] { return short_code(games, value); }, arguments, say);
  for (const Side side : both_sides) {
    say(line_of({side == Side::left ? "Left options" : "Right options",
                 canonical_options(games, value, side)}));
  }
  for (const std::string& reason : games.reasons(explanation)) {
    say(reason + '\n');
  }
  const GameSum sum(games, written, notation_of(arguments));
  for (const Side side : both_sides) {
    say_shown_moves(sum, side, arguments, say);
  }
}

void facts_json(std::string_view written, const Arguments& arguments, const Sink& say) {
  say_json(say, [&](const Sink& found) { return facts_object(written, arguments, found); });
}

void moves_text(std::string_view written, const Arguments& arguments, const Sink& say) {
  Games games;
  say_moves(GameSum(games, written, notation_of(arguments)), say);
}

void moves_json(std::string_view written, const Arguments& arguments, const Sink& say) {
  say_json(say, [&](const Sink& found) {
    Games games;
    const auto [left, right] = say_moves(GameSum(games, written, notation_of(arguments)), found);
    return Json{{"outcome", letter_of(outcome_from(!left.empty(), !right.empty()))},
                {"left_moves", texts_of(left)},
                {"right_moves", texts_of(right)}};
  });
}

}  // namespace cgtseq::cli
