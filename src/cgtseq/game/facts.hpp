// Facts about a canonical value. Each takes time that follows its distinct followers.
#pragma once

#include <gmpxx.h>

#include <optional>

#include "cgtseq/game/engine.hpp"

namespace cgtseq {

[[nodiscard]] mpz_class birthday(Engine& engine, GameId game);

/// Given for every all-small game, and for other infinitesimals where it can be proved, which is
/// always so for an integer weight.
[[nodiscard]] std::optional<GameId> atomic_weight(Engine& engine, GameId game);

}  // namespace cgtseq
