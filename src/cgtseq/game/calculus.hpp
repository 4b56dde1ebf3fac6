// Operations on canonical values that are built from sums.
#pragma once

#include <vector>

#include "cgtseq/game/engine.hpp"

namespace cgtseq {

/// The ordinal sum whose base is {left | right} exactly as given, which need not be canonical.
[[nodiscard]] GameId ordinal_sum_on(Engine& engine, GameList left, GameList right, GameId branch);
/// The sum of `count` copies of the game. A negative count gives copies of its negative.
[[nodiscard]] GameId times(Engine& engine, const mpz_class& count, GameId game);
/// One player's maximal incentives, in ascending order of their ids.
[[nodiscard]] std::vector<GameId> incentives(Engine& engine, GameId game, Side side);

}  // namespace cgtseq
