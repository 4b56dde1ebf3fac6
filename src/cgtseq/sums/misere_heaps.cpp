// Misere play of heaps, through their quotient where that is finite.
#include <algorithm>

#include "cgtseq/rulesets/heaps/first_move.hpp"
#include "cgtseq/rulesets/heaps/heap.hpp"
#include "cgtseq/rulesets/heaps/misere/quotient.hpp"
#include "cgtseq/rulesets/heaps/winning_move.hpp"
#include "cgtseq/sums/misere.hpp"
#include "formatted.hpp"

namespace cgtseq {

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
  if (!position.is_won) {
    return position;
  }
  if (rule.kind == HeapRule::Kind::nim) {
    position.winning_move = move_in_misere_nim(heaps);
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
    const auto is_lost = [&](const Integer& smaller, const Integer& larger) {
      engine().meter().spend(10);
      std::vector left{smaller, larger};
      std::erase(left, 0);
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
        first_move(rule.up_to(std::min<Integer>(heaps[i], UINT64_MAX).low_word()), heaps[i],
                   is_lost, known != nullptr ? known->last_heap() : UINT64_MAX);
    if (position.winning_move) {
      position.winning_move->heap = i;
    }
    before = known != nullptr ? known->monoid().product(before, known->element(heaps[i])) : 0;
  }
  return position;
}

}  // namespace cgtseq
