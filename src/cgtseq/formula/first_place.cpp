#include "cgtseq/formula/first_place.hpp"

#include <algorithm>

#include "cgtseq/formula/scan.hpp"
#include "cgtseq/integer/print.hpp"
#include "cgtseq/runtime/budget.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

struct IsZero {
  static bool of_word(std::int64_t word) { return word == 0; }
  static bool of_any(std::span<const std::int64_t> words) { return count_zeros(words) != 0; }
  static bool of(const Rational& value) { return value.is_zero(); }
};

struct IsLarge {
  static bool of_word(std::int64_t word) { return word > 1 || word < -1; }
  static bool of_any(std::span<const std::int64_t> words) {
    return std::ranges::any_of(words, of_word);
  }
  static bool of(const Rational& value) { return value.integer().magnitude() > 1; }
};

/// Finds the first index whose value passes the test.
template <class Test>
class FirstFinder final : public Gatherer {
 public:
  explicit FirstFinder(std::optional<std::uint64_t>& least) : least_(least) {}

  void clear() override { found_.reset(); }
  void add(std::uint64_t place, const Values& values) override {
    if (!found_ && (values.words.empty() ? Test::of(values.single) : Test::of_any(values.words))) {
      found_ =
          place + static_cast<std::uint64_t>(std::ranges::find_if(values.words, Test::of_word) -
                                             values.words.begin());
    }
  }
  [[nodiscard]] bool has_enough() const override { return found_.has_value(); }
  void merge(std::uint64_t /*begin*/, std::uint64_t /*end*/) override {
    least_ = least_ ? least_ : found_;
  }

 private:
  std::optional<std::uint64_t>& least_;
  std::optional<std::uint64_t> found_;
};

}  // namespace

std::shared_ptr<const Formula> as_formula(const Definition& definition) {
  return definition.formula ? definition.formula : compile(definition.info.id);
}

std::optional<Integer> first_zero(const std::shared_ptr<const Formula>& formula,
                                  const Range& range) {
  std::optional<std::uint64_t> place;
  Scan scan(formula, range.first, range.count);
  try {
    static_cast<void>(scan.extend([&] { return place.has_value(); },
                                  [&] { return std::make_unique<FirstFinder<IsZero>>(place); }));
  } catch (const Error& stop) {
    // In two variables, only the values of n that are finished are reported.
    const std::uint64_t done = scan.places() / (formula->pairing ? formula->pairing->width : 1);
    if (!place && done == 0) {
      throw;
    }
    if (!place) {
      const Integer& first = formula->pairing ? formula->pairing->first_n : range.first;
      const std::string last = brief(first + (done - 1));
      stop.rethrow_after(formatted("there is no counterexample in {}..{}", brief(first), last),
                         last);
    }
  }
  return place ? std::optional(range.first + *place) : std::nullopt;
}

FirstLarge first_large_term(const Definition& definition, std::uint64_t small_terms) {
  constexpr std::uint64_t most_terms = 10'000'000;
  constexpr std::uint64_t most_steps = 10'000'000;
  if (definition.is_zero_or_one) {
    return {1};
  }
  const Budget::Scope scope(definition.budget.get());
  std::optional<std::uint64_t> place;
  Scan scan(as_formula(definition), Integer(definition.info.offset) + small_terms, most_terms);
  try {
    // One term may take a whole budget, so the steps alone do not keep the search short.
    finishes_within(std::chrono::milliseconds(300), [&] {
      static_cast<void>(scan.extend([&] { return place || scan.steps() > most_steps; },
                                    [&] { return std::make_unique<FirstFinder<IsLarge>>(place); }));
    });
  } catch (const Cancelled&) {
    throw;
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch): the terms end, or are beyond reach
  }
  return {place ? std::optional(small_terms + *place + 1) : std::nullopt,
          small_terms + scan.places()};
}

}  // namespace cgtseq
