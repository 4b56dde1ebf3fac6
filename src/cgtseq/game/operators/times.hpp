// A multiple of a game, where the count is written as a game too.
#pragma once

#include "cgtseq/error.hpp"
#include "cgtseq/game/calculus.hpp"

namespace cgtseq {

inline GameId copies(Engine& engine, GameId count, GameId game) {
  if (!engine.is_integer(count)) {
    throw InputError(
        "the number of copies, which comes first, must be an integer; for any other product of G "
        "and U, write norton(G,U)");
  }
  return times(engine, engine.value(count).numerator(), game);
}

}  // namespace cgtseq
