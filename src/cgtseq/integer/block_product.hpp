#pragma once

#include <cstdint>
#include <optional>

#include "cgtseq/integer/integer.hpp"

namespace cgtseq {

/// a * b, for positive numbers whose set bits lie in a few blocks, as those of (2^2^25 + 1)^64 do.
/// Gives nothing if that would take more than about `most_limbs` limbs of work and memory.
[[nodiscard]] std::optional<Integer> block_product(const Integer& a, const Integer& b,
                                                   std::uint64_t most_limbs);

}  // namespace cgtseq
