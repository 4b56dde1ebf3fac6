// Facts about a canonical value. Each takes time that follows its distinct followers.
#pragma once

#include <gmpxx.h>

#include <optional>

#include "cgtseq/game/engine.hpp"

namespace cgtseq {

[[nodiscard]] mpz_class birthday(Engine& engine, GameId game);

/// Every all-small game has an atomic weight. Another infinitesimal gets one if it can be proved,
/// and a weight that is an integer always can be.
[[nodiscard]] std::optional<GameId> atomic_weight(Engine& engine, GameId game);

}  // namespace cgtseq
