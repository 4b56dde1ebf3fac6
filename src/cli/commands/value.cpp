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

struct Fact {
  std::string_view key;
  std::optional<std::string> text;
  std::string_view if_absent = {};
};

std::vector<Fact> facts_of(Engine& engine, GameId game, std::size_t longest_code) {
  const Mast mast = mast_of(engine, game);
  const std::optional<GameId> weight = atomic_weight(engine, game);
  return {
      {"value", print_game(engine, game)},
      {"code", code_text_within(engine, game, longest_code), too_large},
      {"outcome", std::string(1, static_cast<char>(engine.outcome(game)))},
      {"birthday", birthday(engine, game).get_str()},
      {"left_stop", engine.value(engine.stop(game, Side::left)).to_string()},
      {"right_stop", engine.value(engine.stop(game, Side::right)).to_string()},
      {"mean", mast.mean.to_string()},
      {"temperature", mast.temperature.to_string()},
      {"atomic_weight", weight ? std::optional(print_game(engine, *weight)) : std::nullopt,
       "(undefined)"},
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

void explain(Engine& engine, GameId game, const Syntax& syntax) {
  std::string text;
  for (const Fact& fact : facts_of(engine, game, 4000)) {
    std::string label = std::string(fact.key) + ':';
    std::ranges::replace(label, '_', ' ');
    text += formatted("{:<15}{}\n", label, fact.text.value_or(std::string(fact.if_absent)));
  }
  for (const OptionFate& fate : explain_root(engine, syntax)) {
    text += formatted("{} option {} {}\n", side_name(fate.side), print_game(engine, fate.option),
                      fate_text(engine, fate));
  }
  print(text);
}

Exit run(const Arguments& arguments) {
  std::string_view gap;
  for_each_item(arguments.all("GAME"), [&](const Item& item) {
    const Syntax syntax = read_game(item);
    Solving solving(arguments);
    const GameId game = evaluate(solving.engine, syntax);
    if (arguments.text("--format") == "json") {
      JsonObject object;
      for (Fact& fact : facts_of(solving.engine, game, 1'000'000)) {
        object.push_back(json_text(fact.key, std::move(fact.text)));
      }
      print(json_line(object));
    } else if (arguments.has("--explain")) {
      print(std::exchange(gap, "\n"));
      explain(solving.engine, game, syntax);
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
