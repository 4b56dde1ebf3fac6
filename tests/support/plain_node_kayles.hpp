// Node-Kayles on the 3 x n grid, for n up to 42, by rules that share no code with the
// library's. A position is the set of its vertices, column after column, and its parts come from a
// flood fill.
#pragma once

#include <algorithm>
#include <cstdint>

#include "cgtseq/runtime/bits.hpp"

namespace cgtseq::plain {

/// Rules for a Search, which takes the full mex at every position.
struct NodeKayles {
  using Position = Wide;

  static constexpr Wide grid(unsigned columns) { return (Wide{1} << (3 * columns)) - 1; }
  static constexpr Wide top_row = ((Wide{1} << 126) - 1) / 7;

  static Wide with_neighbours(Wide vertices) {
    return vertices | (vertices << 3) | (vertices >> 3) | ((vertices & ~top_row) >> 1) |
           ((vertices << 1) & ~top_row);
  }

  static void options(Wide vertices, auto&& add) {
    for (Wide rest = vertices; rest != 0; rest &= rest - 1) {
      add(vertices & ~with_neighbours(rest & -rest));
    }
  }

  static void split(Wide vertices, auto&& add) {
    while (vertices != 0) {
      Wide part = vertices & -vertices;
      while ((with_neighbours(part) & vertices) != part) {
        part = with_neighbours(part) & vertices;
      }
      add(part);
      vertices ^= part;
    }
  }

  static Wide normal(Wide part) {
    const auto at_start = [](Wide figure) { return figure >> (lowest_bit(figure) / 3 * 3); };
    const auto upside_down = [](Wide figure) {
      return (figure & (top_row << 1)) | ((figure & top_row) << 2) | ((figure >> 2) & top_row);
    };
    const Wide forwards = at_start(part);
    const Wide backwards = at_start(reversed(part) >> 2);
    return std::min({forwards, backwards, upside_down(forwards), upside_down(backwards)});
  }

  static std::uint64_t hash(Wide part) {
    return mix(mix(0, high_word(part)), static_cast<std::uint64_t>(part));
  }
};

}  // namespace cgtseq::plain
