// Proves a period by the theorem of Guy and Smith.
//
// Let a move take at most t counters, and let s be at least 1. If G(n + p) = G(n) for s <= n < 2s +
// p + t, then that holds for all n >= s. The reason is that a move from a later heap n + p leaves
// some heap of at least s + p. Taking p from that heap gives a move from n with the same value. If
// no move splits a heap, it is enough to check s <= n < s + t.
//
// Let N be the last known heap, and h the largest s + p whose proof ends by N. A proof exists if
// and only if the values of the heaps h..N also occur p places earlier, for some p < h. A rolling
// hash finds the least such p in linear time, and each match is then checked value by value.
#include "cgtseq/rulesets/heaps/period.hpp"

#include <algorithm>

#include "cgtseq/runtime/request.hpp"

namespace cgtseq {
namespace {

std::optional<std::size_t> least_shift(const NimCode* codes, std::size_t start, std::size_t end) {
  constexpr std::uint64_t base = 0x9e3779b97f4a7c15;
  constexpr std::size_t heaps_per_check = bit(20);
  std::uint64_t wanted = 0;
  std::uint64_t weight_past_end = 1;
  for (std::size_t heap = end; heap-- > start; weight_past_end *= base) {
    wanted = (wanted * base) + bits_of(codes[heap]);
    if (heap % heaps_per_check == 0) {
      check_cancelled();
    }
  }
  std::uint64_t hash = wanted;
  for (std::size_t shift = 1; shift < start; ++shift) {
    hash = (hash * base) +
           (bits_of(codes[start - shift]) - (weight_past_end * bits_of(codes[end - shift])));
    if (hash == wanted && std::equal(codes + start, codes + end, codes + start - shift)) {
      return shift;
    }
    if (shift % heaps_per_check == 0) {
      check_cancelled();
    }
  }
  return std::nullopt;
}

std::uint64_t repeats_needed(const HeapRule& rule) { return rule.leaving_two.empty() ? 1 : 2; }

// At least one pair of values is compared, even if no move takes anything.
std::uint64_t margin_of(const HeapRule& rule) {
  return std::max<std::uint64_t>(rule.most_taken(), rule.leaving_two.empty() ? 1 : 0);
}

}  // namespace

std::optional<HeapPeriod> proved_period(const HeapRule& rule, const NimCode* codes,
                                        std::size_t count) {
  if (!rule.may_have_period() || count <= margin_of(rule)) {
    return std::nullopt;
  }
  const std::size_t start = (count - margin_of(rule)) / repeats_needed(rule);
  const std::optional<std::size_t> period = least_shift(codes, start, count);
  if (!period) {
    return std::nullopt;
  }
  std::size_t preperiod = start - *period;
  while (preperiod != 0 && codes[preperiod - 1] == codes[preperiod - 1 + *period]) {
    --preperiod;
  }
  return HeapPeriod{.period = *period, .preperiod = preperiod};
}

std::uint64_t end_of_proof(const HeapRule& rule, const HeapPeriod& period) {
  return (repeats_needed(rule) * (std::max<std::uint64_t>(period.preperiod, 1) + period.period)) +
         margin_of(rule) - 1;
}

}  // namespace cgtseq
