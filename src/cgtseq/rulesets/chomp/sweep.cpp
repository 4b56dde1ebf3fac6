// A move makes a bar lexicographically smaller, so in that order each bar comes after its options.
//
// The values lie in one array, ordered by the number of squares and then lexicographically. The
// index of a bar is a sum with one term for each row: the number of ways to fill that row and those
// below with as many squares as they have now, but with a shorter first row.
//
// A move keeps the rows above some row, which we call the head, and changes the rest, the tail. The
// head's terms depend only on the size of the tail, and are tabulated when the head is made. Going
// up a column of the bar adds one row to the tail. So each move takes constant time.
#include "cgtseq/rulesets/chomp/sweep.hpp"

#include <algorithm>
#include <cassert>
#include <vector>

#include "cgtseq/runtime/bits.hpp"
#include "cgtseq/runtime/meter.hpp"
#include "cgtseq/runtime/slot_array.hpp"

namespace cgtseq {
namespace {

bool is_square(const ChompBounds& bounds) { return bounds.rows == bounds.columns; }

/// How many partitions of each size fit in each box. A count stops growing once it is hopeless.
class BoxCounts {
 public:
  explicit BoxCounts(const ChompBounds& bounds) : bounds_(bounds) {
    memory_.hold(bytes_for(bounds));
    counts_.resize(bytes_for(bounds) / sizeof(std::uint64_t));
    for (std::size_t rows = 0; rows <= bounds.rows; ++rows) {
      for (std::size_t columns = 0; columns <= bounds.columns; ++columns) {
        poll_cancelled();
        counts_[place(rows, columns, 0)] = 1;
        for (std::size_t size = 1; rows != 0 && columns != 0 && size <= bounds.squares; ++size) {
          const std::uint64_t full = size >= columns ? of(rows - 1, columns, size - columns) : 0;
          counts_[place(rows, columns, size)] =
              std::min(of(rows, columns - 1, size) + full, bit(46));
        }
      }
    }
  }

  [[nodiscard]] static std::uint64_t bytes_for(const ChompBounds& bounds) {
    return (bounds.rows + 1) * (bounds.columns + 1) * (bounds.squares + 1) * sizeof(std::uint64_t);
  }
  [[nodiscard]] std::uint64_t of(std::size_t rows, std::size_t columns, std::size_t size) const {
    return counts_[place(rows, columns, size)];
  }
  [[nodiscard]] std::uint64_t bars_below(std::size_t squares) const {
    std::uint64_t bars = 0;
    for (std::size_t size = 0; size < squares; ++size) {
      bars += of(bounds_.rows, bounds_.columns, size);
    }
    return bars;
  }
  [[nodiscard]] std::uint64_t bars() const { return bars_below(bounds_.squares + 1); }
  [[nodiscard]] std::uint64_t steps() const {
    Wide moves = 0;
    for (std::size_t size = 0; size <= bounds_.squares; ++size) {
      moves += Wide{size} * of(bounds_.rows, bounds_.columns, size);
    }
    return static_cast<std::uint64_t>(
        std::min<Wide>(moves / (is_square(bounds_) ? 14 : 7), bit(62)));
  }

 private:
  [[nodiscard]] std::size_t place(std::size_t rows, std::size_t columns, std::size_t size) const {
    return (((columns * (bounds_.rows + 1)) + rows) * (bounds_.squares + 1)) + size;
  }

  ChompBounds bounds_;
  Lease memory_;
  std::vector<std::uint64_t> counts_;
};

// A nim-value is at most the number of moves, which is less than the number of squares.
std::size_t bytes_of_value(const ChompBounds& bounds) { return bounds.squares <= 256 ? 1 : 2; }

template <class Value>
class ChompSweep {
 public:
  ChompSweep(const ChompBounds& bounds, const BoxCounts& counts,
             const std::function<void(const SweptBar&)>& visit)
      : bounds_(bounds),
        counts_(counts),
        visit_(visit),
        values_(counts.bars()),
        heads_((bounds.rows + 1) * (bounds.squares + 1)),
        rows_(bounds.rows),
        fetched_(bounds.squares),
        seen_(bounds.squares) {
    for (std::size_t size = 0; size <= bounds.squares; ++size) {
      heads_[size] = counts.bars_below(size);
    }
  }

  /// Visits every bar that has more rows below the first `row`, which hold this many squares.
  void extend(std::size_t row, std::size_t squares) {
    const std::size_t room = bounds_.squares - squares;
    const std::size_t longest =
        std::min<std::size_t>(room, row == 0 ? bounds_.columns : rows_[row - 1]);
    for (std::size_t length = 1; length <= longest; ++length) {
      rows_[row] = static_cast<std::uint16_t>(length);
      const std::size_t largest_tail = std::min(room - length, (bounds_.rows - row - 1) * length);
      for (std::size_t tail = 0; tail <= largest_tail; ++tail) {
        head(row + 1, tail) = head(row, tail + length) + term(row, length, tail + length);
      }
      if (is_square(bounds_) && row + 1 < rows_[0]) {
        values_[head(row + 1, 0)] = values_[index_of_mirror(row + 1, squares + length)];
      } else {
        solve(row + 1, squares + length);
      }
      if (largest_tail != 0) {
        extend(row + 1, squares + length);
      }
    }
  }

 private:
  std::uint64_t& head(std::size_t rows, std::size_t tail) {
    return heads_[(rows * (bounds_.squares + 1)) + tail];
  }
  [[nodiscard]] std::uint64_t term(std::size_t row, std::size_t length, std::size_t tail) const {
    return counts_.of(bounds_.rows - row, length - 1, tail);
  }

  // The mirror image of a wide bar has a shorter first row, so it has been solved.
  std::uint64_t index_of_mirror(std::size_t height, std::size_t squares) {
    std::uint64_t index = head(0, squares);
    for (std::size_t column = 0; height > 1; ++column) {
      index += term(column, height, squares);
      squares -= height;
      while (height != 0 && rows_[height - 1] <= column + 1) {
        --height;
      }
    }
    return index;
  }

  void solve(std::size_t height, std::size_t squares) {
    // The values are fetched before any is counted, so that the loads do not wait for one another.
    std::uint16_t* fetched = fetched_.data();
    for (std::size_t row = 1; row < height; ++row) {
      *fetched++ = values_[head(row, 0)];
    }
    std::size_t long_rows = height;
    std::size_t short_squares = 0;
    std::uint64_t short_terms = 0;
    for (std::size_t kept = 1; kept < rows_[0]; ++kept) {
      while (rows_[long_rows - 1] <= kept) {
        short_squares += rows_[--long_rows];
        short_terms += term(long_rows, rows_[long_rows], short_squares);
      }
      std::size_t tail = short_squares;
      std::uint64_t terms = short_terms;
      for (std::size_t row = long_rows; row-- > 0;) {
        tail += kept;
        terms += term(row, kept, tail);
        *fetched++ = values_[head(row, tail) + terms];
      }
    }
    const std::span<const std::uint16_t> options(fetched_.data(), fetched);
    std::fill_n(seen_.begin(), squares, 0);
    for (const std::uint16_t option : options) {
      seen_[option] = 1;
    }
    const auto value = static_cast<unsigned>(std::ranges::find(seen_, 0) - seen_.begin());
    assert(value < squares);
    values_[head(height, 0)] = static_cast<Value>(value);
    meter_.spend(squares / 14);
    poll_cancelled();
    visit_({std::span(rows_).first(height), squares, value,
            static_cast<unsigned>(std::ranges::count(options, 0)),
            is_square(bounds_) && height > rows_[0] ? 2U : 1U});
  }

  ChompBounds bounds_;
  const BoxCounts& counts_;
  const std::function<void(const SweptBar&)>& visit_;
  Meter meter_;
  SlotArray<Value> values_;
  std::vector<std::uint64_t> heads_;
  std::vector<std::uint16_t> rows_;
  std::vector<std::uint16_t> fetched_;
  std::vector<std::uint16_t> seen_;
};

}  // namespace

bool can_afford_chomp_sweep(const ChompBounds& bounds) {
  if (BoxCounts::bytes_for(bounds) > Budget::bytes_left() / 2) {
    return false;
  }
  const BoxCounts counts(bounds);
  return counts.steps() <= Budget::most_steps() &&
         counts.bars() * bytes_of_value(bounds) <= Budget::bytes_left();
}

void sweep_chomp(const ChompBounds& bounds, const std::function<void(const SweptBar&)>& visit) {
  assert(bounds.squares < UINT16_MAX && bounds.rows != 0);
  const BoxCounts counts(bounds);
  if (counts.steps() > Budget::most_steps()) {
    Budget::refuse_steps("", counts.steps());
  }
  Lease memory;
  memory.hold(counts.bars() * bytes_of_value(bounds));
  if (bytes_of_value(bounds) == 1) {
    ChompSweep<std::uint8_t>(bounds, counts, visit).extend(0, 0);
  } else {
    ChompSweep<std::uint16_t>(bounds, counts, visit).extend(0, 0);
  }
}

}  // namespace cgtseq
