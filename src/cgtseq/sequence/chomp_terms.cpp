// The sequences of Chomp. Each reads the results of a sweep, and sweeps again when it needs more.
#include <algorithm>
#include <numeric>

#include "cgtseq/rulesets/chomp/sweep.hpp"
#include "cgtseq/runtime/limits.hpp"
#include "cgtseq/sequence/game_terms.hpp"
#include "cgtseq/sequence/values.hpp"

namespace cgtseq {
namespace {

std::size_t chomp_size(const Integer& n, std::size_t most) {
  if (n > most) {
    limits::refuse("the bars are too large", most, "columns");
  }
  return n.low_word();
}

// A sweep cannot be resumed, so it goes ahead of what is needed if the budget allows.
ChompBounds next_sweep(const ChompBounds& needed, const ChompBounds& ahead) {
  return ahead.squares > needed.squares && can_afford_chomp_sweep(ahead) ? ahead : needed;
}

bool is_self_conjugate(std::span<const std::uint16_t> rows) {
  for (std::size_t i = 0; i < rows.size() && rows[i] > i; ++i) {
    if (std::ranges::count_if(rows, [i](std::size_t row) { return row > i; }) != rows[i]) {
      return false;
    }
  }
  return true;
}

/// Counts the bars of each size by their nim-values, or by their numbers of winning moves.
class ChompCensus {
 public:
  explicit ChompCensus(BarsWith property) : property_(property) {}

  std::span<const std::uint64_t> of_size(const Integer& n) {
    if (const std::size_t size = chomp_size(n, 250); size >= counts_.size()) {
      const std::size_t ahead = counts_.size() + 7;
      sweep(next_sweep({size, size, size}, {ahead, ahead, ahead}));
    }
    return counts_[n.low_word()];
  }

 private:
  void sweep(const ChompBounds& bounds) {
    std::vector counts(bounds.squares + 1, std::vector<std::uint64_t>(bounds.squares));
    counts[0] = counts_[0];
    sweep_chomp(bounds, [&](const SweptBar& bar) {
      if (property_ != BarsWith::nim_value_and_symmetry || is_self_conjugate(bar.rows)) {
        counts[bar.squares][property_ >= BarsWith::winning_moves ? bar.winning_moves
                                                                 : bar.nim_value] += bar.copies;
      }
    });
    counts_ = std::move(counts);
  }

  BarsWith property_;
  std::vector<std::vector<std::uint64_t>> counts_{{0, 1}};
};

class ChompCounts final : public Terms {
 public:
  ChompCounts(BarsWith property, unsigned number)
      : census_(property),
        number_(number),
        counts_more_(property == BarsWith::more_winning_moves) {}

  Signed term(const Integer& n) override {
    const std::span<const std::uint64_t> counts = census_.of_size(n);
    if (number_ >= counts.size()) {
      return 0;
    }
    return counts_more_ ? std::reduce(counts.begin() + number_ + 1, counts.end()) : counts[number_];
  }

 private:
  ChompCensus census_;
  unsigned number_;
  bool counts_more_;
};

class ChompTriangle final : public Terms {
 public:
  Signed term(const Integer& n) override {
    const auto [falling, rising] = antidiagonal_place(n - 1);
    return census_.of_size(falling + rising + 1)[rising.low_word()];
  }

 private:
  ChompCensus census_{BarsWith::nim_value};
};

class ChompSquares final : public Terms {
 public:
  Signed term(const Integer& n) override {
    if (const std::size_t side = chomp_size(n, 24); side >= values_.size()) {
      std::vector<unsigned> values(side + 1);
      sweep_chomp({side, side, side * side}, [&](const SweptBar& bar) {
        if (bar.rows.front() == bar.rows.size() && bar.rows.back() == bar.rows.size()) {
          values[bar.rows.size()] = bar.nim_value;
        }
      });
      values_ = std::move(values);
    }
    return values_[n.low_word()];
  }

 private:
  std::vector<unsigned> values_;
};

class ChompThreeRows final : public Terms {
 public:
  explicit ChompThreeRows(ThreeRowFact fact) : fact_(fact) {}

  // No fact about n is known before n columns have been swept. A sweep has at least four, so that
  // it skips no bar.
  Signed term(const Integer& n) override {
    const std::size_t index = chomp_size(n, 20'000);
    while (index >= terms_.size() || terms_[index] == unknown) {
      const std::size_t needed = std::max(index, columns_ + 4 + (columns_ / 16));
      const std::size_t ahead = std::min<std::size_t>(columns_ * 5 / 4, 20'000);
      sweep(next_sweep({3, chomp_size(needed, 20'000), 3 * needed}, {3, ahead, 3 * ahead}));
    }
    return terms_[index];
  }

 private:
  static constexpr std::uint64_t unknown = UINT64_MAX;

  void sweep(const ChompBounds& bounds) {
    std::vector<std::uint64_t> terms(bounds.columns + 1, unknown);
    std::uint64_t found = 0;
    terms[0] = fact_ == ThreeRowFact::losing_bars ? 0 : unknown;
    sweep_chomp(bounds, [&](const SweptBar& bar) {
      std::array<std::size_t, 3> rows{};
      std::ranges::copy(bar.rows, rows.begin());
      const auto [p, q, r] = rows;
      const bool loses = bar.nim_value == 0;
      if (fact_ == ThreeRowFact::rectangle && p == r) {
        terms[p] = bar.nim_value;
      } else if (fact_ == ThreeRowFact::losing_bars) {
        terms[p] = found += loses ? 1 : 0;
      } else if (fact_ == ThreeRowFact::losing_top && loses && q == r) {
        terms[q] = p;
      } else if (fact_ >= ThreeRowFact::twin_length && loses && p == q && r != 0) {
        terms[found++] = fact_ == ThreeRowFact::twin_length ? p : r;
      }
    });
    terms_ = std::move(terms);
    columns_ = bounds.columns;
  }

  ThreeRowFact fact_;
  std::size_t columns_ = 0;
  std::vector<std::uint64_t> terms_;
};

}  // namespace

std::unique_ptr<Terms> chomp_counts(BarsWith property, unsigned number) {
  return std::make_unique<ChompCounts>(property, number);
}
std::unique_ptr<Terms> chomp_triangle() { return std::make_unique<ChompTriangle>(); }
std::unique_ptr<Terms> chomp_squares() { return std::make_unique<ChompSquares>(); }
std::unique_ptr<Terms> chomp_three_rows(ThreeRowFact fact) {
  return std::make_unique<ChompThreeRows>(fact);
}

}  // namespace cgtseq
