// Second methods for the periods, Sym and the palindromes. They share no code with the library.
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

/// What a move of Sym may add to its first and last coins: each mirror pair, and the middle coin.
inline std::vector<std::uint64_t> sym_choices(const std::vector<std::uint64_t>& values,
                                              std::size_t first) {
  std::vector<std::uint64_t> choices;
  for (std::size_t low = first + 1, high = values.size() - 1; low <= high; ++low, --high) {
    choices.push_back(low == high ? values[low] : values[low] ^ values[high]);
  }
  return choices;
}

/// The next value of Sym, from the list of all its options.
inline std::uint64_t next_sym_by_listing(const std::vector<std::uint64_t>& values) {
  std::vector<bool> seen((2 * (values.empty() ? 1 : std::ranges::max(values))) + 1);
  seen[0] = true;
  for (std::size_t first = 0; first < values.size(); ++first) {
    std::vector<std::uint64_t> options{values[first]};
    for (const std::uint64_t choice : sym_choices(values, first)) {
      for (std::size_t i = options.size(); i-- > 0;) {
        options.push_back(options[i] ^ choice);
      }
    }
    for (const std::uint64_t option : options) {
      seen[option] = true;
    }
  }
  return static_cast<std::uint64_t>(std::find(seen.begin(), seen.end(), false) - seen.begin());
}

/// The next value of Sym, by counting upwards. Elimination tells whether a number is an option with
/// some first coin. If those choices can flip each of the lowest bits, the whole block is skipped.
inline std::uint64_t next_sym_by_counting(const std::vector<std::uint64_t>& values) {
  struct Choices {
    std::vector<std::uint64_t> pivots;
    std::uint64_t free_bits = 0;

    [[nodiscard]] std::uint64_t residue(std::uint64_t number) const {
      for (const std::uint64_t pivot : pivots) {
        number ^= (number & pivot & -pivot) != 0 ? pivot : 0;
      }
      return number;
    }
  };
  std::vector<Choices> all(values.size());
  for (std::size_t first = 0; first < values.size(); ++first) {
    for (const std::uint64_t choice : sym_choices(values, first)) {
      all[first].pivots.push_back(all[first].residue(choice));
    }
    while (all[first].residue(all[first].free_bits + 1) == 0) {
      all[first].free_bits = (2 * all[first].free_bits) + 1;
    }
  }
  for (std::uint64_t number = 1;;) {
    const std::uint64_t before = number;
    for (std::size_t first = 0; first < values.size(); ++first) {
      if (all[first].residue(number ^ values[first]) == 0) {
        number = (number | all[first].free_bits) + 1;
      }
    }
    if (number == before) {
      return number;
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
