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

  std::partial_ordering compare_in_table(const Integer& n) {
    const auto [falling, rising] = antidiagonal_place(n);
    return valuer_->engine.compare(valuer_->codes.value_of(falling),
                                   valuer_->codes.value_of(rising));
  }

  Integer born_by_day(const Integer& day) {
    return canonical().count_below_power(2 * least_code_of_height(day).low_word());
  }

 private:
  std::unique_ptr<Valuer> valuer_;
  std::unique_ptr<CanonicalCodes> canonical_;
};

using Formula = Integer (*)(Workbench&, const Integer&);

class FormulaTerms final : public Terms {
 public:
  explicit FormulaTerms(Formula formula) : formula_(formula) {}

  Signed term(const Integer& n) override {
    const Meter::Call call(bench_.start_term());
    return formula_(bench_, n);
  }

 private:
  Formula formula_;

  Workbench bench_;
};

std::unique_ptr<Terms> terms_of(Formula formula) { return std::make_unique<FormulaTerms>(formula); }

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
  return terms_of([](Workbench& bench, const Integer& n) -> Integer {
    return bench.compare_in_table(n) >= 0 ? 1 : 0;
  });
}

std::unique_ptr<Terms> equality_table() {
  return terms_of([](Workbench& bench, const Integer& n) -> Integer {
    return bench.compare_in_table(n) == 0 ? 1 : 0;
  });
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
