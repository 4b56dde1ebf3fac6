// The companion of a game, as CGSuite 2.2 defines it. Each position gains the option 0 for a player
// who wins it by moving second.
#pragma once

#include "cgtseq/game/operators/recursion.hpp"

namespace cgtseq {

// Among the sums of a number, ups and a nimber, only k ups and k ups plus * change. They swap.
inline GameId companion(Engine& engine, GameId game) {
  const auto simple = [&](GameId follower) {
    if (!engine.is_simple(follower)) {
      return no_game;
    }
    Simple parts = engine.parts(follower);
    parts.nimber ^= parts.number == Engine::zero && parts.nimber < 2 ? 1 : 0;
    return engine.simple(parts);
  };
  const auto add_zero = [&](GameId follower, Side side, std::vector<GameId>& options) {
    if (engine.prefers(side, follower, Engine::zero)) {
      options.push_back(Engine::zero);
    }
  };
  return Recursion(engine, simple, {Engine::zero}, add_zero)(game);
}

}  // namespace cgtseq
