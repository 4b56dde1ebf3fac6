// The reduced form of G is the simplest game that differs from G by an infinitesimal.
//
// Calistrate's construction, which Grossman and Siegel proved, is to heat G by *, and then to
// replace each position x or x* by the number x. A position whose two stops are equal is infinitely
// close to that number, so it is replaced by the number before the heating.
#pragma once

#include "cgtseq/game/operators/recursion.hpp"

namespace cgtseq {

inline GameId reduced(Engine& engine, GameId game) {
  const auto nearby_number = [&](GameId follower) {
    const GameId stop = engine.stop(follower, Side::left);
    return stop == engine.stop(follower, Side::right) ? stop : no_game;
  };
  const auto without_star = [&](GameId follower) {
    if (!engine.is_simple(follower)) {
      return no_game;
    }
    const Simple parts = engine.parts(follower);
    return parts.ups == 0 && parts.nimber < 2 ? parts.number : no_game;
  };
  return Recursion(engine,
                   without_star)(Recursion(engine, nearby_number, {engine.nimber(1)})(game));
}

}  // namespace cgtseq
