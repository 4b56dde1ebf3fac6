#include "cgtseq/expression/evaluate.hpp"
#include "cgtseq/game/codes.hpp"
#include "cgtseq/game/facts.hpp"
#include "cgtseq/game/games_call.hpp"
#include "cgtseq/game/print.hpp"
#include "cgtseq/game/thermograph.hpp"
#include "fuzz.hpp"

namespace cgtseq::fuzz {

void check(std::string_view text) {
  if (text.find("game") != std::string_view::npos && text.size() > 12) {
    return;  // game(N) can hold a power that takes minutes; the number target covers N
  }
  const Syntax syntax = may_throw<Error>([&] { return parse_game(text); });
  std::vector<std::string> notes;
  const Request request(short_budget(notes));
  Games games;
  const GamesCall call(games);
  Engine& engine = call.engine();
  const GameId game = may_throw<LimitError>([&] { return evaluate(games, syntax); });
  const std::string printed = may_throw<LimitError>([&] { return print_game(engine, game); });
  if (printed.size() < 200'000) {
    const Syntax again = parse_game(printed);
    require(evaluate(games, again) == game, "a value reads back");
    for (const std::string& note : notes) {
      require(note.find("never a power") != std::string::npos, "a value reads back with no note");
    }
  }
  require(may_throw<LimitError>([&] { return engine.difference(game, game); }) == Engine::zero,
          "a game less itself is 0");
  const Dyadic mean = may_throw<LimitError>([&] { return mast_of(engine, game).mean; });
  require(engine.value(engine.stop(game, Side::right)) <= mean &&
              mean <= engine.value(engine.stop(game, Side::left)),
          "the mean is between the stops");
  may_throw<LimitError>([&] { return explain_root(games, syntax); });
  may_throw<LimitError>([&] { return atomic_weight(engine, game); });
  if (birthday(engine, game) < 50) {
    const Integer code = may_throw<LimitError>([&] { return encode(games, syntax); });
    require(Codes(engine).value_of(code) == game, "a code keeps the value");
  }
}

}  // namespace cgtseq::fuzz
