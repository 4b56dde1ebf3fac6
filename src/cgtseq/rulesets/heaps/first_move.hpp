// The first move in one heap that passes a test. The heap may be of any size.
#pragma once

#include "cgtseq/rulesets/heaps/findings.hpp"
#include "cgtseq/rulesets/heaps/rule.hpp"
#include "cgtseq/runtime/request.hpp"

namespace cgtseq {

/// Calls passes(smaller, larger) with what each move leaves, where 0 stands for no heap. A split is
/// tried only if its smaller heap is at most `most_smaller`. The rule's lists must reach this heap.
template <class Test>
std::optional<HeapMove> first_move(const HeapRule& rule, const Integer& heap, const Test& passes,
                                   std::uint64_t most_smaller = UINT64_MAX) {
  if (heap != 0 && heap.is_word() &&
      std::ranges::binary_search(rule.leaving_none, heap.low_word()) && passes(0U, 0U)) {
    return HeapMove{.taken = heap, .left = {}};
  }
  for (const std::uint64_t taken : rule.leaving_one) {
    if (taken < heap && passes(0U, heap - taken)) {
      return HeapMove{.taken = taken, .left = {heap - taken}};
    }
  }
  for (std::uint64_t smaller = 1;
       !rule.leaving_two.empty() && smaller <= most_smaller && smaller < heap; ++smaller) {
    poll_cancelled();
    for (const std::uint64_t taken : rule.leaving_two) {
      if (heap >= taken + (2 * smaller) + (rule.splits_unequally ? 1 : 0) &&
          passes(smaller, heap - (taken + smaller))) {
        return HeapMove{.taken = taken, .left = {smaller, heap - (taken + smaller)}};
      }
    }
  }
  return std::nullopt;
}

}  // namespace cgtseq
