// What can be learnt about a heap game: its period, and the winning move in a position.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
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

/// The misere quotient of a heap game. Each heap has an element of it, and a position has the
/// product of the elements of its heaps. The second player wins if and only if that is a P-element.
struct MisereQuotient {
  /// With a period, the quotient holds for every heap. Otherwise it holds for the positions that
  /// have no heap larger than this.
  std::uint64_t computed_to = 0;
  std::optional<HeapPeriod> period = std::nullopt;
  /// Each element as a word in the generators, such as "ab^2". The first is "1".
  std::vector<std::string> elements = {};
  /// Equations such as "b^3=b", from which all others follow.
  std::vector<std::string> relations = {};
  // These three hold places in `elements`.
  std::vector<std::uint32_t> generators = {};
  std::vector<std::uint32_t> p_elements = {};
  /// The element of each heap from 0 to `computed_to`.
  std::vector<std::uint32_t> heaps = {};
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

struct MiserePosition {
  /// Whether the first player wins. That needs no move if the player has none.
  bool is_won = false;
  std::optional<HeapMove> winning_move = std::nullopt;
};

/// The nim-value of two heaps in Wythoff's game. A formula keeps the table between terms.
[[nodiscard]] std::uint64_t wythoff(const Integer& x, const Integer& y);

}  // namespace cgtseq
#pragma GCC visibility pop
