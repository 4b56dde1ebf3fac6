// Sets of squares as the bits of one word or two, row after row.
#pragma once

#include <array>
#include <cassert>
#include <cstdint>
#include <utility>

#include "cgtseq/base/bits.hpp"
#include "cgtseq/ruleset.hpp"

namespace cgtseq {

/// Bits is std::uint64_t or Wide. The square in row r and column c is bit r * stride + c. A board
/// that fits in 8 by 8 has the stride 8, so that its rows are bytes, and it can be turned quickly.
template <class Bits>
class Grid {
 public:
  static constexpr unsigned capacity = 8 * sizeof(Bits);

  Grid(unsigned rows, unsigned columns)
      : stride_(capacity == 64 && rows <= 8 && columns <= 8 ? 8 : columns),
        is_one_row_(stride_ == capacity) {
    assert(rows * columns <= capacity && columns > 0);
    for (unsigned square = 0; square < capacity; ++square) {
      row_of_[square] = static_cast<std::uint8_t>(square / stride_);
      first_column_ |= Bits{square % stride_ == 0} << square;
      first_row_ |= Bits{square < stride_} << square;
    }
    last_column_ = first_column_ << (stride_ - 1);
  }

  [[nodiscard]] Bits square(unsigned row, unsigned column) const {
    return Bits{1} << ((row * stride_) + column);
  }

  // The squares one step on. They may be below the board, but never wrap round.
  [[nodiscard]] Bits east(Bits squares) const { return (squares & ~last_column_) << 1; }
  [[nodiscard]] Bits west(Bits squares) const { return (squares & ~first_column_) >> 1; }
  [[nodiscard]] Bits south(Bits squares) const { return is_one_row_ ? 0 : squares << stride_; }
  [[nodiscard]] Bits north(Bits squares) const { return is_one_row_ ? 0 : squares >> stride_; }
  /// Those that share an edge with one of these.
  [[nodiscard]] Bits beside(Bits squares) const {
    return east(squares) | west(squares) | south(squares) | north(squares);
  }
  /// These, and those that share an edge or a corner with one.
  [[nodiscard]] Bits around(Bits squares) const {
    const Bits row = squares | east(squares) | west(squares);
    return row | south(row) | north(row);
  }

  /// Calls visit(region) for each region of the squares that holds a seed. `spread` gives the
  /// squares that are joined to some.
  template <class Spread, class Visit>
  static void for_each_region(Bits squares, Bits seeds, Spread&& spread, Visit&& visit) {
    while (seeds != 0) {
      Bits region = seeds & -seeds;
      for (Bits before = 0; region != before && region != squares;) {
        before = std::exchange(region, (region | spread(region)) & squares);
      }
      visit(region);
      seeds &= ~region;
      squares &= ~region;
    }
  }

  template <std::size_t count>
  using Layers = std::array<Bits, count>;

  /// Moves a figure to the corner, and calls visit(image, is_turned) for each of its reflections,
  /// and for its quarter turns too if the board fits in 8 by 8. Its first layer holds all its
  /// squares.
  template <std::size_t count, class Visit>
  void for_each_image(Layers<count> figure, Visit&& visit) const {
    assert(figure[0] != 0);
    const unsigned top = row_of_[lowest_bit(figure[0])];
    const unsigned height = row_of_[width_in_bits(figure[0]) - 1] - top + 1;
    Bits columns = figure[0] >> (top * stride_);
    for (unsigned rows = 1; rows < height; rows *= 2) {
      columns |= columns >> (rows * stride_);
    }
    const unsigned left = lowest_bit(columns & first_row_);
    const unsigned width = width_in_bits(columns & first_row_) - left;
    figure = each(figure, [&](Bits layer) { return layer >> ((top * stride_) + left); });
    for_each_reflection(figure, height, width, [&](const auto& image) { visit(image, false); });
    if constexpr (capacity == 64) {
      if (stride_ == 8) {
        for_each_reflection(each(figure, transposed), width, height,
                            [&](const auto& image) { visit(image, true); });
      }
    }
  }

  /// The least image, with the colours as they are or exchanged. Its second layer is Left's pieces,
  /// and exchanged(figure) gives it Right's.
  template <std::size_t count, class Exchange>
  [[nodiscard]] Alike<Layers<count>> least_image(const Layers<count>& figure,
                                                 Exchange&& exchanged) const {
    Alike<Layers<count>> least{{~Bits{0}, ~Bits{0}}};
    for_each_image(figure, [&](const Layers<count>& image, bool /*is_turned*/) {
      if (image[0] <= least.position[0]) {
        const Layers<count> other = exchanged(image);
        const bool negated = other[1] < image[1];
        if (const Layers<count>& lesser = negated ? other : image; lesser <= least.position) {
          least = {lesser, negated};
        }
      }
    });
    return least;
  }

 private:
  template <std::size_t count, class Change>
  static Layers<count> each(Layers<count> figure, Change&& change) {
    for (Bits& layer : figure) {
      layer = change(layer);
    }
    return figure;
  }

  template <std::size_t count, class Visit>
  void for_each_reflection(const Layers<count>& figure, unsigned height, unsigned width,
                           Visit&& visit) const {
    const auto half_turn = [shift = capacity - ((height - 1) * stride_) - width](Bits layer) {
      return reversed(layer) >> shift;
    };
    const Layers<count> mirror =
        each(figure, [&](Bits layer) { return mirrored(layer, height, width); });
    visit(figure);
    visit(each(figure, half_turn));
    visit(mirror);
    visit(each(mirror, half_turn));
  }

  // Top to bottom or side to side, whichever is less work.
  [[nodiscard]] Bits mirrored(Bits layer, unsigned height, unsigned width) const {
    if constexpr (capacity == 64) {
      if (stride_ == 8) {
        return __builtin_bswap64(layer) >> (8 * (8 - height));
      }
    }
    Bits image = 0;
    if (height <= width) {
      for (unsigned row = 0; row < height; ++row) {
        image |= ((layer >> (row * stride_)) & first_row_) << ((height - 1 - row) * stride_);
      }
    } else {
      for (unsigned column = 0; column < width; ++column) {
        image |= ((layer >> column) & first_column_) << (width - 1 - column);
      }
    }
    return image;
  }

  // Exchanges the two corners off the diagonal in each block of 2 by 2, then of 4 by 4, then of 8.
  static std::uint64_t transposed(std::uint64_t layer) {
    const auto exchange = [&layer](std::uint64_t corners, unsigned distance) {
      const std::uint64_t difference = (layer ^ (layer >> distance)) & corners;
      layer ^= difference | (difference << distance);
    };
    exchange(0x00aa00aa00aa00aa, 7);
    exchange(0x0000cccc0000cccc, 14);
    exchange(0x00000000f0f0f0f0, 28);
    return layer;
  }

  unsigned stride_;
  bool is_one_row_;  // a shift by a whole word is not defined
  Bits first_column_ = 0;
  Bits last_column_ = 0;
  Bits first_row_ = 0;
  std::array<std::uint8_t, capacity> row_of_{};
};

/// Calls visit(square) for each, ascending.
template <class Bits, class Visit>
void for_each_square(Bits squares, Visit&& visit) {
  for (; squares != 0; squares &= squares - 1) {
    visit(squares & -squares);
  }
}

}  // namespace cgtseq
