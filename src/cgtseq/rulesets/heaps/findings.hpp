// What can be learnt about a heap game: its period, and the winning move in a position.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "cgtseq/integer/integer.hpp"

#pragma GCC visibility push(default)
namespace cgtseq {

/// The least numbers for which G(n + period) = G(n) for all n >= preperiod.
struct HeapPeriod {
  std::uint64_t period = 0;
  std::uint64_t preperiod = 0;
};

struct HeapSurvey {
  /// The last heap that was computed. If a period is proved, this is the last heap that the proof
  /// needs.
  std::uint64_t computed_to = 0;
  /// This is set only if the computed heaps prove the period.
  std::optional<HeapPeriod> period;
  unsigned largest_value = 0;
  /// The first heap that has the largest value.
  std::uint64_t largest_at = 0;
};

struct HeapMove {
  /// The index of the heap among those given, counting from 0.
  std::size_t heap = 0;
  Integer taken;
  /// The heaps that the move leaves. There may be none, one, or two with the smaller first.
  std::vector<Integer> left;
  /// In Wythoff's game a move may take as many from the other heap too. Then `left` has what
  /// remains of both.
  bool from_both = false;
};

struct HeapPosition {
  Integer nim_value;
  /// There is a winning move if and only if the nim-value is not 0.
  std::optional<HeapMove> winning_move;
};

/// The nim-value of two heaps in Wythoff's game. A formula keeps the table between terms.
[[nodiscard]] std::uint64_t wythoff(const Integer& x, const Integer& y);

}  // namespace cgtseq
#pragma GCC visibility pop
