// Toggle on a grid. A move picks a lit square, and flips it and its neighbours. It is allowed only
// if it leaves fewer squares lit.
#pragma once

#include <algorithm>
#include <vector>

#include "cgtseq/runtime/bits.hpp"

namespace cgtseq {

class Toggle {
 public:
  /// The lit squares, row after row.
  using Position = std::uint64_t;
  static constexpr bool is_thread_safe = true;
  static constexpr unsigned most_squares = 63;

  Toggle(unsigned rows, unsigned columns) : squares_(rows * columns), columns_(columns) {
    for (unsigned square = 0; square < squares_; ++square) {
      const Position own = bit(square);
      flipped_.push_back(all_lit() & (own | (own << columns) | (own >> columns) |
                                      (square % columns != 0 ? own >> 1 : 0) |
                                      ((square + 1) % columns != 0 ? own << 1 : 0)));
    }
  }

  [[nodiscard]] Position all_lit() const { return bit(squares_) - 1; }

  void options(Position lit, auto&& add) const {
    const int before = size(lit);
    for_each_bit(lit, 0, [&](std::uint64_t square) {
      if (size(lit ^ flipped_[square]) < before) {
        add(lit ^ flipped_[square]);
      }
    });
  }

  [[nodiscard]] Position normal(Position lit) const {
    Position upside_down = 0;
    for (unsigned first = 0; first < squares_; first += columns_) {
      upside_down = (upside_down << columns_) | ((lit >> first) % bit(columns_));
    }
    const auto turned = [this](Position squares) { return reversed(squares) >> (64 - squares_); };
    return std::min({lit, upside_down, turned(lit), turned(upside_down)});
  }

  static int size(Position lit) { return count_bits(lit); }

 private:
  unsigned squares_;
  unsigned columns_;
  std::vector<Position> flipped_;
};

}  // namespace cgtseq
