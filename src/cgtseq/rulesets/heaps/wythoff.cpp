// G(x, y) is the least value that is not earlier in its row, its column or its diagonal. The table
// is symmetric, so only x <= y is found, a column at a time, and each line keeps its values as
// bits.
//
// Two bounds keep a strip of few rows cheap. G(x, y) <= x + y, by induction. And G(x, y) >= y - 2x:
// if it is g, then at most g earlier cells of row x are smaller, and each of the others sees a g in
// a lower row, where one g is seen by at most two of them.
#include "cgtseq/rulesets/heaps/wythoff.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <vector>

#include "cgtseq/integer/print.hpp"
#include "cgtseq/rulesets/heaps/growing_array.hpp"
#include "cgtseq/runtime/bits.hpp"
#include "cgtseq/runtime/budget.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

// A cell holds G(x, y) - (y - 2x), which is at most 3x, in 16 bits.
constexpr std::uint64_t most_rows = 20'000;

// This many columns are computed together, a row at a time, so that their lines stay in the cache.
constexpr std::size_t band = 16;

/// The set of values in one row, column or diagonal, as bits. Low words that are never asked about
/// are not stored.
class Line {
 public:
  /// This many words are read at once.
  static constexpr std::size_t stride = 4;

  void restart(std::uint64_t least_value) {
    first_word_ = open_word_ = least_value / 64;
    words_.clear();
  }
  void make_room(std::uint64_t largest_value) {
    words_.resize(
        std::max<std::size_t>(words_.size(), (largest_value / 64) + stride + 1 - first_word_));
  }
  /// The first word in which some bit is still clear.
  [[nodiscard]] std::size_t open_word() const { return open_word_; }
  [[nodiscard]] const std::uint64_t* words_from(std::size_t i) const {
    return &words_[i - first_word_];
  }
  void add(std::uint64_t value) {
    words_[(value / 64) - first_word_] |= bit(value % 64);
    while (*words_from(open_word_) == UINT64_MAX) {
      ++open_word_;
    }
  }

 private:
  std::size_t first_word_ = 0;
  std::size_t open_word_ = 0;
  std::vector<std::uint64_t> words_;
};

// Finds the least value that none of the three lines has, and adds it to all of them. It is known
// to be at least `least`.
std::uint64_t take_mex(Line& a, Line& b, Line& c, std::uint64_t least) {
  const std::size_t first =
      std::max<std::size_t>({a.open_word(), b.open_word(), c.open_word(), least / 64});
  const auto taken = [x = a.words_from(first), y = b.words_from(first),
                      z = c.words_from(first)](std::size_t i) { return x[i] | y[i] | z[i]; };
  std::size_t i = 0;
  while ((taken(i) & taken(i + 1) & taken(i + 2) & taken(i + 3)) == UINT64_MAX) {
    i += Line::stride;
  }
  while (taken(i) == UINT64_MAX) {
    ++i;
  }
  const std::uint64_t value = (64 * (first + i)) + lowest_bit(~taken(i));
  a.add(value);
  b.add(value);
  c.add(value);
  return value;
}

std::uint64_t less_or_zero(std::uint64_t a, std::uint64_t b) { return a - std::min(a, b); }

// The number of cells in the columns before y.
std::uint64_t cells_before(std::uint64_t rows, std::uint64_t y) {
  const std::uint64_t triangle = std::min(rows, y);
  return (triangle * (triangle + 1) / 2) + ((y - triangle) * rows);
}

std::uint64_t steps_of_strip(std::uint64_t rows, std::uint64_t columns) {
  return cells_before(rows, columns) * (1 + (std::min(rows, columns) / 2500));
}

// With the lines, a cell takes under four bytes.
std::uint64_t bytes_of_strip(std::uint64_t rows, std::uint64_t columns) {
  return 4 * cells_before(rows, columns);
}

}  // namespace

class WythoffTable::Strip {
 public:
  explicit Strip(std::size_t rows) : rows_(rows), diagonals_(std::bit_ceil(rows + band + 1)) {}

  [[nodiscard]] std::size_t rows() const { return rows_.size(); }
  [[nodiscard]] std::size_t columns() const { return columns_; }
  [[nodiscard]] std::uint64_t value(std::uint64_t x, std::uint64_t y) const {
    return cells_[cells_before(rows(), y) + x] + y - (2 * x);
  }

  void extend(std::size_t columns) {
    cells_.reserve(std::bit_ceil(cells_before(rows(), columns + band)));
    for (; columns_ < columns; columns_ += band) {
      poll_cancelled();
      if (std::min(columns_, rows()) >= 256) {
        report_progress(Progress::Unit::heaps, columns_, columns);
      }
      add_band(columns_, columns_ + band);
    }
  }

 private:
  // By symmetry, a column that reaches the main diagonal goes on as a row.
  Line& column(std::size_t y) { return y < rows() ? rows_[y] : short_columns_[y % band]; }
  Line& diagonal(std::size_t d) { return diagonals_[d & (diagonals_.size() - 1)]; }

  void add_band(std::size_t first, std::size_t end) {
    const std::size_t height = std::min(end, rows());
    std::array<std::uint16_t*, band> cells{};
    for (std::size_t y = first; y < end; ++y) {
      column(y).restart(less_or_zero(y, 2 * rows()));
      column(y).make_room(end + height);
      diagonal(y).restart(less_or_zero(y, rows()));
      cells[y % band] = &cells_[cells_before(rows(), y)];
    }
    for (std::size_t d = less_or_zero(first, height); d < end; ++d) {
      diagonal(d).make_room(std::min(end + height, d + (2 * height)));
    }
    for (std::size_t x = 0; x < height; ++x) {
      rows_[x].make_room(x + end);
      for (std::size_t y = std::max(first, x); y < end; ++y) {
        const std::uint64_t value =
            take_mex(rows_[x], column(y), diagonal(y - x), less_or_zero(y, 2 * x));
        assert(value <= x + y && value + (2 * x) >= y);
        cells[y % band][x] = static_cast<std::uint16_t>(value + (2 * x) - y);
      }
    }
  }

  std::vector<Line> rows_;
  std::vector<Line> diagonals_;  // those that meet the band, in a ring
  std::array<Line, band> short_columns_;
  GrowingArray<std::uint16_t> cells_;
  std::size_t columns_ = 0;
};

WythoffTable::WythoffTable() = default;
WythoffTable::~WythoffTable() = default;

std::uint64_t WythoffTable::value(const Integer& first, const Integer& second) {
  const auto [low, high] = std::minmax(first, second);
  if (low >= most_rows || high >= bit(40)) {
    limits::refuse_as(formatted("heaps {} and {} are beyond reach: the smaller must be below {}, "
                                "and the larger below 2^40",
                                brief(low), brief(high), most_rows),
                      std::to_string(low >= most_rows ? most_rows : bit(40)), Cause::beyond_reach);
  }
  const std::uint64_t x = low.low_word();
  const std::uint64_t y = high.low_word();
  const std::unique_lock lock = lock_or_cancel(mutex_);
  if (!strip_ || x >= strip_->rows() || y >= strip_->columns()) {
    const std::uint64_t room = memory_.held() + Budget::bytes_left();
    const auto fits = [&](std::uint64_t rows) {
      return steps_of_strip(rows, y + 1) <= Budget::most_steps() &&
             bytes_of_strip(rows, y + 1) <= room;
    };
    if (steps_of_strip(x + 1, y + 1) > Budget::most_steps()) {
      Budget::refuse_steps("", steps_of_strip(x + 1, y + 1));
    }
    if (!fits(x + 1)) {
      Budget::refuse_memory("", bytes_of_strip(x + 1, y + 1) - memory_.held());
    }
    // A strip cannot gain rows, so it has some to spare. Rows below the last column cost nothing.
    if (!strip_ || x >= strip_->rows() || !fits(strip_->rows())) {
      const std::uint64_t ample =
          x >= 64 && y < 2 * x ? most_rows : std::min((2 * x) + 1, most_rows);
      strip_.reset();
      memory_.clear();
      strip_ = std::make_unique<Strip>(fits(ample) ? ample : x + 1);
    }
    memory_.grow_to(bytes_of_strip(strip_->rows(), y + 1));
    try {
      strip_->extend(y + 1);
    } catch (const std::bad_alloc&) {
      strip_.reset();  // A band may be half made.
      throw;
    }
  }
  return strip_->value(x, y);
}

}  // namespace cgtseq
