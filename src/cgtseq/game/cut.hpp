// A cut says roughly where a stop lies among the numbers, in one machine word. With cuts, most
// comparisons of games need neither GMP nor a look at the options.
#pragma once

#include <cassert>
#include <compare>
#include <cstdint>

#include "cgtseq/game/dyadic.hpp"

namespace cgtseq {

/// The line of numbers is marked at each multiple of 2^-30. A cut is on a mark, infinitesimally
/// below or above one, or somewhere in the gap before the next. Cuts that differ are in the order
/// of what they stand for; equal cuts in a gap say nothing.
class Cut {
 public:
  Cut() = default;
  explicit Cut(const Dyadic& number) {
    const mpz_class mark = number.scaled(fraction_bits);
    if (mpz_sizeinbase(mark.get_mpz_t(), 2) > mark_bits) {
      // All the numbers beyond the last mark share a gap.
      place_ = (number.sign() * places_per_mark * ((std::int64_t{1} << mark_bits) + 1)) + gap;
    } else {
      place_ = (places_per_mark * mark.get_si()) + (number.exponent() > fraction_bits ? gap : 0);
    }
  }

  /// The cut that is infinitesimally above this number for a direction of 1, or below it for -1.
  [[nodiscard]] Cut just_beyond(int direction) const {
    assert(place_ % gap == 0);
    Cut moved = *this;
    moved.place_ += is_in_gap() ? 0 : direction;
    return moved;
  }

  /// Whether this upper cut is certainly no higher than the given lower cut.
  [[nodiscard]] bool is_surely_at_most(Cut lower) const {
    return place_ + (is_in_gap() ? 1 : 0) <= lower.place_;
  }

  friend std::strong_ordering operator<=>(Cut, Cut) = default;

 private:
  static constexpr std::uint64_t fraction_bits = 30;
  static constexpr std::uint64_t mark_bits = 60;
  static constexpr std::int64_t places_per_mark = 4;  // on it, above it, the gap, below the next
  static constexpr std::int64_t gap = 2;

  // A cut just below a mark also has this bit, so this must not be asked of one.
  [[nodiscard]] bool is_in_gap() const { return (place_ & gap) != 0; }

  std::int64_t place_ = 0;
};

}  // namespace cgtseq
