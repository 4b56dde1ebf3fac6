// Sets of squares as the bits of one word or two, row after row.
#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>

#include "cgtseq/runtime/bits.hpp"
#include "cgtseq/search/rules.hpp"

namespace cgtseq {

/// Some sets of squares, which make a position.
template <class Bits, std::size_t count>
struct Layers : std::array<Bits, count> {
  // The comparison of std::array would call memcmp, which is slower.
  friend bool operator==(const Layers& a, const Layers& b) {
    Bits difference = 0;
    for (std::size_t i = 0; i < count; ++i) {
      difference |= a[i] ^ b[i];
    }
    return difference == 0;
  }
};

template <class Bits, std::size_t count>
Fingerprint fingerprint_of(const Layers<Bits, count>& layers) {
  Fingerprint key;
  for (const Bits layer : layers) {
    if constexpr (sizeof(Bits) > sizeof(std::uint64_t)) {
      key = key.with(high_word(layer));
    }
    key = key.with(static_cast<std::uint64_t>(layer));
  }
  return key;
}

/// The rows and the columns of a figure, each as the bits of a number.
struct Lines {
  static constexpr unsigned most = 16;

  std::array<std::uint16_t, most> rows;
  std::array<std::uint16_t, most> columns;
  unsigned height = 0;
  unsigned width = 0;
};

/// Bits is std::uint64_t or Wide. The square in row r and column c is bit r * stride + c. A board
/// that fits in 8 by 8 has the stride 8, so that its rows are bytes, and it can be turned quickly.
template <class Bits>
class Grid {
 public:
  static constexpr unsigned capacity = 8 * sizeof(Bits);

  Grid(unsigned rows, unsigned columns)
      : rows_(rows),
        columns_(columns),
        stride_(capacity == 64 && rows <= 8 && columns <= 8 ? 8 : columns),
        with_rows_(stride_ == capacity ? 0 : ~Bits{0}) {
    assert(rows * columns <= capacity && columns > 0);
    for (unsigned square = 0; square < capacity; ++square) {
      row_of_[square] = static_cast<std::uint8_t>(square / stride_);
      first_column_ |= Bits{square % stride_ == 0} << square;
      first_row_ |= Bits{square < stride_} << square;
    }
    last_column_ = first_column_ << (stride_ - 1);
  }

  [[nodiscard]] unsigned rows() const { return rows_; }
  [[nodiscard]] unsigned columns() const { return columns_; }
  [[nodiscard]] unsigned stride() const { return stride_; }
  [[nodiscard]] Bits square(unsigned row, unsigned column) const {
    return Bits{1} << ((row * stride_) + column);
  }

  /// The row and the column of the first square of a set.
  [[nodiscard]] std::pair<unsigned, unsigned> place_of(Bits squares) const {
    const unsigned first = lowest_bit(squares);
    return {row_of_[first], first - (row_of_[first] * stride_)};
  }

  // These shift a set of squares by one step. A square may move below the board, but never wraps
  // around an edge.
  [[nodiscard]] Bits east(Bits squares) const { return (squares & ~last_column_) << 1; }
  [[nodiscard]] Bits west(Bits squares) const { return (squares & ~first_column_) >> 1; }
  [[nodiscard]] Bits south(Bits squares) const {
    return (squares & with_rows_) << (stride_ % capacity);
  }
  [[nodiscard]] Bits north(Bits squares) const {
    return (squares & with_rows_) >> (stride_ % capacity);
  }
  /// The squares that share an edge with one of these.
  [[nodiscard]] Bits beside(Bits squares) const {
    return east(squares) | west(squares) | south(squares) | north(squares);
  }
  /// These squares, and those that share an edge or a corner with one of them.
  [[nodiscard]] Bits around(Bits squares) const {
    const Bits row = squares | east(squares) | west(squares);
    return row | south(row) | north(row);
  }

  /// Adds to a region some of the squares that are joined to it, and at least all its neighbours.
  [[nodiscard]] Bits spread_once(Bits region, Bits squares) const {
    region |= south(region) & squares;
    region |= west(region) & squares;
    region |= north(region) & squares;
    const Bits runs = squares & ~last_column_;
    return region | ((((region & runs) + runs) ^ runs) & squares);
  }

  /// Calls visit(region) for each connected region of the squares that contains a seed. `spread`
  /// returns the neighbours of a set of squares, which must include those to its east.
  template <class Spread, class Visit>
  void for_each_region(Bits squares, Bits seeds, Spread&& spread, Visit&& visit) const {
    // In an addition, a carry runs east through these squares to the end of their run.
    const Bits runs = squares & ~last_column_;
    while (seeds != 0) {
      Bits region = seeds & -seeds;
      for (Bits before = 0; region != before && region != squares;) {
        before = region;
        region = (region | spread(region)) & squares;
        region |= (((region & runs) + runs) ^ runs) & squares;
      }
      visit(region);
      seeds &= ~region;
      squares &= ~region;
    }
  }

  /// Cuts up a figure that lies in the corner. Returns false if it is too high or too wide for
  /// that.
  bool cut_into_lines(Bits figure, Lines& lines) const {
    lines.height = row_of_[width_in_bits(figure) - 1] + 1U;
    if (lines.height > Lines::most) {
      return false;
    }
    Bits used = 0;
    for (unsigned row = 0; row < lines.height; ++row, figure = north(figure)) {
      used |= figure & first_row_;
      lines.rows[row] = static_cast<std::uint16_t>(figure & first_row_);
    }
    lines.width = width_in_bits(used);
    if (lines.width > Lines::most) {
      return false;
    }
    // The columns come from blocks of 8 by 8.
    lines.columns = {};
    for (unsigned top = 0; top < lines.height; top += 8) {
      for (unsigned left = 0; left < lines.width; left += 8) {
        std::uint64_t block = 0;
        for (unsigned row = std::min(top + 8, lines.height); row-- > top;) {
          block = (block << 8) | ((lines.rows[row] >> left) & 0xffU);
        }
        block = transposed(block);
        for (unsigned column = 0; column < 8; ++column) {
          lines.columns[left + column] |=
              static_cast<std::uint16_t>(((block >> (8 * column)) & 0xff) << top);
        }
      }
    }
    return true;
  }

  /// Moves a figure to the corner, and calls visit(image, is_turned) for some of its images. Every
  /// reflection of the figure gives the same images. So does every quarter turn, if the board fits
  /// in 8 by 8. The first layer must hold all the squares of the figure.
  template <std::size_t count, class Visit>
  void for_each_image(Layers<Bits, count> figure, Visit&& visit) const {
    assert(figure[0] != 0);
    const unsigned top = row_of_[lowest_bit(figure[0])];
    const unsigned height = row_of_[width_in_bits(figure[0]) - 1] - top + 1;
    Bits columns = figure[0] >> (top * stride_);
    // Every figure takes the same number of rounds, so that the processor predicts the end of the
    // loop.
    for (unsigned rows = 1; rows < rows_; rows *= 2) {
      columns |= columns >> (rows * stride_);
    }
    const unsigned left = lowest_bit(columns & first_row_);
    const unsigned width = width_in_bits(columns & first_row_) - left;
    figure = each(figure, [&](Bits layer) { return layer >> ((top * stride_) + left); });
    if constexpr (capacity == 64) {
      if (stride_ == 8) {
        // The figure is turned so that it is no higher than it is wide. Only a square figure is
        // tried both ways.
        const Layers<Bits, count> turned = each(figure, transposed);
        const bool turns = height > width;
        for_each_reflection_of_bytes(turns ? turned : figure, std::min(height, width),
                                     std::max(height, width), turns, visit);
        if (height == width) {
          for_each_reflection_of_bytes(turned, height, width, true, visit);
        }
        return;
      }
    }
    const auto half_turn = [shift = capacity - ((height - 1) * stride_) - width](Bits layer) {
      return reversed(layer) >> shift;
    };
    const auto mirror = each(figure, [&](Bits layer) { return mirrored(layer, height, width); });
    visit(figure, false);
    visit(each(figure, half_turn), false);
    visit(mirror, false);
    visit(each(mirror, half_turn), false);
  }

  /// The least image of a figure, with the colours either as they are or exchanged. The second
  /// layer holds Left's pieces, and exchanged(figure) puts Right's there.
  template <std::size_t count, class Exchange>
  [[nodiscard]] Alike<Layers<Bits, count>> least_image(const Layers<Bits, count>& figure,
                                                       Exchange&& exchanged) const {
    Alike<Layers<Bits, count>> least{{{~Bits{0}, ~Bits{0}}}};
    for_each_image(figure, [&](const Layers<Bits, count>& image, bool /*is_turned*/) {
      if (image[0] <= least.position[0]) {
        const Layers<Bits, count> other = exchanged(image);
        const bool negated = other[1] < image[1];
        if (const Layers<Bits, count>& lesser = negated ? other : image; lesser <= least.position) {
          least = {lesser, negated};
        }
      }
    });
    return least;
  }

  /// Reflects a board of 8 by 8 in its diagonal. That exchanges the two corners off the diagonal in
  /// each block of 2 by 2, then of 4 by 4, then of 8.
  [[nodiscard]] static std::uint64_t transposed(std::uint64_t layer) {
    const auto exchange = [&layer](std::uint64_t corners, unsigned distance) {
      const std::uint64_t difference = (layer ^ (layer >> distance)) & corners;
      layer ^= difference | (difference << distance);
    };
    exchange(0x00aa00aa00aa00aa, 7);
    exchange(0x0000cccc0000cccc, 14);
    exchange(0x00000000f0f0f0f0, 28);
    return layer;
  }

 private:
  template <std::size_t count, class Change>
  static Layers<Bits, count> each(Layers<Bits, count> figure, Change&& change) {
    for (Bits& layer : figure) {
      layer = change(layer);
    }
    return figure;
  }

  template <std::size_t count, class Visit>
  static void for_each_reflection_of_bytes(const Layers<Bits, count>& figure, unsigned height,
                                           unsigned width, bool is_turned, Visit&& visit) {
    const auto upside_down = [height](Bits layer) {
      return __builtin_bswap64(layer) >> (8 * (8 - height));
    };
    const auto half_turned =
        each(figure, [&](Bits layer) { return reversed(layer) >> (72 - (8 * height) - width); });
    visit(figure, is_turned);
    visit(each(figure, upside_down), is_turned);
    visit(half_turned, is_turned);
    visit(each(half_turned, upside_down), is_turned);
  }

  // Mirrors a layer either top to bottom or side to side, whichever takes less work.
  [[nodiscard]] Bits mirrored(Bits layer, unsigned height, unsigned width) const {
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

  unsigned rows_;
  unsigned columns_;
  unsigned stride_;
  Bits with_rows_;  // empty if one row fills the word, since so long a shift is not defined
  Bits first_column_ = 0;
  Bits last_column_ = 0;
  Bits first_row_ = 0;
  std::array<std::uint8_t, capacity> row_of_{};
};

/// Calls visit(square) for each square of the set, in ascending order.
template <class Bits, class Visit>
void for_each_square(Bits squares, Visit&& visit) {
  for (; squares != 0; squares &= squares - 1) {
    visit(squares & -squares);
  }
}

}  // namespace cgtseq
