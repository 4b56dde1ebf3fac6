// An order in which to go through pairs (n,k), so that a formula in two variables is a sequence.
#pragma once

#include <span>

#include "cgtseq/integer/integer.hpp"

namespace cgtseq {

struct Pairing {
  enum class Kind : std::uint8_t { antidiagonals, rows, rectangle };

  Kind kind = Kind::antidiagonals;
  /// A rectangle starts at this pair, and is read by rows of this many k.
  Integer first_n = 0;
  Integer first_k = 0;
  std::uint64_t width = 1;

  [[nodiscard]] std::pair<Integer, Integer> pair_at(const Integer& index) const;
  /// Writes the pairs from this index on. Returns false if they may not fit.
  [[nodiscard]] bool fill(std::uint64_t index, std::span<std::int64_t> ns,
                          std::span<std::int64_t> ks) const;
};

}  // namespace cgtseq
