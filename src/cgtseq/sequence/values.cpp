#include "cgtseq/sequence/values.hpp"

#include <cmath>

#include "cgtseq/runtime/limits.hpp"
#include "cgtseq/sequence/canonical_codes.hpp"

namespace cgtseq {
namespace {

/// The tools of these sequences, each made when first used.
class Workbench {
 public:
  CanonicalCodes& canonical() {
    if (!canonical_) {
      canonical_ = std::make_unique<CanonicalCodes>();
    }
    return *canonical_;
  }

  /// Keeps a long range from filling the memory.
  Meter& start_term() {
    if (!valuer_ || valuer_->engine.bytes() > 1'000'000) {
      valuer_.reset();
      valuer_ = std::make_unique<Valuer>();
    }
    return valuer_->engine.meter();
  }

  Integer least_equal_code(const Integer& n) {
    return valuer_->codes.code_of(valuer_->codes.value_of(n));
  }

  std::partial_ordering compare_games(const Integer& a, const Integer& b) {
    return valuer_->engine.compare(valuer_->codes.value_of(a), valuer_->codes.value_of(b));
  }

  Integer born_by_day(const Integer& day) {
    return canonical().count_below_power(2 * least_code_of_height(day).low_word());
  }

 private:
  std::unique_ptr<Valuer> valuer_;
  std::unique_ptr<CanonicalCodes> canonical_;
};

using TermFunction = Integer (*)(Workbench&, const Integer&);

class WorkbenchTerms final : public Terms {
 public:
  explicit WorkbenchTerms(TermFunction function) : function_(function) {}

  Signed term(const Integer& n) override {
    const Meter::Call call(bench_.start_term());
    return function_(bench_, n);
  }

 private:
  TermFunction function_;

  Workbench bench_;
};

/// A table of comparisons between games, read by antidiagonals. A term is 1 if the test holds.
class ComparisonTerms final : public Terms {
 public:
  explicit ComparisonTerms(bool (*test)(std::partial_ordering)) : test_(test) {}

  Signed term(const Integer& n) override {
    const auto [falling, rising] = antidiagonal_place(n);
    return entry(falling, rising);
  }

  // A run stays within one antidiagonal, so it finds its place in the table only once.
  Run run(const Integer& n, std::uint64_t wanted) override {
    if (!n.is_word()) {
      return Terms::run(n, wanted);
    }
    const auto [falling, rising] = antidiagonal_place(n);
    const auto count = std::min<std::uint64_t>({wanted, falling.low_word() + 1, entries_.size()});
    for (std::uint64_t i = 0; i < count; ++i) {
      entries_[i] = entry(falling.low_word() - i, rising.low_word() + i);
    }
    return {0, std::span(entries_).first(count)};
  }

 private:
  std::uint16_t entry(const Integer& a, const Integer& b) {
    const Meter::Call call(bench_.start_term());
    return test_(bench_.compare_games(a, b)) ? 1 : 0;
  }

  bool (*test_)(std::partial_ordering);
  Workbench bench_;
  std::array<std::uint16_t, 256> entries_{};
};

std::unique_ptr<Terms> terms_of(TermFunction function) {
  return std::make_unique<WorkbenchTerms>(function);
}

}  // namespace

AntidiagonalPlace antidiagonal_place(const Integer& n) {
  if (bit_length(n) > bit(24)) {
    limits::refuse_as("the index is beyond reach: a table is read below n = 2^2^24", "2^2^24",
                      Cause::beyond_reach);
  }
  // Below 2^48, a double holds 8n + 1 exactly, and its root never rounds up to an integer.
  if (n < bit(48)) {
    const auto root =
        static_cast<std::uint64_t>(std::sqrt(static_cast<double>((8 * n.low_word()) + 1)));
    const std::uint64_t diagonal = (root - 1) / 2;
    const std::uint64_t rising = n.low_word() - (diagonal * (diagonal + 1) / 2);
    return {diagonal - rising, rising};
  }
  const mpz_class index = n.to_mpz();
  const mpz_class diagonal = (sqrt((8 * index) + 1) - 1) / 2;
  const mpz_class rising = index - (diagonal * (diagonal + 1) / 2);
  return {mpz_class(diagonal - rising), rising};
}

Integer least_code_of_height(const Integer& height) {
  Integer code = 0;
  for (std::uint64_t level = 0; level < height.low_word(); ++level) {
    code = from_options({{code, Side::left}});
  }
  return code;
}

std::unique_ptr<Terms> order_table() {
  return std::make_unique<ComparisonTerms>([](std::partial_ordering order) { return order >= 0; });
}

std::unique_ptr<Terms> equality_table() {
  return std::make_unique<ComparisonTerms>([](std::partial_ordering order) { return order == 0; });
}

std::unique_ptr<Terms> least_equal_codes() {
  return terms_of([](Workbench& bench, const Integer& n) { return bench.least_equal_code(n); });
}

std::unique_ptr<Terms> canonical_codes() {
  return terms_of(
      [](Workbench& bench, const Integer& n) { return bench.canonical().code(n.low_word()); });
}

std::unique_ptr<Terms> canonical_indices() {
  return terms_of([](Workbench& bench, const Integer& n) -> Integer {
    return bench.least_equal_code(n) == n ? bench.canonical().index_of_code(n) : 0;
  });
}

std::unique_ptr<Terms> canonical_counts() {
  return terms_of([](Workbench& bench, const Integer& n) -> Integer {
    return bench.canonical().count_below_power(n.low_word());
  });
}

std::unique_ptr<Terms> negation_indices() {
  return terms_of([](Workbench& bench, const Integer& n) -> Integer {
    return bench.canonical().index_of_code(negation(bench.canonical().code(n.low_word())));
  });
}

std::unique_ptr<Terms> values_born_by_day() {
  return terms_of([](Workbench& bench, const Integer& n) { return bench.born_by_day(n); });
}

std::unique_ptr<Terms> values_born_on_day() {
  return terms_of([](Workbench& bench, const Integer& n) {
    return bench.born_by_day(n) - (n == 0 ? 0 : bench.born_by_day(n - 1));
  });
}

}  // namespace cgtseq
