// A multiple of a game, where the count is written as a game too.
#pragma once

#include "cgtseq/error.hpp"
#include "cgtseq/game/calculus.hpp"

namespace cgtseq {

inline mpz_class count_of_copies(Engine& engine, GameId count) {
  if (count == no_game || !engine.is_integer(count)) {
    throw InputError(
        "the number of copies, which comes first, must be an integer; for any other product of G "
        "and U, write norton(G,U)");
  }
  return engine.value(count).numerator();
}

inline GameId copies(Engine& engine, GameId count, GameId game) {
  return times(engine, count_of_copies(engine, count), game);
}

}  // namespace cgtseq
