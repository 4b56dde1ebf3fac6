#pragma once

#include <cstdint>
#include <vector>

#include "cgtseq/rulesets/heaps/rule.hpp"

namespace cgtseq {

/// For a subtraction game with few moves: the least heap of value 0, of value 1, and so on, among
/// the first `count` heaps or a few more. It takes two bits a heap.
[[nodiscard]] std::vector<std::uint64_t> first_heaps(const HeapRule& rule, std::uint64_t count);

}  // namespace cgtseq
