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
