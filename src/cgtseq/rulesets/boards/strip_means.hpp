// A lower bound on the mean value of a Domineering position.
//
// Left may promise not to play across some of the lines between rows. That takes nothing from
// Right, whose dominoes lie within rows, so the position is at least the sum of the strips between
// those lines. Means add up, and a strip of one or two rows is small enough to value. The bound is
// the best that any such cutting gives. The same bound on the columns serves Right.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "cgtseq/rulesets/boards/band_means.hpp"

namespace cgtseq {

/// The best cuttings of the rows above and below each line. They give the bound for a position,
/// and with a few more steps that for each of its options.
class Cutting {
 public:
  /// Bit c is set if the square in column c is empty.
  using Row = std::uint16_t;

  Cutting(BandMeans& means, std::span<const Row> rows) : means_(means), end_(rows.size() + 1) {
    std::ranges::copy(rows, rows_.begin() + 1);
    for (std::size_t i = 1; i < end_; ++i) {
      // Two squares that Right cannot reach, one above the other, are cut out as a free move.
      if (const Row safe = lone(rows_[i]) & lone(rows_[i + 1]); safe != 0) {
        for (Row rest = safe; rest != 0; rest &= rest - 1) {
          safe_moves_ += unit;
        }
        safe_[i] |= safe;
        safe_[i + 1] = safe;
        rows_[i] ^= safe;
        rows_[i + 1] ^= safe;
      }
      alone_[i] = means.of_strip(0, rows_[i]);
      with_upper_[i] = means.of_strip(rows_[i - 1], rows_[i]);
      above_[i + 1] = std::max(above_[i] + alone_[i], above_[i - 1] + with_upper_[i]);
    }
  }

  [[nodiscard]] double bound() const { return in_moves(above_[end_]); }

  /// This must be called before either of the next two.
  void look_from_below() {
    with_upper_[end_] = alone_[end_ - 1];
    for (std::size_t i = end_ - 1; i > 0; --i) {
      below_[i - 1] = std::max(below_[i] + alone_[i], below_[i + 1] + with_upper_[i + 1]);
    }
  }

  /// The bound after Right has covered these squares of a row.
  [[nodiscard]] double after_flat(std::size_t row, Row squares) const {
    const std::size_t i = row + 1;
    const Row left = rows_[i] ^ squares;
    return in_moves(std::max(down_to(i, left) + below_[i],
                             above_[i] + means_.of_strip(left, rows_[i + 1]) + below_[i + 1]));
  }

  /// The bound after Left has covered this square of a row and of the next.
  [[nodiscard]] double after_upright(std::size_t row, Row square) const {
    const std::size_t i = row + 1;
    const auto upper = static_cast<Row>(rows_[i] & ~square);
    const auto lower = static_cast<Row>(rows_[i + 1] & ~square);
    const std::int32_t up_to_lower = std::max(below_[i + 1] + means_.of_strip(0, lower),
                                              below_[i + 2] + means_.of_strip(lower, rows_[i + 2]));
    const std::int32_t spoilt =
        ((safe_[i] & square) != 0 ? unit : 0) + ((safe_[i + 1] & square) != 0 ? unit : 0);
    return in_moves(std::max(down_to(i, upper) + up_to_lower,
                             above_[i] + means_.of_strip(upper, lower) + below_[i + 1]) -
                    spoilt);
  }

 private:
  static constexpr std::size_t most_rows = 16;
  static constexpr std::int32_t unit = BandMeans::unit;

  static Row lone(Row row) { return static_cast<Row>(row & ~(row << 1) & ~(row >> 1)); }

  // The best cutting that ends below row i, if that row is changed to this.
  [[nodiscard]] std::int32_t down_to(std::size_t i, Row changed) const {
    return std::max(above_[i] + means_.of_strip(0, changed),
                    above_[i - 1] + means_.of_strip(rows_[i - 1], changed));
  }
  [[nodiscard]] double in_moves(std::int32_t strips) const {
    return static_cast<double>(safe_moves_ + strips) / unit;
  }

  // Rows are numbered from 1, and have an empty row on each side.
  template <class Item>
  using ByRow = std::array<Item, most_rows + 3>;

  BandMeans& means_;
  std::size_t end_;
  std::int32_t safe_moves_ = 0;
  ByRow<Row> rows_{};
  ByRow<Row> safe_{};
  ByRow<std::int32_t> alone_{};
  ByRow<std::int32_t> with_upper_{};
  ByRow<std::int32_t> above_{};
  ByRow<std::int32_t> below_{};
};

}  // namespace cgtseq
