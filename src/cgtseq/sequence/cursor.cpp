#include "cgtseq/sequence/cursor.hpp"

#include "cgtseq/base/format.hpp"
#include "cgtseq/base/limits.hpp"
#include "cgtseq/code/print.hpp"

namespace cgtseq {

Range::Range(const Integer& from, const Integer& to) : first(from), last(to) {
  if (from > to) {
    throw InputError(formatted("the range {}..{} is reversed", brief(from), brief(to)));
  }
  if (to >= from + bit(63)) {
    limits::refuse_as("the range is too long: the limit is 2^63 terms", "2^63");
  }
  count = to.low_word() - from.low_word() + 1;
}

// Work that is cut short may leave a cache half made, so the next term starts afresh.
template <class Use>
auto Cursor::with_terms(Use&& use) {
  run_end_ = 0;
  poll_cancelled();
  std::unique_ptr<Terms> terms = terms_ ? std::move(terms_) : definition_->make_terms();
  auto result = use(*terms);
  terms_ = std::move(terms);
  return result;
}

Integer Cursor::term(const Integer& n) {
  definition_->require_in_domain(n);
  try {
    return with_terms([&](Terms& terms) { return terms.term(n); });
  } catch (const BudgetError&) {
    throw;
  } catch (const LimitError& error) {  // which would seem to speak of n
    error.rethrow(formatted("in the term of {}: {}", definition_->info.id, error.what()));
  }
}

Run Cursor::run(const Integer& n) {
  if (n < run_first_ || n >= run_end_) {
    definition_->require_in_domain(n);
    run_ = with_terms([&](Terms& terms) { return terms.run(n); });
    run_first_ = n;
    run_end_ = n + run_.offsets.size();
  }
  return {run_.base, run_.offsets.subspan(n.low_word() - run_first_.low_word())};
}

Integer Cursor::at(const Integer& n) {
  const Run terms = run(n);
  return terms.base + terms.offsets.front();
}

void Cursor::require_range(const Range& range) {
  definition_->require_in_domain(range.first);
  if (definition_->last) {
    definition_->require_in_domain(range.last);
  } else {
    static_cast<void>(term(range.last));
  }
}

}  // namespace cgtseq
