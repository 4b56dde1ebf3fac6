// Testing a conjecture over a range.
#include "cgtseq/api/sequence_access.hpp"
#include "cgtseq/formula/evaluator.hpp"
#include "cgtseq/formula/first_place.hpp"
#include "cgtseq/integer/print.hpp"
#include "cgtseq/runtime/budget.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

// Finds the first comparison that fails at n, and returns its two sides.
std::vector<Counterexample::Side> sides_at(const std::shared_ptr<const Formula>& formula,
                                           const Integer& n) {
  std::vector<Counterexample::Side> sides;
  for (const Formula::Place comparison : formula->comparisons) {
    if (comparison == formula->comparisons.back() ||
        Evaluator(formula, comparison).from(n, 1).front().is_zero()) {
      for (const Formula::Place side : formula->nodes[comparison].operands) {
        sides.push_back(
            {std::string(formula->nodes[side].text), Evaluator(formula, side).brief_at(n)});
      }
      break;
    }
  }
  return sides;
}

Counterexample with_sides(Counterexample found, const std::shared_ptr<const Formula>& formula,
                          const Integer& index) {
  try {
    found.sides = sides_at(formula, index);
  } catch (const Error& error) {
    error.rethrow_after(formatted("it is false at n = {}{}", brief(found.n),
                                  found.k ? ", k = " + brief(*found.k) : ""));
  }
  return found;
}

}  // namespace

std::optional<Counterexample> check(const Sequence& formula, const Range& range) {
  const Definition& definition = definition_of(formula);
  const Budget::Scope scope(definition.budget.get());
  definition.require_in_domain(range.first);
  const std::shared_ptr<const Formula> compiled = as_formula(definition);
  const std::optional<Integer> n = first_zero(compiled, range);
  return n ? std::optional(with_sides({*n, {}}, compiled, *n)) : std::nullopt;
}

std::optional<Counterexample> check(std::string_view formula, const Range& ns, const Range& ks) {
  if (Wide{ns.count} * ks.count > bit(63)) {
    limits::refuse_as("the ranges are too long: the limit is 2^63 pairs", "2^63");
  }
  const auto budget = std::make_shared<Budget>();
  const Budget::Scope scope(budget.get());
  const Pairing pairing{Pairing::Kind::rectangle, ns.first, ks.first, ks.count};
  const std::shared_ptr<const Formula> compiled = compile(formula, pairing);
  const std::optional<Integer> index = first_zero(compiled, {0, (ns.count * ks.count) - 1});
  if (!index) {
    return std::nullopt;
  }
  const auto [n, k] = pairing.pair_at(*index);
  return with_sides({n, {}, k}, compiled, *index);
}

}  // namespace cgtseq
