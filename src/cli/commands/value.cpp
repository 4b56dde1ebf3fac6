#include <algorithm>
#include <utility>

#include "cgtseq/base/format.hpp"
#include "cgtseq/game/codes.hpp"
#include "cgtseq/game/facts.hpp"
#include "cgtseq/game/print.hpp"
#include "cli/json.hpp"
#include "cli/solving.hpp"

namespace cgtseq::cli {
namespace {

struct NamedFact {
  std::string_view key;
  Fact fact;
};

std::vector<NamedFact> facts_of(Engine& engine, GameId game, std::size_t longest_code,
                                const Arguments& arguments) {
  const auto hard_fact = [&](std::string_view name, auto&& find) {
    Fact fact = if_in_reach(name, arguments, find);
    engine.budget().restart();  // in case it used up the steps
    return fact;
  };
  const Mast mast = mast_of(engine, game);
  const Outcome outcome = engine.outcome(game);
  bool has_weight = true;
  Fact weight = hard_fact("atomic weight", [&] {
    const std::optional<GameId> found = atomic_weight(engine, game);
    has_weight = found.has_value();
    return found ? std::optional(print_game(engine, *found)) : std::nullopt;
  });
  weight.if_absent = has_weight ? weight.if_absent : "(undefined)";
  return {
      {"value", hard_fact("value", [&] { return print_game(engine, game); })},
      {"code", {code_text_within(engine, game, longest_code)}},
      {"outcome", {std::string(1, static_cast<char>(outcome))}},
      {"birthday", {birthday(engine, game).get_str()}},
      {"left_stop", {engine.value(engine.stop(game, Side::left)).to_string()}},
      {"right_stop", {engine.value(engine.stop(game, Side::right)).to_string()}},
      {"mean", {mast.mean.to_string()}},
      {"temperature", {mast.temperature.to_string()}},
      {"atomic_weight", weight},
  };
}

std::string fate_text(Engine& engine, const OptionFate& fate) {
  switch (fate.kind) {
    case OptionFate::Kind::repeated:
      return "is dominated by an earlier option of the same value";
    case OptionFate::Kind::dominated:
      return "is dominated by " + print_game(engine, fate.cause);
    case OptionFate::Kind::reversible:
      return "is reversible through " + print_game(engine, fate.cause);
    case OptionFate::Kind::kept:
      break;
  }
  return "is kept";
}

void explain(Engine& engine, GameId game, const Syntax& syntax, const Arguments& arguments) {
  std::string text;
  for (const auto& [key, fact] : facts_of(engine, game, 4000, arguments)) {
    std::string label = std::string(key) + ':';
    std::ranges::replace(label, '_', ' ');
    text += formatted("{:<15}{}\n", label, fact.shown());
  }
  for (const OptionFate& fate : explain_root(engine, syntax)) {
    text += formatted("{} option {} {}\n", side_name(fate.side), print_game(engine, fate.option),
                      fate_text(engine, fate));
  }
  print(text);
}

Exit run(const Arguments& arguments) {
  std::string_view gap;
  for_each_item(arguments.all("GAME"), ItemKind::game, [&](const Item& item) {
    const Syntax syntax = read_game(item);
    Solving solving(arguments);
    const GameId game = evaluate(solving.engine, syntax);
    if (arguments.text("--format") == "json") {
      JsonObject object;
      for (auto& [key, fact] : facts_of(solving.engine, game, 1'000'000, arguments)) {
        object.push_back(json_text(key, std::move(fact.text)));
      }
      print(json_line(object));
    } else if (arguments.has("--explain")) {
      print(std::exchange(gap, "\n"));
      explain(solving.engine, game, syntax, arguments);
    } else {
      print_line(print_game(solving.engine, game));
    }
  });
  return Exit::done;
}

}  // namespace

Command value_command() {
  return {"value",
          "Print the canonical form of a game, and facts such as its temperature",
          {games_operand()},
          {{"--explain", "", Holds::nothing, "Add its facts, and what became of each option"},
           format_flag({"text", "json"}),
           budget_flag(),
           threads_flag(),
           time_flag()},
          {"value '{0|^}' 3+-1 'game(129)'", "value --explain '{0,*,-1|1}'"},
          run,
          "With --explain or --format json, the facts are its code, outcome, birthday, left stop,\n"
          "right stop, mean, temperature and atomic weight."};
}

}  // namespace cgtseq::cli
