#include "cgtseq/formula/scan.hpp"
#include "cgtseq/integer/print.hpp"
#include "cgtseq/runtime/budget.hpp"
#include "cgtseq/text/format.hpp"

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

/// Finds the first place whose value passes the test.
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
  void merge(std::uint64_t /*begin*/, std::uint64_t /*end*/) override {
    least_ = least_ ? least_ : found_;
  }

 private:
  std::optional<std::uint64_t>& least_;
  std::optional<std::uint64_t> found_;
};

std::shared_ptr<const Formula> as_formula(const Definition& definition) {
  return definition.formula ? definition.formula : compile(definition.info.id);
}

// The two sides of the first comparison that fails at n.
std::vector<Counterexample::Side> sides_at(const std::shared_ptr<const Formula>& formula,
                                           const Integer& n) {
  const auto value_of = [&](Formula::Place part) {
    return Evaluator(formula, part).from(n, 1).front();
  };
  std::vector<Counterexample::Side> sides;
  for (const Formula::Place comparison : formula->comparisons) {
    if (comparison == formula->comparisons.back() || value_of(comparison).is_zero()) {
      for (const Formula::Place side : formula->nodes[comparison].operands) {
        sides.push_back({std::string(formula->nodes[side].text), value_of(side).brief()});
      }
      break;
    }
  }
  return sides;
}

}  // namespace

std::optional<Counterexample> check(const Sequence& formula, const Range& range) {
  const Definition& definition = Cursor::of(formula).definition();
  const Budget::Scope scope(definition.budget.get());
  definition.require_in_domain(range.first);
  const std::shared_ptr<const Formula> compiled = as_formula(definition);
  std::optional<std::uint64_t> place;
  Scan scan(compiled, range.first, range.count);
  try {
    static_cast<void>(scan.extend([&] { return place.has_value(); },
                                  [&] { return std::make_unique<FirstFinder<IsZero>>(place); }));
  } catch (const Cancelled& stop) {
    const std::uint64_t passed = place.value_or(scan.places());
    if (passed == 0) {
      throw;
    }
    const std::string last = brief(range.first + (passed - 1));
    rethrow_with_progress(
        stop, formatted("there is no counterexample in {}..{}", brief(range.first), last), last);
  }
  if (!place) {
    return std::nullopt;
  }
  const Integer n = range.first + *place;
  return Counterexample{n, sides_at(compiled, n)};
}

FirstLarge first_large_term(const Definition& definition) {
  constexpr std::uint64_t most_terms = 10'000'000;
  constexpr std::uint64_t most_steps = 10'000'000;
  if (definition.is_zero_or_one) {
    return {1};
  }
  const Budget::Scope scope(definition.budget.get());
  std::optional<std::uint64_t> place;
  Scan scan(as_formula(definition), definition.info.offset, most_terms);
  try {
    static_cast<void>(scan.extend([&] { return place || scan.steps() > most_steps; },
                                  [&] { return std::make_unique<FirstFinder<IsLarge>>(place); }));
  } catch (const Cancelled&) {
    throw;
  } catch (const Error&) {
    return {std::nullopt, scan.places()};  // The terms end here, or are beyond reach.
  }
  return {place ? std::optional(*place + 1) : std::nullopt, scan.places()};
}

}  // namespace cgtseq
