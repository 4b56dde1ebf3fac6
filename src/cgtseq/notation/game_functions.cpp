#include "cgtseq/notation/game_functions.hpp"

#include <array>

#include "cgtseq/game/calculus.hpp"

namespace cgtseq {
namespace {

GameId copies(Engine& engine, GameList arguments) {
  if (!engine.is_integer(arguments[0])) {
    throw InputError(
        "the number of copies, which comes first, must be an integer; for any other product of G "
        "and U, write norton(G,U)");
  }
  return times(engine, engine.value(arguments[0]).numerator(), arguments[1]);
}

}  // namespace

std::span<const GameFunction> game_functions() {
  // clang-format off
  static constexpr std::array<GameFunction, 8> functions{{
    {"times", "times(5,G)", 2, copies},
    {"cool", "cool(G,t)", 2, [](Engine& engine, GameList x) { return cool(engine, x[0], x[1]); }},
    {"freeze", "freeze(G)", 1, [](Engine& engine, GameList x) { return freeze(engine, x[0]); }},
    {"heat", "heat(G,t)", 2, [](Engine& engine, GameList x) { return heat(engine, x[0], x[1]); }},
    {"overheat", "overheat(G,s,t)", 3, [](Engine& engine, GameList x) { return overheat(engine, x[0], x[1], x[2]); }},
    {"norton", "norton(G,U)", 2, [](Engine& engine, GameList x) { return norton_product(engine, x[0], x[1]); }},
    {"reduced", "reduced(G)", 1, [](Engine& engine, GameList x) { return reduced(engine, x[0]); }},
    {"companion", "companion(G)", 1, [](Engine& engine, GameList x) { return companion(engine, x[0]); }},
  }};
  // clang-format on
  return functions;
}

}  // namespace cgtseq
