// Cram. Either player covers two empty squares with a domino, upright or on its side.
#pragma once

#include "cgtseq/rulesets/boards/board_rules.hpp"

namespace cgtseq {

template <class Bits>
struct Cram : BoardRules<Bits, 1> {
  using Position = Layers<Bits, 1>;
  using BoardRules<Bits, 1>::grid;
  static constexpr std::array<std::string_view, 1> layers{"."};

  void options(const Position& position, auto&& add) const {
    const Bits empty = position[0];
    for_each_square(empty & grid.north(empty),
                    [&](Bits square) { add(Position{{empty ^ square ^ grid.south(square)}}); });
    for_each_square(empty & grid.west(empty),
                    [&](Bits square) { add(Position{{empty ^ square ^ grid.east(square)}}); });
  }

  // A region of two or three squares has room for exactly one domino.
  void split(const Position& position, auto&& add) const {
    const Bits usable = position[0] & grid.beside(position[0]);
    grid.for_each_region(
        usable, usable, [&](Bits squares) { return grid.beside(squares); },
        [&](Bits region) {
          const Bits past_first = region & (region - 1);
          const Bits past_second = past_first & (past_first - 1);
          if ((past_second & (past_second - 1)) == 0) {
            add(NimHeap{1});
          } else if (is_faithful || !can_be_mirrored(region)) {
            add(Position{{region}});
          }
        });
  }

  // If a half turn takes a region to itself, and no domino overlaps its own image, the second
  // player wins by playing the image of each move.
  [[nodiscard]] bool can_be_mirrored(Bits region) const {
    const Bits turned = reversed(region);
    const unsigned first = lowest_bit(region);
    const unsigned turned_first = lowest_bit(turned);
    if ((turned >> turned_first) != (region >> first)) [[likely]] {
      return false;
    }
    const auto image = [&](Bits squares) { return reversed(squares) >> turned_first << first; };
    bool holds = image(region & grid.west(region)) == (region & grid.east(region));
    for_each_square(region, [&](Bits square) {
      holds = holds && (image(square) & (square | grid.beside(square))) == 0;
    });
    return holds;
  }

  // A leaf is a square with one neighbour. It only lets that neighbour be taken alone, so it does
  // not matter on which side the leaves of a square lie, nor how many it has.
  [[nodiscard]] Fingerprint fingerprint(const Position& part) const {
    const Bits region = part[0];
    const Bits east = grid.east(region);
    const Bits west = grid.west(region);
    const Bits north = grid.north(region);
    const Bits south = grid.south(region);
    const Bits core =
        region & ((east & west) | (north & south) | ((east | west) & (north | south)));
    // The least image is chosen without a branch, since none could be predicted.
    Layers<Bits, 2> least{{~Bits{0}, ~Bits{0}}};
    grid.for_each_image(Layers<Bits, 2>{{core, core & grid.beside(region ^ core)}},
                        [&](const Layers<Bits, 2>& image, bool /*is_turned*/) {
                          const bool is_less =
                              least[0] == image[0] ? least[1] < image[1] : least[0] < image[0];
                          const Bits keeps = -Bits{is_less};
                          least = {{(least[0] & keeps) | (image[0] & ~keeps),
                                    (least[1] & keeps) | (image[1] & ~keeps)}};
                        });
    return fingerprint_of(least);
  }

  // The work follows the number of moves more closely than the number of squares.
  [[nodiscard]] int size(const Position& part) const {
    const Bits region = part[0];
    return count_bits(region & grid.north(region)) + count_bits(region & grid.west(region));
  }

  /// If this is set, a region is kept even if the second player wins it by mirroring.
  bool is_faithful = false;
};

inline constexpr BoardGame cram = board_game<Cram>({.name = "cram",
                                                    .letters = ".#",
                                                    .legend = ". empty, # filled",
                                                    .takes_size = true,
                                                    .can_be_faithful = true});

}  // namespace cgtseq
