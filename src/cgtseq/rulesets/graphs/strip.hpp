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

#include "cgtseq/rulesets/boards/lettering.hpp"
#include "cgtseq/runtime/bits.hpp"
#include "cgtseq/search/rules.hpp"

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

  friend bool operator==(const Strip&, const Strip&) = default;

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

/// The rules of Node-Kayles on a grid of three rows. They give the same values as the rules for any
/// graph, but find the shape of a part in a few instructions.
struct ThreeRows {
  using Position = Strip;
  using Row = Strip::Row;
  static constexpr bool is_thread_safe = true;

  static void options(const Strip& strip, auto&& add) {
    for (unsigned row = 0; row < 3; ++row) {
      for (Row vertices = strip.rows()[row]; vertices != 0; vertices &= vertices - 1) {
        const Row vertex = vertices & -vertices;
        const Row three = vertex | (vertex << 1) | (vertex >> 1);
        add(Strip{strip.top & ~(row == 0 ? three : vertex & -Row{row == 1}),
                  strip.middle & ~(row == 1 ? three : vertex),
                  strip.bottom & ~(row == 2 ? three : vertex & -Row{row == 1}), strip.length});
      }
    }
  }

  // A vertex alone has the nim-value 1.
  static void split(const Strip& rest, auto&& add) {
    const auto beside = [](Row vertices) { return (vertices << 1) | (vertices >> 1); };
    const Row top = rest.top & (beside(rest.top) | rest.middle);
    const Row middle = rest.middle & (beside(rest.middle) | rest.top | rest.bottom);
    const Row bottom = rest.bottom & (beside(rest.bottom) | rest.middle);
    const Row lone = rest.top ^ top ^ rest.middle ^ middle ^ rest.bottom ^ bottom;
    if (lone != 0 && count_bits(lone) % 2 == 1) {
      add(NimHeap{1});
    }

    const Row joined_to_next =
        (top & (top >> 1)) | (middle & (middle >> 1)) | (bottom & (bottom >> 1));
    for (Row columns = top | middle | bottom; columns != 0;) {
      const unsigned first = lowest_bit(columns);
      const unsigned length = lowest_bit(~(joined_to_next >> first)) + 1;
      const Row mask = bit(length) - 1;
      add(Strip{(top >> first) & mask, (middle >> first) & mask, (bottom >> first) & mask, length});
      columns &= ~(mask << first);
    }
  }

  /// Each column is an octal digit, whose lowest bit is the top row.
  void write(const Strip& strip, std::string& text) const {
    columns.write({strip.top, strip.middle, strip.bottom}, text);
  }
  [[nodiscard]] std::optional<Strip> read(std::string_view text, const Strip& /*start*/) const {
    const std::optional<Lettering::Figure> rows = columns.read(text);
    return rows ? std::optional(Strip{static_cast<Row>((*rows)[0]), static_cast<Row>((*rows)[1]),
                                      static_cast<Row>((*rows)[2]), Strip::longest})
                : std::nullopt;
  }

  static Fingerprint fingerprint(const Strip& strip) { return Fingerprint().with(strip.key()); }
  static std::size_t hash(const Strip& strip) { return strip.key(); }
  static unsigned size(const Strip& strip) { return strip.length; }
  static unsigned steps(const Strip& /*strip*/) { return 2; }

  static constexpr std::array<std::string_view, 3> layers{"1357", "2367", "4567"};
  Lettering columns = {"nodekayles_on_three_rows", "01234567", layers, 1, Strip::longest};
};

}  // namespace cgtseq
