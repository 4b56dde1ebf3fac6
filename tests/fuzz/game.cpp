#include "cgtseq/game/codes.hpp"
#include "cgtseq/game/facts.hpp"
#include "cgtseq/game/games_call.hpp"
#include "cgtseq/game/print.hpp"
#include "cgtseq/game/thermograph.hpp"
#include "cgtseq/sums.hpp"
#include "cgtseq/text/text.hpp"
#include "fuzz.hpp"

namespace cgtseq::fuzz {

void check(std::string_view text) {
  // These can hold a power that takes minutes; the number target covers what they hold.
  const std::string lower = lower_case(text);
  for (const std::string_view call : {"game", "octal", "subtract", "heap"}) {
    if (lower.find(call) != std::string::npos && text.size() > 3 * call.size()) {
      return;
    }
  }
  for (const std::string_view call : {"chomp", "nodekayles", "snort", "col"}) {
    if (lower.find(call) != std::string::npos && lower.find_first_of("^!") != std::string::npos) {
      return;
    }
  }
  if (text.find('!') != std::string_view::npos || text.find("**") != std::string_view::npos) {
    return;
  }
  if (text.find('@') != std::string_view::npos) {  // It would name a file to read.
    return;
  }
  const Request request(short_budget());
  Games games;
  const GamesCall call(games);
  Engine& engine = call.engine();
  // An operator may refuse its arguments.
  const GameId game = may_throw<Error>([&] { return call.id(games.parse(text)); });
  const std::string printed = may_throw<LimitError>([&] { return print_game(engine, game); });
  if (printed.size() < 200'000) {
    require(call.id(games.parse(printed)) == game, "a value reads back");
  }
  require(may_throw<LimitError>([&] { return engine.difference(game, game); }) == Engine::zero,
          "a game less itself is 0");
  const Dyadic mean = may_throw<LimitError>([&] { return mast_of(engine, game).mean; });
  require(engine.value(engine.stop(game, Side::right)) <= mean &&
              mean <= engine.value(engine.stop(game, Side::left)),
          "the mean is between the stops");
  const Thermograph graph =
      may_throw<LimitError>([&] { return games.thermograph(call.handle(game)); });
  require(graph.left_wall.front().value == mean.to_mpq(), "the mast stands at the mean");
  may_throw<LimitError>([&] { return print_uptimal(engine, game); });
  may_throw<LimitError>([&] { return games.explain(text); });
  const GameSum sum = may_throw<LimitError>([&] { return GameSum(games, text); });
  require(may_throw<LimitError>([&] { return sum.outcome(); }) == games.outcome(call.handle(game)),
          "the search finds the outcome of the value");
  require(call.id(may_throw<LimitError>([&] {
    return games.parse(std::string(sum.definitions()) + sum.to_string());
  })) == game,
          "a sum reads back");
  may_throw<LimitError>([&] { return atomic_weight(engine, game); });
  if (birthday(engine, game) < 50) {
    const Integer code = may_throw<LimitError>([&] { return games.encode(text); });
    require(Codes(engine).value_of(code) == game, "a code keeps the value");
  }
}

}  // namespace cgtseq::fuzz
