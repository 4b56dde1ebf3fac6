// Misere play of heaps, through their quotient where that is finite.
#include <algorithm>

#include "cgtseq/rulesets/heaps/heap.hpp"
#include "cgtseq/rulesets/heaps/misere/quotient.hpp"
#include "cgtseq/sums/misere.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

std::vector<Integer> without_zeros(std::vector<Integer> heaps) {
  std::erase(heaps, 0);
  return heaps;
}

// Returns the first move in a heap that passes the test. No smaller part is larger than `most`.
std::optional<HeapMove> first_move(const HeapRule& endless, const Integer& heap, std::uint64_t most,
                                   const std::function<bool(const std::vector<Integer>&)>& passes) {
  const HeapRule rule = endless.up_to(std::min<Integer>(heap, UINT64_MAX).low_word());
  if (heap != 0 && heap.is_word() &&
      std::ranges::binary_search(rule.leaving_none, heap.low_word()) && passes({})) {
    return HeapMove{.taken = heap, .left = {}};
  }
  for (const std::uint64_t taken : rule.leaving_one) {
    if (taken < heap && passes({heap - taken})) {
      return HeapMove{.taken = taken, .left = {heap - taken}};
    }
  }
  for (std::uint64_t smaller = 1; !rule.leaving_two.empty() && smaller <= most && smaller < heap;
       ++smaller) {
    for (const std::uint64_t taken : rule.leaving_two) {
      if (heap >= taken + (2 * smaller) + (rule.splits_unequally ? 1 : 0) &&
          passes({smaller, heap - (taken + smaller)})) {
        return HeapMove{.taken = taken, .left = {smaller, heap - (taken + smaller)}};
      }
    }
  }
  return std::nullopt;
}

// A heap is lowered to the misere nim-value of the others.
std::optional<HeapMove> move_in_nim(std::span<const Integer> heaps) {
  Signed total;
  for (const Integer& heap : heaps) {
    total = total ^ heap;
  }
  const auto firm = std::ranges::count_if(heaps, [](const Integer& heap) { return heap > 1; });
  for (std::size_t i = 0; i < heaps.size(); ++i) {
    const Signed flip(firm == (heaps[i] > 1 ? 1 : 0) ? 1 : 0);
    if (const Integer left = (total ^ heaps[i] ^ flip).magnitude(); left < heaps[i]) {
      return HeapMove{i, heaps[i] - left, without_zeros({left})};
    }
  }
  return std::nullopt;
}

}  // namespace

bool MisereQuestions::HeapSum::is_won() const {
  Monoid::Element total = 0;
  for (const Integer& heap : heaps) {
    total = quotient->monoid().product(total, quotient->element(heap));
  }
  for (const std::size_t heap : nim_heaps) {
    total = quotient->monoid().product(total, quotient->nim_element(heap));
  }
  return !quotient->monoid().is_lost(total);
}

std::optional<MisereQuestions::HeapSum> MisereQuestions::heaps_in(const Summands& sum) {
  constexpr std::uint64_t largest_nim_heap = 64;
  HeapSum found;
  const HeapRule* rule = nullptr;
  std::size_t most_counters = 0;
  for (const Summand& summand : sum) {
    engine().meter().spend(5);
    const auto* const heap = dynamic_cast<const Heap*>(summand.game.get());
    if (const std::optional<Integer> size = summand.game->nim_heap(searches_);
        size && *size <= largest_nim_heap) {
      most_counters = std::max(most_counters, found.nim_heaps.emplace_back(size->low_word()));
    } else if (!size && heap != nullptr && (rule == nullptr || rule->name == heap->rule().name)) {
      rule = &heap->rule();
      found.largest = std::max(found.largest, found.heaps.emplace_back(heap->size()));
    } else {
      return std::nullopt;
    }
  }
  if (rule == nullptr) {
    return std::nullopt;
  }
  // Each heap of Nim is a sum of powers of 2, so the quotient grows only at those.
  const auto nim_heaps =
      static_cast<std::uint32_t>(bit(width_in_bits(std::uint64_t{most_counters})) - 1);
  found.quotient = &searches_.table<QuotientTable>(formatted("{} {}", rule->name, nim_heaps), *rule,
                                                   nim_heaps, engine().meter());
  return found;
}

MiserePosition MisereQuestions::solve(const HeapRule& rule, std::span<const Integer> heaps) {
  const auto shared = std::make_shared<const HeapRule>(rule);
  const auto sum_of = [&](const auto& sizes) {
    Summands sum;
    for (const Integer& size : sizes) {
      sum.push_back({std::make_shared<const Heap>(shared, size)});
    }
    return sum;
  };
  const Summands whole = sum_of(heaps);
  MiserePosition position{wins(Side::left, whole)};
  if (!position.is_won || rule.kind == HeapRule::Kind::nim) {
    position.winning_move = move_in_nim(position.is_won ? heaps : heaps.first(0));
    return position;
  }
  const std::optional<HeapSum> all = heaps_in(whole);
  const QuotientTable* const known =
      all && all->quotient->has_reached(all->largest) ? all->quotient : nullptr;
  // These are the products of the heaps after each, and of those before the present one.
  std::vector<Monoid::Element> after(heaps.size() + 1);
  Monoid::Element before = 0;
  for (std::size_t i = heaps.size(); known != nullptr && i-- > 0;) {
    after[i] = known->monoid().product(after[i + 1], known->element(heaps[i]));
  }
  for (std::size_t i = 0; i < heaps.size() && !position.winning_move; ++i) {
    const auto is_lost = [&](const std::vector<Integer>& left) {
      engine().meter().spend(10);
      if (known == nullptr) {
        Summands sum = sum_of(left);
        std::ranges::copy_if(whole, std::back_inserter(sum),
                             [&](const Summand& one) { return &one != &whole[i]; });
        return !wins(Side::left, sum);
      }
      Monoid::Element total = known->monoid().product(before, after[i + 1]);
      for (const Integer& heap : left) {
        total = known->monoid().product(total, known->element(heap));
      }
      return known->monoid().is_lost(total);
    };
    // Past the heaps that prove a period, the splits repeat.
    position.winning_move =
        first_move(rule, heaps[i], known != nullptr ? known->last_heap() : UINT64_MAX, is_lost);
    if (position.winning_move) {
      position.winning_move->heap = i;
    }
    before = known != nullptr ? known->monoid().product(before, known->element(heaps[i])) : 0;
  }
  return position;
}

}  // namespace cgtseq
