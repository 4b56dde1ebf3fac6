// The operators that have a meaning for loopy games. A short game is both its sides, and has degree
// 0.
#pragma once

#include "cgtseq/game/loopy/values.hpp"
#include "cgtseq/game/operators/times.hpp"

namespace cgtseq {

inline GameId short_side(Engine& /*engine*/, GameId game) { return game; }
inline GameId short_degree(Engine& /*engine*/, GameId /*game*/) { return Engine::zero; }

template <Sides (LoopyValues::*Operator)(Sides)>
Sides of_loopy(LoopyValues& values, std::span<const Sides> one) {
  return (values.*Operator)(one[0]);
}

inline Sides loopy_miny(LoopyValues& values, std::span<const Sides> one) {
  return values.tiny(one[0]).negative();
}

inline Sides loopy_copies(LoopyValues& values, std::span<const Sides> both) {
  return values.times(count_of_copies(values.games.engine, values.short_value(both[0])), both[1]);
}

}  // namespace cgtseq
