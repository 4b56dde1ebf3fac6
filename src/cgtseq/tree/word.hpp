// Edges, leaves and negation of a machine word.
//
// Each of the three is a sum of one weight for each set bit of n. So a table for each byte gives
// the answer in eight lookups.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "cgtseq/runtime/bits.hpp"

namespace cgtseq {

/// A function of a word that is the sum of a weight for each set bit.
template <class T>
class BitSum {
 public:
  template <class Weight>
  constexpr explicit BitSum(Weight weight_of_bit) {
    for (std::size_t byte = 0; byte < 8; ++byte) {
      for (std::size_t i = 0; i < 8; ++i) {
        const auto weight = static_cast<T>(weight_of_bit((8 * byte) + i));
        for (std::size_t below = 0; below < bit(i); ++below) {
          table_[byte][bit(i) + below] = static_cast<T>(table_[byte][below] + weight);
        }
      }
    }
  }

  [[nodiscard]] constexpr T operator()(std::uint64_t word) const {
    T sum = 0;
    for (std::size_t byte = 0; byte < 8; ++byte) {
      sum = static_cast<T>(sum + table_[byte][(word >> (8 * byte)) & 0xFF]);
    }
    return sum;
  }

 private:
  std::array<std::array<T, 256>, 8> table_{};
};

/// A measure counts either edges or leaves. Bit i has the weight per_bit + of_word(i/2). Bits 0 and
/// 1, which are the option 0, have per_zero_option more.
struct Measure {
  std::uint64_t per_bit;
  std::uint64_t per_zero_option;
  BitSum<std::uint16_t> of_word;  // 0 at 0, where leaves is 1 by definition

  constexpr Measure(std::uint64_t each_bit, std::uint64_t each_zero_option)
      : per_bit(each_bit),
        per_zero_option(each_zero_option),
        of_word([this](std::uint64_t position) { return weight_of_bit(position); }) {}

 private:
  [[nodiscard]] constexpr std::uint64_t weight_of_bit(std::uint64_t position) const {
    std::uint64_t weight = per_bit + (position < 2 ? per_zero_option : 0);
    for_each_bit(position / 2, 0, [&](std::uint64_t i) { weight += weight_of_bit(i); });
    return weight;
  }
};

extern const Measure edge_measure;
extern const Measure leaf_measure;

/// Where negation moves a bit. It permutes the bits below 8, below 128, and below 512.
[[nodiscard]] constexpr std::uint64_t negated_position(std::uint64_t position) {
  std::uint64_t game = 0;
  for_each_bit(position / 2, 0, [&](std::uint64_t i) { game += bit(negated_position(i)); });
  return (2 * game) + 1 - (position % 2);
}

extern const BitSum<Wide> negation_of_word;

}  // namespace cgtseq
