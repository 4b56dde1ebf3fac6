// Tiny-G is the game {0 | {0 | -G}}, and miny-G is its negative.
#pragma once

#include <array>

#include "cgtseq/game/engine.hpp"

namespace cgtseq {

inline GameId tiny(Engine& engine, GameId game) {
  const std::array zero{Engine::zero};
  return engine.make(zero, std::array{engine.make(zero, std::array{engine.negative(game)})});
}

inline GameId miny(Engine& engine, GameId game) { return engine.negative(tiny(engine, game)); }

}  // namespace cgtseq
