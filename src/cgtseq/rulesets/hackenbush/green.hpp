// All-green cores, with nimbers hanging from them. The fusion principle draws every cycle to a
// point, so each edge counts as a loop, which is a star (Winning Ways, chapter 7).
#pragma once

#include <cstdint>

#include "cgtseq/rulesets/hackenbush/core.hpp"

namespace cgtseq {

using GreenCore = Core<std::uint64_t>;

[[nodiscard]] std::uint64_t fused_value(const GreenCore& core);

/// A move to *target, which must be below the core's value. Takes time linear in the core, plus
/// the square of the longest ring of edges of which any two disconnect it.
[[nodiscard]] CoreMove<std::uint64_t> green_move(const GreenCore& core, std::uint64_t target,
                                                 Meter& meter);

}  // namespace cgtseq
