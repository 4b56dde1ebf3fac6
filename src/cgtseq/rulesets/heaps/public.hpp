// What can be learnt about a heap game: its period, and the winning move in a position.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "cgtseq/integer/public.hpp"

#pragma GCC visibility push(default)
namespace cgtseq {

/// G(n + period) = G(n) for all n >= preperiod, and no smaller numbers will do.
struct HeapPeriod {
  std::uint64_t period = 0;
  std::uint64_t preperiod = 0;
};

struct HeapSurvey {
  /// The last heap that was looked at. It is no more than the proof of a period needs.
  std::uint64_t computed_to = 0;
  /// Set only if those heaps prove it.
  std::optional<HeapPeriod> period;
  unsigned largest_value = 0;
  /// Its first heap.
  std::uint64_t largest_at = 0;
};

struct HeapMove {
  /// The place of the heap among those given, from 0.
  std::size_t heap = 0;
  Integer taken;
  /// None, one, or two with the smaller first.
  std::vector<Integer> left;
  /// In Wythoff's game a move may take as many from the other heap too. Then `left` has what
  /// remains of both.
  bool from_both = false;
};

struct HeapPosition {
  Integer nim_value;
  /// There is one just if the value is not 0.
  std::optional<HeapMove> winning_move;
};

/// The nim-value of two heaps in Wythoff's game. A formula keeps the table between terms.
[[nodiscard]] std::uint64_t wythoff(const Integer& x, const Integer& y);

}  // namespace cgtseq
#pragma GCC visibility pop
