// The divisor game. A move removes a number from a set, together with all its divisors there.
#pragma once

#include <array>

#include "cgtseq/runtime/bits.hpp"
#include "cgtseq/search/rules.hpp"

namespace cgtseq {

class DivisorGame {
 public:
  /// Bit k tells whether k is in the set.
  using Position = Wide;
  static constexpr bool is_thread_safe = true;
  static constexpr unsigned largest = 127;

  DivisorGame() {
    for (unsigned divisor = 1; divisor <= largest; ++divisor) {
      for (unsigned multiple = divisor; multiple <= largest; multiple += divisor) {
        divisors_[multiple] |= Wide{1} << divisor;
        multiples_[divisor] |= Wide{1} << multiple;
      }
    }
  }

  [[nodiscard]] static Position from_two_to(unsigned last) { return (Wide{2} << last) - 4; }

  void options(Position numbers, auto&& add) const {
    for (Position rest = numbers; rest != 0; rest &= rest - 1) {
      add(numbers & ~divisors_[lowest_bit(rest)]);
    }
  }

  void split(Position numbers, auto&& add) const {
    while (numbers != 0) {
      Position part = 0;
      for (Position fresh = numbers & -numbers; fresh != 0;) {
        const unsigned number = lowest_bit(fresh);
        part |= Wide{1} << number;
        fresh = (fresh | divisors_[number] | multiples_[number]) & numbers & ~part;
      }
      numbers ^= part;
      if ((part & (part - 1)) == 0) {
        add(NimHeap{1});
      } else {
        add(part);
      }
    }
  }

  static Fingerprint fingerprint(Position part) {
    return Fingerprint().with(high_word(part)).with(static_cast<std::uint64_t>(part));
  }
  static std::size_t hash(Position part) { return fingerprint(part).low; }
  static int size(Position part) { return count_bits(part); }

 private:
  std::array<Position, largest + 1> divisors_{};
  std::array<Position, largest + 1> multiples_{};
};

}  // namespace cgtseq
