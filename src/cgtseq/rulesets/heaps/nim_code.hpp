#pragma once

#include <cstdint>

#include "cgtseq/runtime/bits.hpp"

namespace cgtseq {

/// A nim-value as it is stored. The top bit is its side, and the other bits are its rank.
enum class NimCode : std::uint16_t {};

inline constexpr unsigned ranks_per_side = 0x8000;
inline constexpr unsigned largest_nim_value = ranks_per_side - 1;

[[nodiscard]] constexpr NimCode nim_code(unsigned side, unsigned rank) {
  return static_cast<NimCode>((side * ranks_per_side) + rank);
}
[[nodiscard]] constexpr unsigned bits_of(NimCode code) { return static_cast<unsigned>(code); }
[[nodiscard]] constexpr unsigned side_of(NimCode code) { return bits_of(code) / ranks_per_side; }
[[nodiscard]] constexpr unsigned rank_of(NimCode code) { return bits_of(code) % ranks_per_side; }
/// The index of a code in a table that holds both sides.
[[nodiscard]] constexpr unsigned place_of(NimCode code) {
  return (2 * rank_of(code)) + side_of(code);
}
[[nodiscard]] constexpr NimCode operator^(NimCode a, NimCode b) {
  return static_cast<NimCode>(bits_of(a) ^ bits_of(b));
}

/// A mask puts each value on one of two sides, by the parity of its bits under the mask. The
/// value's bit at the lowest place of the mask follows from its side and its higher bits, so that
/// bit is dropped, and what is left is its rank among the values of its side. All this is linear,
/// so the code of a nim-sum is the XOR of the codes.
class NimCoding {
 public:
  /// The default coding leaves every value as it is, on side 0.
  NimCoding() = default;
  explicit NimCoding(unsigned mask) : mask_(mask), dropped_(mask & -mask) {}

  [[nodiscard]] NimCode code_of(unsigned value) const {
    return nim_code(parity(value), (value & (dropped_ - 1)) | ((value >> 1) & -dropped_));
  }
  [[nodiscard]] unsigned value_of(NimCode code) const {
    const unsigned value = (rank_of(code) & (dropped_ - 1)) | ((rank_of(code) & -dropped_) << 1);
    return value | (parity(value) != side_of(code) ? dropped_ : 0);
  }

  /// How many values of the other side are below this one. The sides take turns, in runs.
  [[nodiscard]] unsigned others_below(NimCode code) const {
    const unsigned value = value_of(code);
    return (rank_of(code) & -dropped_) + (value & dropped_);
  }

  friend bool operator==(const NimCoding&, const NimCoding&) = default;

 private:
  [[nodiscard]] unsigned parity(unsigned value) const {
    return static_cast<unsigned>(__builtin_parity(value & mask_));
  }

  unsigned mask_ = ranks_per_side;
  unsigned dropped_ = ranks_per_side;
};

}  // namespace cgtseq
