#pragma once

#include <bit>
#include <cstdint>

namespace cgtseq {

__extension__ using Wide = unsigned __int128;

[[nodiscard]] constexpr std::uint64_t high_word(Wide n) {
  return static_cast<std::uint64_t>(n >> 64);
}

[[nodiscard]] constexpr std::uint64_t bit(std::uint64_t position) {
  return std::uint64_t{1} << position;
}

/// All ones, or else 0.
[[nodiscard]] constexpr std::uint64_t mask_if(bool holds) { return -std::uint64_t{holds}; }

[[nodiscard]] constexpr int count_bits(std::uint64_t word) {
  // Baseline x86-64 has no instruction for this, and GCC would call a slower routine.
  word -= (word >> 1) & 0x5555555555555555;
  word = (word & 0x3333333333333333) + ((word >> 2) & 0x3333333333333333);
  return static_cast<int>((((word + (word >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101) >> 56);
}
[[nodiscard]] constexpr int count_bits(Wide n) {
  return count_bits(static_cast<std::uint64_t>(n)) + count_bits(high_word(n));
}

/// The position of the lowest set bit. The word must not be 0.
[[nodiscard]] constexpr unsigned lowest_bit(std::uint64_t word) {
  return static_cast<unsigned>(std::countr_zero(word));
}
[[nodiscard]] constexpr unsigned lowest_bit(Wide n) {
  const auto low = static_cast<std::uint64_t>(n);
  return low != 0 ? lowest_bit(low) : 64 + lowest_bit(high_word(n));
}

/// How many bits it takes to write the number; 0 for 0.
[[nodiscard]] constexpr unsigned width_in_bits(std::uint64_t word) {
  return 64U - static_cast<unsigned>(std::countl_zero(word));
}
[[nodiscard]] constexpr unsigned width_in_bits(Wide n) {
  return high_word(n) != 0 ? 64 + width_in_bits(high_word(n))
                           : width_in_bits(static_cast<std::uint64_t>(n));
}

/// The bits in the opposite order.
[[nodiscard]] constexpr std::uint64_t reversed(std::uint64_t word) {
  word = __builtin_bswap64(word);
  word = ((word >> 4) & 0x0f0f0f0f0f0f0f0f) | ((word & 0x0f0f0f0f0f0f0f0f) << 4);
  word = ((word >> 2) & 0x3333333333333333) | ((word & 0x3333333333333333) << 2);
  return ((word >> 1) & 0x5555555555555555) | ((word & 0x5555555555555555) << 1);
}
[[nodiscard]] constexpr Wide reversed(Wide n) {
  return (Wide{reversed(static_cast<std::uint64_t>(n))} << 64) | reversed(high_word(n));
}

/// Calls visit(offset + i) for each set bit i, ascending.
template <class Visit>
constexpr void for_each_bit(std::uint64_t word, std::uint64_t offset, Visit&& visit) {
  for (; word != 0; word &= word - 1) {
    visit(offset + static_cast<std::uint64_t>(std::countr_zero(word)));
  }
}

/// One step of a hash over words; every input bit reaches every output bit.
[[nodiscard]] constexpr std::uint64_t mix(std::uint64_t hash, std::uint64_t word) {
  const Wide product = Wide{hash ^ word ^ 0x2545f4914f6cdd1dU} * 0x9e3779b97f4a7c15U;
  return high_word(product) ^ static_cast<std::uint64_t>(product);
}

}  // namespace cgtseq
