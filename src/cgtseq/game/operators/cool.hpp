// Cooling by t charges a tax of t for every move, until a position is so cold that it becomes its
// mean value.
#pragma once

#include "cgtseq/game/operators/recursion.hpp"
#include "cgtseq/game/thermograph.hpp"

namespace cgtseq {

inline GameId cool_by(Engine& engine, Thermographs& graphs, GameId game, GameId temperature) {
  if (temperature == Engine::zero) {
    return game;
  }
  const auto frozen = [&](GameId follower) {
    const Mast mast = graphs.mast(follower);
    return engine.value(temperature) > mast.temperature ? engine.number(mast.mean) : no_game;
  };
  return Recursion(engine, frozen, {engine.negative(temperature)})(game);
}

inline GameId cool(Engine& engine, GameId game, GameId temperature) {
  if (!engine.is_number(temperature) || engine.value(temperature) <= -1) {
    throw InputError("a game can be cooled only by a number above -1");
  }
  Thermographs graphs(engine);
  return cool_by(engine, graphs, game, temperature);
}

inline GameId freeze(Engine& engine, GameId game) {
  Thermographs graphs(engine);
  return engine.is_number(game)
             ? game
             : cool_by(engine, graphs, game, engine.number(graphs.mast(game).temperature));
}

}  // namespace cgtseq
