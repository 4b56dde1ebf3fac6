// Domineering. Left covers two empty squares with an upright domino, and Right with one on its
// side. A quarter turn exchanges the players, and so negates the value.
#pragma once

#include "cgtseq/rulesets/boards/board_rules.hpp"

namespace cgtseq {

template <class Bits>
struct Domineering : BoardRules<Bits, 1> {
  using Position = Layers<Bits, 1>;
  using BoardRules<Bits, 1>::grid;
  static constexpr std::array<std::string_view, 1> layers{"."};

  void options(const Position& position, Side side, auto&& add) const {
    const Bits empty = position[0];
    const bool upright = side == Side::left;
    for_each_square(empty & (upright ? grid.north(empty) : grid.west(empty)), [&](Bits square) {
      add(Position{{empty ^ square ^ (upright ? grid.south(square) : grid.east(square))}});
    });
  }

  void split(const Position& position, auto&& add) const {
    const Bits usable = position[0] & grid.beside(position[0]);
    grid.for_each_region(
        usable, usable, [&](Bits squares) { return grid.beside(squares); },
        [&](Bits region) { add(Position{{region}}); });
  }

  [[nodiscard]] Alike<Position> normal(const Position& region) const {
    Bits least = ~Bits{0};
    Bits least_turned = least;
    grid.for_each_image(region, [&](const Position& image, bool is_turned) {
      least = std::min(least, is_turned ? ~Bits{0} : image[0]);
      least_turned = std::min(least_turned, is_turned ? image[0] : ~Bits{0});
    });
    return {{{std::min(least, least_turned)}}, least_turned < least};
  }
};

inline constexpr BoardGame domineering = board_game<Domineering>(
    {.name = "domineering", .letters = ".#", .legend = ". empty, # filled", .takes_size = true});

}  // namespace cgtseq
