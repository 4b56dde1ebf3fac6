#include "cgtseq/sequence/cursor.hpp"

#include "cgtseq/integer/print.hpp"
#include "cgtseq/runtime/bits.hpp"
#include "cgtseq/runtime/budget.hpp"
#include "cgtseq/runtime/limits.hpp"
#include "formatted.hpp"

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

// Work that is cut short may leave a cache half made, so the next term starts afresh. A term with
// no value leaves them whole.
template <class Use>
auto Cursor::with_terms(Use&& use) {
  const Budget::Scope scope(definition_.budget.get());
  has_run_ = false;
  poll_cancelled();
  if (!terms_) {
    terms_ = definition_.make_terms();
  }
  try {
    return use(*terms_);
  } catch (const InputError& error) {
    if (error.finding().cause != Cause::no_value) {
      terms_.reset();
    }
    throw;
  } catch (...) {
    terms_.reset();
    throw;
  }
}

TermCost Cursor::cost() {
  return with_terms([](const Terms& terms) { return terms.cost(); });
}

Signed Cursor::term(const Integer& n) {
  definition_.require_in_domain(n);
  try {
    return with_terms([&](Terms& terms) { return terms.term(n); });
  } catch (const LimitError& error) {  // which would seem to speak of n
    if (definition_.info.name.empty() || error.kind() == Error::Kind::budget) {
      throw;
    }
    error.rethrow(formatted("in the term of {}: {}", definition_.info.id, error.what()));
  }
}

Rational Cursor::value(const Integer& n) {
  if (!definition_.formula) {
    return {term(n)};
  }
  definition_.require_in_domain(n);
  return with_terms([&](Terms& terms) { return terms.value(n); });
}

Run Cursor::run(const Integer& n, std::uint64_t wanted) {
  if (!has_run_ || n < run_first_ || n >= run_end_) {
    definition_.require_in_domain(n);
    const std::uint64_t in_domain =
        definition_.last ? *definition_.last - n.low_word() + 1 : UINT64_MAX;
    run_ = with_terms([&](Terms& terms) {
             return terms.run(n, std::min(wanted, in_domain));
           }).part(0, in_domain);
    run_first_ = n;
    run_end_ = n + run_.size();
    has_run_ = true;
  }
  return run_.part(n.low_word() - run_first_.low_word(), wanted);
}

std::optional<Signed> Cursor::within_reach(const Integer& n, std::string& why) try {
  if (!definition_.in_domain(n)) {
    why = formatted("the next term is beyond reach: {}", definition_.beyond);
    return std::nullopt;
  }
  if (definition_.last_quick && n > *definition_.last_quick) {
    why = "later terms take longer; give a range to get them";
    return std::nullopt;
  }
  return at(n);
} catch (const LimitError& error) {
  if (error.kind() == Error::Kind::budget || n == definition_.info.offset) {
    throw;
  }
  why = error.what();
  return std::nullopt;
}

void Cursor::require_range(const Range& range) {
  const RangeOfWork work;
  definition_.require_in_domain(range.first);
  definition_.require_in_domain(range.last);
  if (!definition_.last && !definition_.is_serial && range.count != 1) {
    try_last_term([&] { static_cast<void>(term(range.last)); });
  }
}

void try_last_term(const std::function<void()>& work) try { work(); } catch (const Error& error) {
  const Finding& finding = error.finding();
  if (error.kind() == Error::Kind::cancelled || finding.cause == Cause::too_large ||
      finding.cause == Cause::too_deep || finding.values.contains("needed")) {
    throw;
  }
}

}  // namespace cgtseq
