#include "cgtseq/game/codes.hpp"
#include "cgtseq/game/evaluate.hpp"
#include "cgtseq/game/facts.hpp"
#include "cgtseq/game/print.hpp"
#include "fuzz.hpp"
#include "short_budget.hpp"

namespace cgtseq::fuzz {

void check(std::string_view text) {
  if (text.find("game") != std::string_view::npos && text.size() > 12) {
    return;  // game(N) can hold a power that takes minutes; the number target covers N
  }
  const Syntax syntax = parse_game(text);
  Engine engine(short_budget());
  const GameId game = evaluate(engine, syntax);
  if (const std::string printed = print_game(engine, game); printed.size() < 20'000) {
    require(evaluate(engine, parse_game(printed)) == game, "a value reads back");
  }
  require(engine.difference(game, game) == Engine::zero, "a game less itself is 0");
  const Dyadic mean = mast_of(engine, game).mean;
  require(engine.value(engine.stop(game, Side::right)) <= mean &&
              mean <= engine.value(engine.stop(game, Side::left)),
          "the mean is between the stops");
  static_cast<void>(explain_root(engine, syntax));
  static_cast<void>(atomic_weight(engine, game));
  if (birthday(engine, game) < 50) {
    require(Codes(engine).value_of(encode(engine, syntax)) == game, "a code keeps the value");
  }
}

}  // namespace cgtseq::fuzz
