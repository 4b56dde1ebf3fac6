// What is left of a grid of three rows in Node-Kayles, where a move takes a vertex and its
// neighbours.
//
// A move in the middle row empties its column, and so cuts the grid. A move in an outer row leaves
// a notch: its column keeps only the far vertex, and the columns beside it lose the near one.
// Notches in neighbouring columns empty both. So a strip that is in one piece is known by its two
// end columns, and by where its notches are and which way each faces.
#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>

#include "cgtseq/runtime/bits.hpp"

namespace cgtseq {

struct Strip {
  /// Bit i is the vertex in column i.
  using Row = std::uint64_t;
  /// The key takes 6 bits more than the length.
  static constexpr unsigned longest = 58;

  Row top = 0;
  Row middle = 0;
  Row bottom = 0;
  unsigned length = 0;

  [[nodiscard]] static Strip whole(unsigned length) {
    const Row row = bit(length) - 1;
    return {row, row, row, length};
  }

  [[nodiscard]] std::array<Row, 3> rows() const { return {top, middle, bottom}; }

  /// A key that is the same for the four reflections of a strip, and differs for any other strip.
  /// It is never 0.
  [[nodiscard]] Row key() const {
    const unsigned shift = 64 - length;
    const Strip mirror{reversed(top) >> shift, reversed(middle) >> shift, reversed(bottom) >> shift,
                       length};
    return std::min(key_from_the_left(), mirror.key_from_the_left());
  }

 private:
  // From the top: a bit that marks the length; a bit for each notch, and above it one for the way
  // that it faces; the last column; the first. The lesser of this and its upside-down form.
  [[nodiscard]] Row key_from_the_left() const {
    const unsigned last = length - 1;
    const Row notches = ~middle & (bit(last) - 1) & ~Row{1};
    assert((notches & (notches << 1)) == 0 && (notches & (top ^ bottom)) == notches);
    const auto ends = [last](Row row) { return (row & 1) | ((row >> last) << 3); };
    const Row common = ((notches | bit(length)) << 5) | (ends(middle) << 1);
    return common | std::min(((notches & top) << 6) | ends(top) | (ends(bottom) << 2),
                             ((notches & bottom) << 6) | ends(bottom) | (ends(top) << 2));
  }
};

/// What a move leaves. A vertex alone has the nim-value 1.
struct Remains {
  using Row = Strip::Row;

  // A move changes three columns, and what it leaves in its own is alone or joined to another.
  std::array<Strip, 4> strips;
  unsigned count = 0;
  unsigned lone_vertices_parity = 0;

  /// Takes the vertex in this row and column. Row 0 is the top.
  Remains(Strip rest, unsigned row, unsigned column) {
    const Row vertex = bit(column);
    const Row three = vertex | (vertex << 1) | (vertex >> 1);
    rest.top &= ~(row == 0 ? three : vertex & -Row{row == 1});
    rest.middle &= ~(row == 1 ? three : vertex);
    rest.bottom &= ~(row == 2 ? three : vertex & -Row{row == 1});

    const auto beside = [](Row vertices) { return (vertices << 1) | (vertices >> 1); };
    const Row top = rest.top & (beside(rest.top) | rest.middle);
    const Row middle = rest.middle & (beside(rest.middle) | rest.top | rest.bottom);
    const Row bottom = rest.bottom & (beside(rest.bottom) | rest.middle);
    const Row lone = rest.top ^ top ^ rest.middle ^ middle ^ rest.bottom ^ bottom;
    lone_vertices_parity = lone == 0 ? 0 : static_cast<unsigned>(count_bits(lone)) % 2;

    const Row joined_to_next =
        (top & (top >> 1)) | (middle & (middle >> 1)) | (bottom & (bottom >> 1));
    for (Row columns = top | middle | bottom; columns != 0;) {
      const unsigned first = lowest_bit(columns);
      const unsigned length = lowest_bit(~(joined_to_next >> first)) + 1;
      const Row mask = bit(length) - 1;
      assert(count < strips.size());
      strips[count++] = {(top >> first) & mask, (middle >> first) & mask, (bottom >> first) & mask,
                         length};
      columns &= ~(mask << first);
    }
  }
};

}  // namespace cgtseq
