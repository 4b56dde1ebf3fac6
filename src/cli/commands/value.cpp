#include <algorithm>
#include <utility>

#include "json.hpp"
#include "solving.hpp"
#include "text.hpp"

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

std::string explained(std::string_view written, const Arguments& arguments) {
  Games games;
  const Explanation explanation = games.explain(written);
  std::string text;
  for (const auto& [key, fact] : facts_of(games, explanation.value, 4000, arguments)) {
    std::string label = std::string(key) + ':';
    std::ranges::replace(label, '_', ' ');
    text += formatted("{:<15}{}\n", label, fact.shown());
  }
  for (const OptionFate& fate : explanation.options) {
    text += formatted("{} option {} {}\n", side_name(fate.side), games.to_string(fate.option),
                      fate_text(games, fate));
  }
  return text;
}

std::string as_json(std::string_view written, const Arguments& arguments) {
  Games games;
  Json object;
  for (const auto& [key, fact] : facts_of(games, games.parse(written), 1'000'000, arguments)) {
    object[std::string(key)] = or_null(fact.text);
  }
  return json_line(object);
}

Exit run(const Arguments& arguments) {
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
      print_line(games.to_string(games.parse(item.text)));
    }
  };
  return for_each_item(arguments, {"GAME", ItemKind::game, if_json(format)}, answer).exit();
}

}  // namespace

Command value_command() {
  return {"value",
          "Print the canonical form of a game, and facts such as its temperature",
          {games_operand()},
          {{"--explain", "", Holds::nothing, "Add its facts, and what became of each option"},
           format_flag({"text", "json"}),
           keep_going_flag(),
           budget_flag(),
           threads_flag(),
           time_flag()},
          {"value '{0|^}' 3+-1 'game(129)'", "value --explain '{0,*,-1|1}'"},
          run,
          "With --explain or --format json, the facts are its code, outcome, birthday, left stop,\n"
          "right stop, mean, temperature and atomic weight."};
}

}  // namespace cgtseq::cli
