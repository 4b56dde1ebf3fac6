#pragma once

#include <cstdint>
#include <vector>

#include "cgtseq/rulesets/heaps/rule.hpp"
#include "cgtseq/runtime/budget.hpp"

namespace cgtseq {

/// The heaps of value 0 in a subtraction game. They are those with no move to another, so each
/// strikes out the heaps that move to it, as in the sieve of Eratosthenes. Where they are few, that
/// is far less work than finding every value.
class ZeroHeaps {
 public:
  explicit ZeroHeaps(HeapRule rule) : rule_(std::move(rule)) {}

  /// The heap of value 0 that has `rank` such heaps before it. The object is still usable after any
  /// Error.
  [[nodiscard]] std::uint64_t at(std::uint64_t rank);

 private:
  struct Zero {
    std::uint64_t heap = 0;
    std::size_t moves_struck = 0;
  };

  void sieve_segment();

  Lease memory_;
  HeapRule rule_;
  std::vector<Zero> zeros_;
  std::uint64_t sieved_ = 0;
  std::uint64_t strokes_ = 0;
};

}  // namespace cgtseq
