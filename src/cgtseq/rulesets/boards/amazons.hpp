// Amazons. A player moves an amazon as a chess queen, and from there she shoots an arrow in the
// same way, which blocks its square for good. Neither passes over an amazon or a blocked square.
#pragma once

#include "cgtseq/rulesets/boards/board_rules.hpp"

namespace cgtseq {

template <class Bits>
struct Amazons : BoardRules<Bits, 3> {
  using Position = Layers<Bits, 3>;
  using BoardRules<Bits, 3>::grid;
  static constexpr std::array<std::string_view, 3> layers{".xo", "x", "o"};

  [[nodiscard]] Bits queen_moves(Bits from, Bits empty) const {
    Bits reached = 0;
    const auto slide = [&](auto&& step) {
      for (Bits square = step(from) & empty; square != 0; square = step(square) & empty) {
        reached |= square;
      }
    };
    slide([&](Bits square) { return grid.east(square); });
    slide([&](Bits square) { return grid.west(square); });
    slide([&](Bits square) { return grid.north(square); });
    slide([&](Bits square) { return grid.south(square); });
    slide([&](Bits square) { return grid.north(grid.east(square)); });
    slide([&](Bits square) { return grid.north(grid.west(square)); });
    slide([&](Bits square) { return grid.south(grid.east(square)); });
    slide([&](Bits square) { return grid.south(grid.west(square)); });
    return reached;
  }

  void options(const Position& position, Side side, auto&& add) const {
    const Bits empty = position[0] ^ position[1] ^ position[2];
    const std::size_t own = side == Side::left ? 1 : 2;
    for_each_square(position[own], [&](Bits from) {
      for_each_square(queen_moves(from, empty), [&](Bits to) {
        for_each_square(queen_moves(to, empty ^ from ^ to), [&](Bits arrow) {
          Position option = position;
          option[0] ^= arrow;
          option[own] ^= from | to;
          add(option);
        });
      });
    });
  }

  // A region has no moves unless some amazon in it is next to an empty square.
  void split(const Position& position, auto&& add) const {
    const Bits amazons = position[1] | position[2];
    grid.for_each_region(
        position[0], amazons & grid.around(position[0] ^ amazons),
        [&](Bits squares) { return grid.around(squares); },
        [&](Bits region) { add(Position{{region, region & position[1], region & position[2]}}); });
  }

  [[nodiscard]] Alike<Position> normal(const Position& region) const {
    return grid.least_image(
        region, [](const Position& image) { return Position{{image[0], image[2], image[1]}}; });
  }

  [[nodiscard]] static int size(const Position& region) { return count_bits(region[0]); }
  [[nodiscard]] static bool is_small(const Position& region) { return size(region) <= 7; }

  // Each move blocks an empty square, so neither player has more moves than there are of those.
  [[nodiscard]] static Bounds bounds(const Position& region) {
    const double empty = count_bits(region[0] ^ region[1] ^ region[2]);
    return {region[2] == 0 ? 0 : -empty, region[1] == 0 ? 0 : empty};
  }

  // Territory: an empty square counts for the player who can reach it in fewer moves.
  [[nodiscard]] int score(const Position& region) const {
    const Bits empty = region[0] ^ region[1] ^ region[2];
    int lead = 0;
    for (Bits left = region[1], right = region[2], open = empty; (left | right) != 0;) {
      left = queen_moves(left, empty) & open;
      right = queen_moves(right, empty) & open;
      lead += count_bits(left) - count_bits(right);
      open &= ~(left | right);
    }
    return lead;
  }
};

inline constexpr BoardGame amazons =
    board_game<Amazons>({.name = "amazons",
                         .letters = ".#xo",
                         .legend = "x Left, o Right, . empty, # blocked",
                         .can_be_faithful = true});

}  // namespace cgtseq
