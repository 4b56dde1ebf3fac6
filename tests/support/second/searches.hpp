// Second methods for A316533, A363934 and A046671. They share no code with the library.
#pragma once

#include <array>
#include <map>
#include <unordered_map>

#include "support/second/beside_nim.hpp"

namespace cgtseq::plain {

/// Node-Kayles on P(n,2), for n up to 63. The low word is the outer cycle, and the high the inner.
struct Petersen {
  unsigned n = 0;

  [[nodiscard]] std::uint64_t turned(std::uint64_t ring, unsigned by) const {
    return ((ring >> by) | (ring << (n - by))) & (bit(n) - 1);
  }
  static Wide joined(std::uint64_t outer, std::uint64_t inner) {
    return (Wide{inner} << 64) | outer;
  }
  [[nodiscard]] Wide whole() const { return joined(bit(n) - 1, bit(n) - 1); }

  [[nodiscard]] Wide with_neighbours(Wide vertices) const {
    const auto outer = static_cast<std::uint64_t>(vertices);
    const std::uint64_t inner = high_word(vertices);
    return joined(outer | inner | turned(outer, 1) | turned(outer, n - 1),
                  outer | inner | turned(inner, 2) | turned(inner, n - 2));
  }
  void options(Wide vertices, auto&& add) const {
    for (Wide rest = vertices; rest != 0; rest &= rest - 1) {
      add(vertices & ~with_neighbours(rest & -rest));
    }
  }
  void split(Wide vertices, auto&& add) const {
    while (vertices != 0) {
      Wide part = 0;
      for (Wide grown = vertices & -vertices; grown != part;) {
        part = grown;
        grown = with_neighbours(part) & vertices;
      }
      add(part);
      vertices ^= part;
    }
  }

  // The least of the turns that begin with a longest gap in the outer cycle.
  [[nodiscard]] Wide least_turn(std::uint64_t outer, std::uint64_t inner) const {
    std::uint64_t starts = outer == 0 ? inner : bit(n) - 1;
    for (unsigned i = 0; outer != 0 && (starts & ~turned(outer, i)) != 0; ++i) {
      starts &= ~turned(outer, i);
    }
    Wide least = ~Wide{0};
    for (; starts != 0; starts &= starts - 1) {
      least = std::min(
          least, joined(turned(outer, lowest_bit(starts)), turned(inner, lowest_bit(starts))));
    }
    return least;
  }
  [[nodiscard]] Wide normal(Wide part) const {
    const auto outer = static_cast<std::uint64_t>(part);
    const std::uint64_t inner = high_word(part);
    return std::min(least_turn(outer, inner),
                    least_turn(reversed(outer) >> (64 - n), reversed(inner) >> (64 - n)));
  }
};

/// For even n, the second player answers each move with the opposite vertex.
inline std::uint64_t node_kayles_on_petersen(unsigned n) {
  return n % 2 == 0 ? 0 : BesideNim(Petersen{n}).nim_value(Petersen{n}.whole());
}

/// Toggle on up to 8 rows of up to 14 squares. Each row has 16 bits, so that its ends are apart.
struct LitGrid {
  unsigned rows = 0;
  unsigned columns = 0;
  Wide all = [this] {
    Wide squares = 0;
    for (unsigned row = 0; row < rows; ++row) {
      squares |= Wide{bit(columns) - 1} << (16 * row);
    }
    return squares;
  }();

  void options(Wide lit, auto&& add) const {
    for (Wide rest = lit; rest != 0; rest &= rest - 1) {
      const Wide own = rest & -rest;
      const Wide cross = (own | (own << 1) | (own >> 1) | (own << 16) | (own >> 16)) & all;
      if (count_bits(cross & lit) > count_bits(cross & ~lit)) {
        add(lit ^ cross);
      }
    }
  }
  static void split(Wide lit, auto&& add) {
    if (lit != 0) {
      add(lit);
    }
  }
  [[nodiscard]] Wide normal(Wide lit) const {
    Wide upside_down = 0;
    for (unsigned row = 0; row < rows; ++row) {
      upside_down = (upside_down << 16) | ((lit >> (16 * row)) & 0xffff);
    }
    const unsigned unused = 128 - (16 * (rows - 1)) - columns;
    return std::min({lit, upside_down, reversed(lit) >> unused, reversed(upside_down) >> unused});
  }
};

inline std::uint64_t toggle(unsigned rows, unsigned columns) {
  const LitGrid grid{std::min(rows, columns), std::max(rows, columns)};
  return BesideNim(grid).nim_value(grid.all);
}

/// Sylver coinage. A position is the set of the numbers that are sums of those named, as bits.
class Sylver {
 public:
  std::uint64_t after_three_and(std::size_t n) {
    if (n % 3 == 0) {
      return 1;
    }
    Sums sums((2 * n / 64) + 1);
    sums[0] = 1;
    name(sums, 3);
    name(sums, n);
    return nim_value(sums);
  }

 private:
  /// Every number past its end is a sum.
  using Sums = std::vector<std::uint64_t>;
  struct Hash {
    std::size_t operator()(const Sums& sums) const {
      std::uint64_t hash = 0;
      for (std::size_t i = 0; i < sums.size(); ++i) {
        hash += mix(i, sums[i]);
      }
      return hash;
    }
  };

  // Once 3 is named, three copies of a number add nothing new, so only 3 needs more doublings.
  static void name(Sums& sums, std::size_t number) {
    const std::size_t end = std::min(64 * sums.size(), number == 3 ? SIZE_MAX : 3 * number);
    for (std::size_t shift = number; shift < end; shift *= 2) {
      for (std::size_t i = sums.size(); i-- > shift / 64;) {
        const std::size_t from = i - (shift / 64);
        const Wide pair = (Wide{sums[from]} << 64) | (from == 0 ? 0 : sums[from - 1]);
        sums[i] |= high_word(pair << (shift % 64));
      }
    }
    while (!sums.empty() && sums.back() == UINT64_MAX) {
      sums.pop_back();
    }
  }

  std::uint64_t nim_value(const Sums& sums) {
    if (const auto known = values_.find(sums); known != values_.end()) {
      return known->second;
    }
    std::vector<bool> seen((64 * sums.size()) + 1);
    Sums option;
    for (std::size_t number = 2; number < 64 * sums.size(); ++number) {
      if ((sums[number / 64] & bit(number % 64)) == 0) {
        option = sums;
        name(option, number);
        seen[nim_value(option)] = true;
      }
    }
    return values_[sums] = static_cast<std::uint64_t>(std::find(seen.begin(), seen.end(), false) -
                                                      seen.begin());
  }

  std::unordered_map<Sums, std::uint64_t, Hash> values_;
};

}  // namespace cgtseq::plain
