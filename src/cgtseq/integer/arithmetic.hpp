// The link between a tree's options and its code's bit positions, and sums of many terms.
#pragma once

#include <gmpxx.h>

#include <vector>

#include "cgtseq/integer/integer.hpp"

namespace cgtseq {

/// The logarithm to base 2 of a positive n, which may be too large for a double.
[[nodiscard]] double log2_of(const mpz_class& n);

/// The position of an option's bit, which is 2 * game + side.
[[nodiscard]] Integer position_of(const Option& option);
/// The inverse of position_of. Halving a tower lowers each of its exponents by one, so this throws
/// LimitError for a position such as 2^2^2^100, whose half has a node with 2^100 - 1 options.
[[nodiscard]] Option option_of(const Integer& position);

/// Adds any number of terms in O(k log k) for k set bits, where repeated + would be quadratic.
class Sum {
 public:
  void add(const Integer& term);
  /// Adds 2^position_of(option).
  void add_bit(Option option);
  [[nodiscard]] Integer total() &&;

 private:
  Integer unscattered_;
  std::vector<Option> bits_;
};

}  // namespace cgtseq
