// Splits and reflects many figures at once. The work on one figure is a chain of steps with
// branches that cannot be predicted. Here each step is a loop over all the figures with no branch,
// which a compiler turns into vector instructions.
#pragma once

#include "cgtseq/rulesets/boards/grid.hpp"

namespace cgtseq {

/// A list that is not initialized, and whose loops run on to the end of a vector.
template <class Item, std::size_t most>
struct Batch {  // NOLINT(cppcoreguidelines-pro-type-member-init): only the first items are read
  static constexpr std::size_t lanes = 4;

  alignas(32) std::array<Item, most + lanes> items;

  [[nodiscard]] static std::size_t padded(std::size_t count) {
    return (count + lanes - 1) / lanes * lanes;
  }
  void pad(std::size_t count) { std::fill_n(&items[count], lanes, Item()); }
  Item& operator[](std::size_t i) { return items[i]; }
  const Item& operator[](std::size_t i) const { return items[i]; }
};

/// Sets each region to the squares of its figure that are connected to the figure's first square.
template <class Bits, std::size_t most>
void find_first_regions(const Grid<Bits>& grid, const Batch<Bits, most>& figures, std::size_t count,
                        Batch<Bits, most>& regions) {
  const std::size_t end = figures.padded(count);
  for (std::size_t i = 0; i < end; ++i) {
    regions[i] = figures[i] & -figures[i];
  }
  for (Bits growth = 1; growth != 0;) {
    growth = 0;
    for (std::size_t i = 0; i < end; ++i) {
      const Bits figure = figures[i];
      const Bits before = grid.spread_once(regions[i], figure);
      regions[i] = grid.spread_once(before, figure);
      growth |= regions[i] ^ before;
    }
  }
}

/// Gives a connected figure, in which some squares are marked, two words that are the same for its
/// reflections and translations, and differ for any other figure.
///
/// The words are the least of its images, each shifted until its first square is bit 0. That loses
/// the ends of the rows, but a figure that is narrower than the board is still known, since two of
/// its squares are neighbours just when their bits are 1 or a stride apart. A figure as wide as the
/// board is shifted only by whole rows, and its second word is inverted to say so.
template <class Bits>
class Reflector {
 public:
  explicit Reflector(const Grid<Bits>& grid)
      : turns_(Grid<Bits>::capacity == 64 && grid.stride() == 8 &&
               grid.rows() <= grid.columns() + 1 && grid.columns() <= grid.rows() + 1) {
    const unsigned stride = grid.stride();
    const unsigned rows = turns_ ? 8 : grid.rows();
    unused_bits_ = Grid<Bits>::capacity - (rows * stride);
    const bool swaps_rows = rows <= stride;
    const unsigned lines = swaps_rows ? rows : stride;
    swap_count_ = lines / 2;
    for (unsigned square = 0; square < rows * stride; ++square) {
      const unsigned column = square % stride;
      shifts_[0][square] = static_cast<std::uint8_t>(square);
      shifts_[1][square] = static_cast<std::uint8_t>(square - column);
      first_column_ |= Bits{column == 0} << square;
      if (const unsigned line = swaps_rows ? square / stride : column; line < swap_count_) {
        swaps_[line].squares |= Bits{1} << square;
        swaps_[line].distance = (lines - 1 - (2 * line)) * (swaps_rows ? stride : 1);
      }
    }
    last_column_ = first_column_ << (stride - 1);
  }

  /// Replaces each figure and its marks by those two words.
  template <std::size_t most>
  void reduce(std::array<Batch<Bits, most>, 2>& layers, std::size_t count) const {
    if constexpr (Grid<Bits>::capacity == 64) {
      if (turns_) {
        std::array<Batch<Bits, most>, 2> turned;
        for (std::size_t layer = 0; layer < 2; ++layer) {
          for (std::size_t i = 0; i < turned[0].padded(count); ++i) {
            turned[layer][i] = Grid<Bits>::transposed(layers[layer][i]);
          }
        }
        reflect(turned, count);
        reflect(layers, count);
        for (std::size_t i = 0; i < turned[0].padded(count); ++i) {
          keep_least(layers[0][i], layers[1][i], turned[0][i], turned[1][i]);
        }
        return;
      }
    }
    reflect(layers, count);
  }

 private:
  /// Exchanges these squares with those that lie so many bits above them.
  struct Swap {
    Bits squares = 0;
    unsigned distance = 0;
  };

  static void keep_least(Bits& figure, Bits& marks, Bits other_figure, Bits other_marks) {
    const Bits takes =
        -Bits{other_figure < figure} | (-Bits{other_figure == figure} & -Bits{other_marks < marks});
    figure ^= (figure ^ other_figure) & takes;
    marks ^= (marks ^ other_marks) & takes;
  }

  template <std::size_t most>
  void reflect(std::array<Batch<Bits, most>, 2>& layers, std::size_t count) const {
    using List = Batch<Bits, most>;
    const std::size_t end = List::padded(count);
    // These are the mirror image, and the half turns of the figure and of that image.
    std::array<std::array<List, 2>, 3> images;
    for (std::size_t layer = 0; layer < 2; ++layer) {
      List& mirror = images[0][layer];
      for (std::size_t swap = 0; swap < std::max(swap_count_, 1U); ++swap) {
        const auto [squares, distance] = swaps_[swap];
        const List& source = swap == 0 ? layers[layer] : mirror;
        for (std::size_t i = 0; i < end; ++i) {
          const Bits difference = (source[i] ^ (source[i] >> distance)) & squares;
          mirror[i] = source[i] ^ difference ^ (difference << distance);
        }
      }
      for (std::size_t i = 0; i < end; ++i) {
        images[1][layer][i] = reversed(layers[layer][i]) >> unused_bits_;
        images[2][layer][i] = reversed(mirror[i]) >> unused_bits_;
      }
    }
    std::array<List, 4> shifts;
    List inversions;
    for (std::size_t i = 0; i < end; ++i) {
      const Bits figure = layers[0][i];
      const unsigned is_wide =
          unsigned{(figure & first_column_) != 0} & unsigned{(figure & last_column_) != 0};
      const auto shift_of = [&](Bits image) {
        return shifts_[is_wide][lowest_bit(image | last_bit)];
      };
      inversions[i] = -Bits{is_wide};
      shifts[0][i] = shift_of(images[0][0][i]);
      shifts[1][i] = shift_of(images[1][0][i]);
      shifts[2][i] = shift_of(images[2][0][i]);
      shifts[3][i] = shift_of(figure);
    }
    for (std::size_t i = 0; i < end; ++i) {
      Bits figure = layers[0][i] >> shifts[3][i];
      Bits marks = layers[1][i] >> shifts[3][i];
      for (std::size_t image = 0; image < images.size(); ++image) {
        keep_least(figure, marks, images[image][0][i] >> shifts[image][i],
                   images[image][1][i] >> shifts[image][i]);
      }
      layers[0][i] = figure;
      layers[1][i] = marks ^ inversions[i];
    }
  }

  static constexpr Bits last_bit = Bits{1} << (Grid<Bits>::capacity - 1);

  /// Quarter turns are worth their cost only on a board that is nearly square.
  bool turns_;
  unsigned unused_bits_ = 0;
  unsigned swap_count_ = 0;
  Bits first_column_ = 0;
  Bits last_column_ = 0;
  std::array<Swap, 5> swaps_{};
  /// By whether a figure is as wide as the board, and by its first square.
  std::array<std::array<std::uint8_t, Grid<Bits>::capacity>, 2> shifts_{};
};

}  // namespace cgtseq
