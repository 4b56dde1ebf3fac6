// The class HeapGame. It is here because its rule may be named by a sequence of the catalogue.
#include <numeric>

#include "cgtseq/formula/heap_rule.hpp"
#include "cgtseq/heaps.hpp"
#include "cgtseq/rulesets/heaps/misere/quotient.hpp"
#include "cgtseq/rulesets/heaps/winning_move.hpp"
#include "cgtseq/runtime/budget.hpp"
#include "cgtseq/runtime/limits.hpp"
#include "cgtseq/sums/misere.hpp"
#include "formatted.hpp"

namespace cgtseq {

struct HeapValues {
  explicit HeapValues(HeapRule given) : rule(std::move(given)) {}

  HeapRule rule;
  std::shared_ptr<Budget> budget = std::make_shared<Budget>();
  NimTable table{rule};
  WythoffTable pairs;
};

namespace {

using Kind = HeapRule::Kind;

void require_table(const HeapRule& rule) {
  rule.require_single_heaps();
  if (rule.kind == Kind::nim) {
    throw InputError(
        "Nim has no period, since a heap of n has the value n; give the sizes of heaps");
  }
}

}  // namespace

HeapGame::HeapGame(std::string_view rule)
    : values_(std::make_shared<HeapValues>(heap_rule_named(rule))) {}

const std::string& HeapGame::rule() const { return values_->rule.name; }

unsigned HeapGame::nim_value(const Integer& heap) const {
  const Budget::Scope scope(values_->budget.get());
  values_->rule.require_single_heaps();
  if (values_->rule.kind != Kind::nim) {
    return values_->table.value(heap);
  }
  if (heap >= bit(32)) {
    limits::refuse_as("the nim-value is the size of the heap, which does not fit 32 bits", "2^32");
  }
  return static_cast<unsigned>(heap.low_word());
}

void HeapGame::fill(const Integer& first, std::span<std::uint16_t> values) const {
  constexpr std::size_t most_at_once = bit(20);
  const Budget::Scope scope(values_->budget.get());
  if (!values.empty() && nim_value(first + (values.size() - 1)) > largest_nim_value) {
    limits::refuse_as(formatted("a nim-value is too large: the limit is {}", largest_nim_value),
                      std::to_string(largest_nim_value));
  }
  if (values_->rule.kind == Kind::nim) {
    std::iota(values.begin(), values.end(), static_cast<std::uint16_t>(first.low_word()));
    return;
  }
  for (std::size_t done = 0; done < values.size(); check_cancelled()) {
    done += values_->table.read(first + done,
                                values.subspan(done, std::min(most_at_once, values.size() - done)));
  }
}

HeapSurvey HeapGame::survey(const Integer& up_to) const {
  const Budget::Scope scope(values_->budget.get());
  require_table(values_->rule);
  return values_->table.survey(up_to);
}

HeapSurvey HeapGame::survey() const {
  const Budget::Scope scope(values_->budget.get());
  require_table(values_->rule);
  return values_->table.survey();
}

HeapPosition HeapGame::solve(std::span<const Integer> heaps) const {
  const Budget::Scope scope(values_->budget.get());
  if (values_->rule.kind == Kind::nim) {
    return solve_nim(heaps);
  }
  return values_->rule.kind == Kind::wythoff ? solve_wythoff(values_->pairs, heaps)
                                             : solve_by_table(values_->table, heaps);
}

MiserePosition HeapGame::solve_misere(std::span<const Integer> heaps) const {
  const Budget::Scope scope(values_->budget.get());
  if (values_->rule.kind == Kind::wythoff) {
    return solve_misere_wythoff(values_->pairs, heaps);
  }
  GameStore games = GamesCall::store_within_budget();
  Searches searches(games);
  return MisereQuestions(searches).solve(values_->rule, heaps);
}

MisereQuotient HeapGame::misere_quotient(
    const std::optional<Integer>& up_to,
    const std::function<void(const MisereQuotient&)>& unfinished) const {
  const Budget::Scope scope(values_->budget.get());
  const bool is_nim = values_->rule.kind == Kind::nim;
  values_->rule.require_single_heaps();
  if (is_nim && up_to.value_or(bit(32)) > 1000) {
    throw InputError(
        "the misere quotient of Nim grows with each power of 2; give a largest heap up to 1000, "
        "or the sizes of heaps");
  }
  Meter meter;
  const Meter::Call call(meter);
  QuotientTable table(values_->rule, 0, meter);
  try {
    table.reach(up_to.value_or(UINT64_MAX));
  } catch (const Error& error) {
    if (up_to || error.kind() == Error::Kind::cancelled) {
      if (unfinished) {
        unfinished(table.description());
      }
      error.rethrow_after(formatted("the quotient is known to heap {}", table.last_heap()));
    }
  }
  return table.description();
}

}  // namespace cgtseq
