// Operators on canonical values, as CGSuite 2.2 defines them. docs/games.md has the definitions.
#pragma once

#include <gmpxx.h>

#include <vector>

#include "cgtseq/game/engine.hpp"

namespace cgtseq {

/// Throws InputError unless `temperature` is a number above -1.
[[nodiscard]] GameId cool(Engine& engine, GameId game, GameId temperature);
[[nodiscard]] GameId freeze(Engine& engine, GameId game);
[[nodiscard]] GameId heat(Engine& engine, GameId game, GameId temperature);
[[nodiscard]] GameId overheat(Engine& engine, GameId game, GameId unit, GameId temperature);
[[nodiscard]] GameId norton_product(Engine& engine, GameId game, GameId unit);
[[nodiscard]] GameId reduced(Engine& engine, GameId game);
[[nodiscard]] GameId companion(Engine& engine, GameId game);

/// The ordinal sum whose base is {left | right} as it stands, which need not be canonical.
[[nodiscard]] GameId ordinal_sum_on(Engine& engine, GameList left, GameList right, GameId branch);

/// The sum of `count` copies, or of their negatives.
[[nodiscard]] GameId times(Engine& engine, const mpz_class& count, GameId game);
/// The maximal ones, ascending by id.
[[nodiscard]] std::vector<GameId> incentives(Engine& engine, GameId game, Side side);

}  // namespace cgtseq
