#include <algorithm>
#include <array>
#include <utility>

#include "cgtseq/input.hpp"
#include "cgtseq/ruleset.hpp"
#include "formatted.hpp"
#include "json.hpp"
#include "solving.hpp"

namespace cgtseq::cli {
namespace {

struct NamedFact {
  std::string_view key;
  Fact fact;
};

std::vector<NamedFact> facts_of(Games& games, Game game, std::size_t longest_code,
                                const Arguments& arguments) {
  bool has_weight = true;
  Fact weight = if_in_reach("atomic weight", arguments, [&] {
    const std::optional<Game> found = games.atomic_weight(game);
    has_weight = found.has_value();
    return found ? std::optional(games.to_string(*found)) : std::nullopt;
  });
  weight.if_absent = has_weight ? weight.if_absent : "(undefined)";
  return {
      {"value", if_in_reach("value", arguments, [&] { return games.to_string(game); })},
      {"code", {code_within(games, game, longest_code)}},
      {"outcome", {std::string(1, static_cast<char>(games.outcome(game)))}},
      {"birthday", {games.birthday(game).get_str()}},
      {"left_stop", {games.stop(game, Side::left).get_str()}},
      {"right_stop", {games.stop(game, Side::right).get_str()}},
      {"mean", {games.mean(game).get_str()}},
      {"temperature", {games.temperature(game).get_str()}},
      {"atomic_weight", weight},
  };
}

std::string lower_side_name(Side side) { return side == Side::left ? "left" : "right"; }

std::string fate_text(Games& games, const OptionFate& fate) {
  if (fate.cause) {
    return (fate.kind == OptionFate::Kind::dominated ? "is dominated by "
                                                     : "is reversible through ") +
           games.to_string(*fate.cause);
  }
  return fate.kind == OptionFate::Kind::kept
             ? "is kept"
             : "is dominated by an earlier option of the same value";
}

/// A game with what --explain adds: the fates of its options, or for a board its winning moves.
struct Explained {
  Explanation explanation;
  std::optional<BoardSolution> board = std::nullopt;

  static Explained of(Games& games, std::string_view written, Notation notation) {
    if (const std::optional<Board> board = Board::in(written)) {
      const BoardSolution solution = solve(games, *board);
      return {{solution.value, {}}, solution};
    }
    return {games.explain(written, notation)};
  }

  [[nodiscard]] std::optional<std::string> winning_move(Side side) const {
    if (!board) {
      return std::nullopt;
    }
    const std::optional<Board>& move = side == Side::left ? board->left_move : board->right_move;
    return move ? std::optional(move->to_string()) : std::nullopt;
  }
};

std::string explained(std::string_view written, const Arguments& arguments) {
  Games games;
  const Explained game = Explained::of(games, written, notation_of(arguments));
  std::string text;
  for (const auto& [key, fact] : facts_of(games, game.explanation.value, 4000, arguments)) {
    std::string label = std::string(key) + ':';
    std::ranges::replace(label, '_', ' ');
    text += formatted("{:<15}{}\n", label, fact.shown());
  }
  for (const OptionFate& fate : game.explanation.options) {
    text += formatted("{} option {} {}\n", side_name(fate.side), games.to_string(fate.option),
                      fate_text(games, fate));
  }
  if (game.board) {
    for (const Side side : {Side::left, Side::right}) {
      const std::optional<std::string> move = game.winning_move(side);
      text += move ? formatted("{} wins by moving to {}\n", side_name(side), *move)
                   : formatted("{} has no winning move\n", side_name(side));
    }
  }
  return text;
}

Json fates_json(Games& games, const std::vector<OptionFate>& fates) {
  constexpr std::array kinds{"kept", "repeated", "dominated", "reversible"};
  Json list = Json::array();
  for (const OptionFate& fate : fates) {
    list.push_back({{"side", lower_side_name(fate.side)},
                    {"option", games.to_string(fate.option)},
                    {"fate", kinds.at(static_cast<std::size_t>(fate.kind))},
                    {"cause", fate.cause ? Json(games.to_string(*fate.cause)) : Json()}});
  }
  return list;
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

std::string as_json(std::string_view written, const Arguments& arguments) {
  Games games;
  const bool explains = arguments.has("--explain");
  const Explained game = explains ? Explained::of(games, written, notation_of(arguments))
                                  : Explained{{games.parse(written, notation_of(arguments)), {}}};
  const Game value = game.explanation.value;
  Json object;
  for (const auto& [key, fact] : facts_of(games, value, 1'000'000, arguments)) {
    object[std::string(key)] = or_null(fact.text);
  }
  object["uptimal"] = or_null(
      if_in_reach("uptimal expansion", arguments, [&] { return games.uptimal(value); }).text);
  // The incentives may fill the memory, so all else is found before them.
  const Json options = fates_json(games, game.explanation.options);
  for (const Side side : {Side::left, Side::right}) {
    object[lower_side_name(side) + "_incentives"] = incentives_json(games, value, side, arguments);
  }
  if (explains) {
    object["options"] = options;
  }
  if (game.board) {
    object["left_move"] = or_null(game.winning_move(Side::left));
    object["right_move"] = or_null(game.winning_move(Side::right));
  }
  return json_line(object);
}

Exit run_value(const Arguments& arguments) {
  const std::string format = arguments.text("--format");
  std::string_view gap;
  const auto answer = [&](const Item& item) {
    if (format == "json") {
      print(as_json(item.text, arguments));
    } else if (arguments.has("--explain")) {
      const std::string text = explained(item.text, arguments);
      print(std::exchange(gap, "\n"));
      print(text);
    } else {
      Games games;
      print_line(games.to_string(games.parse(item.text, notation_of(arguments))));
    }
  };
  return for_each_item(arguments, {"GAME", ItemKind::game, if_json(format)}, answer).exit();
}

}  // namespace

Command value_command() {
  return {
      "value",
      "Print the canonical form of a game, and facts such as its temperature",
      {games_operand()},
      {{"--explain", "", Holds::nothing,
        "Also show its facts, and how it simplifies or which moves win"},
       format_flag({"text", "json"}),
       cgsuite_flag(),
       keep_going_flag(),
       budget_flag(),
       memory_flag(),
       threads_flag(),
       time_flag()},
      {"value '{0|^}' +-1 'game(129)'", "value 'cool({4|0},1)' 'times(3,^)'",
       "value --explain '{0,*,-1|1}'", "value --explain 'domineering(4,4)'"},
      run_value,
      "With --explain or --format json, the facts are its code, outcome, birthday, left stop,\n"
      "right stop, mean, temperature and atomic weight. JSON adds its uptimal expansion and "
      "incentives.\n"
      "`cgtseq help games` explains how to write a game. Loopy and misere games are not handled."};
}

}  // namespace cgtseq::cli
