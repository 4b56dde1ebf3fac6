// The rules of a game that is played on heaps of counters.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "cgtseq/integer/integer.hpp"

namespace cgtseq {

/// A move takes some counters from one heap, and leaves none, one or two heaps. For each of those
/// cases, a list holds the numbers that may be taken, in ascending order.
struct HeapRule {
  using Takes = std::vector<std::uint64_t>;
  /// The members of an endless set, up to a bound.
  using Members = Takes (*)(std::uint64_t most);

  /// Nim and Wythoff's game need no lists of moves, and no NimTable.
  enum class Kind : std::uint8_t { listed, nim, wythoff };

  std::string name;  // in its usual spelling
  Takes leaving_none = {};
  Takes leaving_one = {};
  Takes leaving_two = {};
  /// If this is set, the two heaps that a move leaves must differ, as in Grundy's game.
  bool splits_unequally = false;
  /// If this is set, a move takes any member of an infinite set, and the lists are empty.
  Members endless_set = nullptr;
  Kind kind = Kind::listed;

  /// Throws InputError for Wythoff's game, in which one heap alone has no value.
  void require_single_heaps() const;

  /// A sentence that says what a move may do.
  [[nodiscard]] std::string in_words() const;

  /// A copy of the rule whose lists hold as much of an infinite set as a heap of this size needs.
  [[nodiscard]] HeapRule up_to(std::uint64_t heap) const;
  [[nodiscard]] std::uint64_t most_taken() const;
  /// Whether a theorem can prove that its values repeat.
  [[nodiscard]] bool may_have_period() const { return endless_set == nullptr && !splits_unequally; }
  /// The largest that the smaller heap can be, when this many counters are left in two.
  [[nodiscard]] std::uint64_t largest_half(std::uint64_t total) const {
    return (total - (splits_unequally && total != 0 ? 1 : 0)) / 2;
  }

  /// Calls visit(smaller, larger) with what each move leaves, where 0 stands for no heap. The lists
  /// must reach this heap.
  template <class Visit>
  void for_each_move(std::uint64_t heap, Visit&& visit) const {
    if (heap != 0 && std::ranges::binary_search(leaving_none, heap)) {
      visit(0, 0);
    }
    for (const std::uint64_t taken : leaving_one) {
      if (taken < heap) {
        visit(0, heap - taken);
      }
    }
    for (const std::uint64_t taken : leaving_two) {
      const std::uint64_t last = taken < heap ? largest_half(heap - taken) : 0;
      for (std::uint64_t smaller = 1; smaller <= last; ++smaller) {
        visit(smaller, heap - taken - smaller);
      }
    }
  }
};

// These throw InputError for a malformed rule, and LimitError for one that is too large.

/// Takes a code such as 0.77, .77 or 4.3.
[[nodiscard]] HeapRule octal_rule(std::string_view code);
[[nodiscard]] HeapRule subtraction_rule(const std::vector<Signed>& takes);
/// Takes the name squares, primes, fibonacci or factorials.
[[nodiscard]] HeapRule subtraction_rule(std::string_view set);
/// Takes an octal code, the name of a set, `grundy`, `nim` or `wythoff`.
[[nodiscard]] HeapRule named_rule(std::string_view text);

}  // namespace cgtseq
