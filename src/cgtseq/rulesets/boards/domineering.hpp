// Domineering. Left covers two empty squares with an upright domino, and Right with one on its
// side. A quarter turn exchanges the players, and so negates the value.
#pragma once

#include "cgtseq/rulesets/boards/board_rules.hpp"
#include "cgtseq/rulesets/boards/strip_means.hpp"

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

  void bounded_options(const Position& region, Side side, auto&& add) const {
    Lines lines;  // NOLINT(cppcoreguidelines-pro-type-member-init): it is filled in next
    if (!grid.cut_into_lines(region[0], lines)) {
      options(region, side, [&](const Position& option) { add(option, Bounds()); });
      return;
    }
    StripMeans::Cutting rows = by_rows(lines);
    StripMeans::Cutting columns = by_columns(lines);
    rows.look_from_below();
    columns.look_from_below();
    options(region, side, [&](const Position& option) {
      const auto [row, column] = grid.place_of(region[0] ^ option[0]);
      const auto squares = [](unsigned pattern, unsigned first) {
        return static_cast<StripMeans::Row>(pattern << first);
      };
      add(option, side == Side::left ? Bounds{rows.after_upright(row, squares(1, column)),
                                              -columns.after_flat(column, squares(3, row))}
                                     : Bounds{rows.after_flat(row, squares(3, column)),
                                              -columns.after_upright(column, squares(1, row))});
    });
  }

  [[nodiscard]] StripMeans::Cutting by_rows(const Lines& lines) const {
    return {strip_means.get(), std::span(lines.rows).first(lines.height)};
  }
  [[nodiscard]] StripMeans::Cutting by_columns(const Lines& lines) const {
    return {strip_means.get(), std::span(lines.columns).first(lines.width)};
  }

  [[nodiscard]] static int size(const Position& region) { return count_bits(region[0]); }
  [[nodiscard]] static bool is_small(const Position& region) { return size(region) <= 12; }

  // A player likes to have many moves, and squares that the other cannot reach. Trials gave the
  // weights.
  [[nodiscard]] float score(const Position& region) const {
    const Bits empty = region[0];
    const Bits in_columns = empty & (grid.north(empty) | grid.south(empty));
    const Bits in_rows = empty & (grid.east(empty) | grid.west(empty));
    const int moves = count_bits(empty & grid.north(empty)) - count_bits(empty & grid.west(empty));
    const int squares = count_bits(in_columns) - count_bits(in_rows);
    return (0.25F * static_cast<float>(moves)) + (0.4F * static_cast<float>(squares));
  }

  OwnCache<StripMeans> strip_means = {};
};

inline constexpr BoardGame domineering = board_game<Domineering>({.name = "domineering",
                                                                  .letters = ".#",
                                                                  .legend = ". empty, # filled",
                                                                  .takes_size = true,
                                                                  .can_be_faithful = true});

}  // namespace cgtseq
