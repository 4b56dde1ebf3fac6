// The public face of heap games. It stands above the catalogue, since a game may go by the name of
// its sequence.
#include <algorithm>
#include <array>
#include <cassert>
#include <numeric>

#include "cgtseq/heaps.hpp"
#include "cgtseq/rulesets/heaps/nim_code.hpp"
#include "cgtseq/rulesets/heaps/table.hpp"
#include "cgtseq/rulesets/heaps/wythoff.hpp"
#include "cgtseq/runtime/bits.hpp"
#include "cgtseq/sequence/heap_terms.hpp"
#include "cgtseq/text/format.hpp"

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

// Some heap has the highest bit of the nim-sum, and the sum is 0 once that heap is lowered by it.
HeapPosition solve_nim(std::span<const Integer> heaps) {
  Signed sum;
  for (const Integer& heap : heaps) {
    sum = sum ^ heap;
  }
  for (std::size_t i = 0; i < heaps.size(); ++i) {
    if (const Integer left = (sum ^ heaps[i]).magnitude(); left < heaps[i]) {
      return {sum.magnitude(),
              HeapMove{i, heaps[i] - left, left == 0 ? std::vector<Integer>() : std::vector{left}}};
    }
  }
  return {};
}

HeapPosition solve_wythoff(WythoffTable& pairs, std::span<const Integer> heaps) {
  if (heaps.size() != 2) {
    throw InputError(
        formatted("Wythoff's game is played on two heaps, not {}; give two sizes", heaps.size()));
  }
  const std::uint64_t value = pairs.value(heaps[0], heaps[1]);
  const std::array sizes{heaps[0].low_word(), heaps[1].low_word()};
  const auto move = [&](std::size_t heap, std::uint64_t taken, bool from_both) -> HeapPosition {
    std::vector<Integer> left;
    for (std::size_t i = 0; i < sizes.size(); ++i) {
      if ((from_both || i == heap) && sizes[i] != taken) {
        left.emplace_back(sizes[i] - taken);
      }
    }
    std::ranges::sort(left);
    return {value, HeapMove{heap, taken, std::move(left), from_both}};
  };
  for (std::uint64_t taken = 1; value != 0; ++taken) {
    assert(taken <= std::ranges::max(sizes));
    poll_cancelled();
    const std::array fits{taken <= sizes[0], taken <= sizes[1]};
    for (const std::size_t heap : {0U, 1U}) {
      if (fits[heap] && pairs.value(sizes[heap] - taken, sizes[1 - heap]) == 0) {
        return move(heap, taken, false);
      }
    }
    if (fits[0] && fits[1] && pairs.value(sizes[0] - taken, sizes[1] - taken) == 0) {
      return move(0, taken, true);
    }
  }
  return {};
}

// As in Nim: some heap's value has the highest bit of the sum, and a heap has a move to each value
// below its own.
HeapPosition solve_by_table(NimTable& table, std::span<const Integer> heaps) {
  if (!heaps.empty()) {
    static_cast<void>(table.value(*std::ranges::max_element(heaps)));
  }
  unsigned sum = 0;
  for (const Integer& heap : heaps) {
    sum ^= table.value(heap);
  }
  for (std::size_t i = 0; i < heaps.size(); ++i) {
    if (const unsigned value = table.value(heaps[i]); (value ^ sum) < value) {
      HeapMove move = table.move_to(heaps[i], value ^ sum);
      move.heap = i;
      return {sum, std::move(move)};
    }
  }
  return {};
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

std::uint64_t wythoff(const Integer& x, const Integer& y) { return WythoffTable().value(x, y); }

}  // namespace cgtseq
