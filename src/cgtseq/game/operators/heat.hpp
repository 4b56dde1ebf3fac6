// Heating by t pays a bonus of t for every move. Overheating and the Norton product also replace
// each integer k by k copies of a unit.
#pragma once

#include "cgtseq/game/calculus.hpp"
#include "cgtseq/game/operators/recursion.hpp"

namespace cgtseq {

inline GameId from_units(Engine& engine, GameId game, GameId unit, std::vector<GameId> bonuses) {
  const auto units = [&](GameId follower) {
    return engine.is_integer(follower) ? times(engine, engine.value(follower).numerator(), unit)
                                       : no_game;
  };
  return Recursion(engine, units, std::move(bonuses))(game);
}

inline GameId heat(Engine& engine, GameId game, GameId temperature) {
  const auto number = [&](GameId follower) {
    return engine.is_number(follower) || temperature == Engine::zero ? follower : no_game;
  };
  return Recursion(engine, number, {temperature})(game);
}

inline GameId overheat(Engine& engine, GameId game, GameId unit, GameId temperature) {
  return from_units(engine, game, unit, {temperature});
}

inline GameId norton_product(Engine& engine, GameId game, GameId unit) {
  std::vector<GameId> bonuses;
  if (!engine.is_integer(game)) {
    std::vector<GameId> sums;
    for (const Side side : both_sides) {
      for (const GameId incentive : incentives(engine, unit, side)) {
        sums.push_back(engine.sum(unit, incentive));
      }
    }
    engine.keep_undominated(Side::left, sums, bonuses);
  }
  return from_units(engine, game, unit, std::move(bonuses));
}

}  // namespace cgtseq
