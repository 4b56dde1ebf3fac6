// Domineering. Left covers two empty squares with an upright domino, and Right with one on its
// side. A quarter turn exchanges the players, and so negates the value.
#pragma once

#include "cgtseq/rulesets/boards/board_rules.hpp"
#include "cgtseq/rulesets/boards/strip_means.hpp"
#include "cgtseq/runtime/vectorized.hpp"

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

  [[nodiscard]] Bounds bounds(const Position& region) const {
    Lines lines;  // NOLINT(cppcoreguidelines-pro-type-member-init): it is filled in next
    if (!grid.cut_into_lines(region[0], lines)) {
      return {};
    }
    return {by_rows(lines).bound(), -by_columns(lines).bound()};
  }

  /// A move, and the bounds on the mean that it leaves, as the mover counts them. The domino starts
  /// at `place` in one of the lines that it crosses.
  struct Bounded {
    Bits squares;
    unsigned line;
    unsigned place;
    double most;
    double surely;
    double rank;
  };

  // Most options are far below `least`. So the opponent's bound is found first, and the mover's own
  // only for the others.
  void bounded_options(const Position& region, Side side, double least, auto&& add) const {
    vectorized([&] { bound_options(region, side, least, add); });
  }
  void bound_options(const Position& region, Side side, double least, auto&& add) const {
    Lines lines;  // NOLINT(cppcoreguidelines-pro-type-member-init): it is filled in next
    if (!grid.cut_into_lines(region[0], lines)) {
      options(region, side, [&](const Position& option) { add(option, Bounds()); });
      return;
    }
    const bool is_left = side == Side::left;
    Cutting across = is_left ? by_columns(lines) : by_rows(lines);
    across.look_from_below();
    std::array<Bounded, Grid<Bits>::capacity> moves;
    std::size_t count = 0;
    options(region, side, [&](const Position& option) {
      const auto [row, column] = grid.place_of(region[0] ^ option[0]);
      const unsigned line = is_left ? row : column;
      const unsigned place = is_left ? column : row;
      const double most = -across.after_flat(place, static_cast<Cutting::Row>(3U << line));
      moves[count] = {option[0], line, place, most, 0, 0};
      count += most >= least ? 1 : 0;
    });
    if (count == 0) {
      return;
    }
    Cutting own = is_left ? by_rows(lines) : by_columns(lines);
    own.look_from_below();
    const std::span kept = std::span(moves).first(count);
    for (Bounded& move : kept) {
      move.surely = own.after_upright(move.line, static_cast<Cutting::Row>(1U << move.place));
    }
    if (has_odd_side()) {
      tighten_best(kept, lines, side, least);
    }
    for (const Bounded& move : kept) {
      add(Position{{move.squares}},
          is_left ? Bounds{move.surely, move.most} : Bounds{-move.most, -move.surely});
    }
  }

  // Strips of two rows leave one row over if the number of rows is odd, and so give a poor bound.
  // On such a board, bands are tried further from a refutation, and they choose the best move too.
  [[nodiscard]] bool has_odd_side() const { return ((grid.rows() | grid.columns()) & 1) != 0; }
  /// Bands seldom improve the bound from strips by more than this.
  [[nodiscard]] double most_gain() const { return has_odd_side() ? 2 : 1.25; }

  // Gives the bound from bands to the moves that look nearly the best, unless they are close to
  // being refuted.
  void tighten_best(std::span<Bounded> moves, const Lines& lines, Side side, double least) const {
    constexpr double nearly = 0.4;
    const bool is_left = side == Side::left;
    for (Bounded& move : moves) {
      move.rank = ((move.surely + move.most) / 2) + ((is_left ? 1 : -1) * score({{move.squares}}));
    }
    const double bar = std::ranges::max(moves, {}, &Bounded::rank).rank - nearly;
    const auto is_near = [bar](const Bounded& move) { return move.rank >= bar; };
    if (std::ranges::count_if(moves, is_near) == 1) {
      return;
    }
    for (Bounded& move : moves) {
      if (is_near(move) && move.most - least > most_gain()) {
        auto rows = is_left ? lines.rows : lines.columns;
        rows[move.line] ^= static_cast<Cutting::Row>(1U << move.place);
        rows[move.line + 1] ^= static_cast<Cutting::Row>(1U << move.place);
        const std::span after = std::span(rows).first(is_left ? lines.height : lines.width);
        move.surely = std::max(move.surely, means.get().least_stop(after, INFINITY));
      }
    }
  }

  // Bands of up to four rows give a closer bound than strips do.
  [[nodiscard]] bool is_refuted(const Position& option, Side side,
                                const detail::Prospect& prospect) const {
    Lines lines;  // NOLINT(cppcoreguidelines-pro-type-member-init): it is filled in next
    if (prospect.most - prospect.least > most_gain() || option[0] == 0 ||
        !grid.cut_into_lines(option[0], lines)) {
      return false;
    }
    const std::span across = side == Side::left ? std::span(lines.columns).first(lines.width)
                                                : std::span(lines.rows).first(lines.height);
    return -means.get().least_stop(across, prospect.temperature) < prospect.least;
  }

  [[nodiscard]] Cutting by_rows(const Lines& lines) const {
    return {means.get(), std::span(lines.rows).first(lines.height)};
  }
  [[nodiscard]] Cutting by_columns(const Lines& lines) const {
    return {means.get(), std::span(lines.columns).first(lines.width)};
  }

  [[nodiscard]] static int size(const Position& region) { return count_bits(region[0]); }
  [[nodiscard]] static bool is_small(const Position& region) { return size(region) <= 12; }

  // A player likes to have many moves, and squares that the other cannot reach. Trials gave the
  // weights. They count for less beside the bounds from bands.
  [[nodiscard]] float score(const Position& region) const {
    const Bits empty = region[0];
    const Bits in_columns = empty & (grid.north(empty) | grid.south(empty));
    const Bits in_rows = empty & (grid.east(empty) | grid.west(empty));
    const auto worth = [empty](Bits squares, Bits next, Bits own, Bits next_own) {
      return (15 * count_bits(empty & next)) + (25 * count_bits(squares)) +
             (8 * count_bits(own & next_own)) - (8 * count_bits(empty & next & (own ^ next_own)));
    };
    const Bits lefts = in_columns & ~in_rows;
    const Bits rights = in_rows & ~in_columns;
    return (has_odd_side() ? 0.003F : 0.01F) *
           static_cast<float>(worth(in_columns, grid.north(empty), lefts, grid.north(lefts)) -
                              worth(in_rows, grid.west(empty), rights, grid.west(rights)));
  }

  OwnCache<BandMeans> means = {};
};

inline constexpr BoardGame domineering = board_game<Domineering>({.name = "domineering",
                                                                  .letters = ".#",
                                                                  .legend = ". empty, # filled",
                                                                  .takes_size = true,
                                                                  .can_be_faithful = true});

}  // namespace cgtseq
