// Second methods for the periods, Sym and the palindromes. Each goes through every case, one at a
// time, and shares no code with the library.
#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "cgtseq/runtime/bits.hpp"

namespace cgtseq::plain {

/// The least period of who wins. Bit i of the set is the move i + 1, and bit i of the state tells
/// whether the heap i + 1 below loses.
inline std::uint64_t period_of_outcomes(std::uint64_t set) {
  const std::uint64_t window = bit(width_in_bits(set)) - 1;
  std::uint64_t state = 0;
  for (std::uint64_t wait = 64;; wait *= 2) {
    const std::uint64_t kept = state;
    for (std::uint64_t period = 1; period <= wait; ++period) {
      state = (2 * state) + ((state & set) == 0 ? 1 : 0);
      if (((state ^ kept) & window) == 0) {
        return period;
      }
    }
  }
}

/// The least period of the nim-values, for moves up to 31. Each value has a word, with a bit for
/// each coming heap that has an option of that value. The words are shifted only once in 32 heaps.
inline std::uint64_t period_of_nim_values(std::uint64_t set) {
  const unsigned largest = width_in_bits(set);
  std::array<std::uint64_t, 33> reached{};
  std::array<std::uint64_t, 33> kept{};
  unsigned now = 0;
  for (std::uint64_t wait = 64;; wait *= 2) {
    std::copy_n(reached.begin(), largest + 1, kept.begin());
    for (std::uint64_t period = 1; period <= wait; ++period) {
      std::size_t value = 0;
      while (((reached[value] >> now) & 1) != 0) {
        ++value;
      }
      reached[value] |= set << ++now;
      std::size_t same = 0;
      while (same <= largest && reached[same] >> now == kept[same]) {
        ++same;
      }
      if (same > largest) {
        return period;
      }
      if (now == 32) {
        for (std::uint64_t& heaps : reached) {
          heaps >>= 32;
        }
        now = 0;
      }
    }
  }
}

inline std::uint64_t longest_period(std::uint64_t (*period_of)(std::uint64_t), unsigned largest) {
  std::uint64_t longest = 0;
  for (std::uint64_t set = bit(largest - 1); set < bit(largest); ++set) {
    longest = std::max(longest, period_of(set));
  }
  return longest;
}

/// Appends the next value of Sym. It goes through the symmetric sets in Gray's order, and marks
/// each value below a bound, which grows until some value is missing.
inline void add_sym_value(std::vector<std::uint64_t>& values) {
  const std::size_t last = values.size();
  const std::uint64_t largest = values.empty() ? 1 : std::ranges::max(values);
  for (const std::uint64_t bound : {bit(22), bit(width_in_bits(largest)) + 64}) {
    std::vector<std::uint64_t> seen((bound / 64) + 1, 0);
    seen[0] = 1;
    for (std::size_t first = 0; first < last; ++first) {
      std::vector<std::uint64_t> pairs;
      for (std::size_t low = first + 1, high = last - 1; low <= high; ++low, --high) {
        pairs.push_back(low == high ? values[low] : values[low] ^ values[high]);
      }
      std::ranges::sort(pairs);
      pairs.push_back(0);
      std::uint64_t value = values[first];
      for (std::uint64_t i = 1; i <= bit(pairs.size() - 1); value ^= pairs[lowest_bit(i++)]) {
        if (value < bound) {
          seen[value / 64] |= bit(value % 64);
        }
      }
    }
    const auto word = std::ranges::find_if(seen, [](std::uint64_t bits) { return ~bits != 0; });
    const std::uint64_t mex =
        (64 * static_cast<std::uint64_t>(word - seen.begin())) + lowest_bit(~*word);
    if (mex < bound) {
      values.push_back(mex);
      return;
    }
  }
}

/// Tries the moves of each string of bits. A string and its complement have the same winner.
class PalindromeStrings {
 public:
  /// Solves the next length, from 1 on, and returns how many of its strings lose.
  std::uint64_t count_next() {
    const auto length = static_cast<unsigned>(losing_.size());
    std::vector<bool> losing(bit(length));
    std::uint64_t count = 0;
    for (std::uint64_t string = 0; string < bit(length - 1); ++string) {
      if (!has_winning_move(string, length)) {
        losing[string] = losing[bit(length) - 1 - string] = true;
        count += 2;
      }
    }
    losing_.push_back(std::move(losing));
    return count;
  }

 private:
  // Bit i of `starts` tells whether a palindrome of this size starts there. Neighbouring ones leave
  // the same string, so only the first is tried.
  [[nodiscard]] bool has_winning_move(std::uint64_t string, unsigned length) const {
    std::array<std::uint64_t, 2> starts{~std::uint64_t{0}, ~std::uint64_t{0}};
    for (unsigned size = 1; size <= length && (starts[0] | starts[1]) != 0; ++size) {
      std::uint64_t& own = starts[size % 2];
      own = (own >> 1) & ~(string ^ (string >> (size - 1))) & (bit(length - size + 1) - 1);
      const std::uint64_t repeats = (own & ~(string ^ (string >> size))) << 1;
      for (std::uint64_t rest = own & ~repeats; rest != 0; rest &= rest - 1) {
        const std::uint64_t below = (rest & -rest) - 1;
        if (losing_[length - size][(string & below) | ((string >> size) & ~below)]) {
          return true;
        }
      }
    }
    return false;
  }

  std::vector<std::vector<bool>> losing_{{true}};
};

}  // namespace cgtseq::plain
