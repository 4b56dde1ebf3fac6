// Clobber. A player moves a stone onto an enemy stone that shares an edge with it, and takes that
// one off. A square that is left stays empty, so groups of stones that do not touch never will.
#pragma once

#include "cgtseq/rulesets/boards/board_rules.hpp"

namespace cgtseq {

template <class Bits>
struct Clobber : BoardRules<Bits, 2> {
  using Position = Layers<Bits, 2>;
  using BoardRules<Bits, 2>::grid;
  static constexpr std::array<std::string_view, 2> layers{"xo", "x"};

  void options(const Position& position, Side side, auto&& add) const {
    const Bits stones = position[0];
    const Bits lefts = position[1];
    const Bits own = side == Side::left ? lefts : stones ^ lefts;
    for_each_square(own & grid.beside(stones ^ own), [&](Bits from) {
      for_each_square(grid.beside(from) & (stones ^ own),
                      [&](Bits to) { add(Position{{stones ^ from, (lefts & ~from) ^ to}}); });
    });
  }

  // A group of one colour has no moves.
  void split(const Position& position, auto&& add) const {
    const Bits lefts = position[1];
    grid.for_each_region(
        position[0], lefts & grid.beside(position[0] ^ lefts),
        [&](Bits squares) { return grid.beside(squares); },
        [&](Bits group) { add(Position{{group, group & lefts}}); });
  }

  [[nodiscard]] Alike<Position> normal(const Position& group) const {
    return grid.least_image(
        group, [](const Position& image) { return Position{{image[0], image[0] ^ image[1]}}; });
  }

  [[nodiscard]] static int size(const Position& group) { return count_bits(group[0]); }
  [[nodiscard]] static bool is_small(const Position& group) { return size(group) <= 7; }

  // A player likes to have more stones that can move. Smaller groups matter nearly as much.
  [[nodiscard]] float score(const Position& group) const {
    const Bits lefts = group[1];
    const Bits rights = group[0] ^ lefts;
    return 0.1F * static_cast<float>(count_bits(lefts & grid.beside(rights)) -
                                     count_bits(rights & grid.beside(lefts)));
  }

  // If one player has a move then so has the other, so the value is infinitesimal.
  [[nodiscard]] static Bounds bounds(const Position& /*group*/) { return {0, 0}; }
};

inline constexpr BoardGame clobber =
    board_game<Clobber>({.name = "clobber",
                         .letters = ".#xo",
                         .legend = "x Left, o Right, . empty, # blocked",
                         .can_be_faithful = true});

}  // namespace cgtseq
