#pragma once

#include <cstdint>
#include <vector>

#include "cgtseq/rulesets/heaps/rule.hpp"

namespace cgtseq {

/// Finds the least heap of value 0, of value 1, and so on, in a subtraction game with few moves. It
/// looks at the first `count` heaps or a few more, and takes two bits for each.
[[nodiscard]] std::vector<std::uint64_t> first_heaps(const HeapRule& rule, std::uint64_t count);

}  // namespace cgtseq
