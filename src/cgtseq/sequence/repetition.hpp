// Finds the period that the end of a list of terms suggests.
//
// For each shift p, the Z-algorithm counts how many of the last items equal those p places before
// them, in linear time for all the shifts together. Terms have an arithmetic period if and only if
// their differences have an ordinary one, so the items may be either.
//
// Any list repeats a little by chance. So a period must hold for over half of the terms, and be
// seen four times, or three if it holds from the start. The Fibonacci word, which underlies
// Wythoff's game, has no period, and would pass a slightly weaker test. By the theorem of Fine and
// Wilf, the least shift that passes divides the others.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "cgtseq/runtime/request.hpp"

namespace cgtseq {

struct Repetition {
  std::size_t period = 0;
  /// The place of the first term from which it holds.
  std::size_t start = 0;
};

/// There is an item for each term, or one fewer if they are differences. are_equal(i, j) compares
/// two items. There must be fewer than 2^32.
std::optional<Repetition> repetition_in(std::size_t terms, std::size_t items, auto&& are_equal) {
  std::vector<std::uint32_t> matches((terms / 3) + 1);
  // The items from `from` to `to` places before the end equal the very last ones.
  std::size_t from = 0;
  std::size_t to = 0;
  for (std::size_t shift = 1; shift < matches.size(); ++shift) {
    poll_cancelled();
    std::size_t count = shift < to ? std::min<std::size_t>(to - shift, matches[shift - from]) : 0;
    while (shift + count < items && are_equal(items - 1 - count, items - 1 - count - shift)) {
      ++count;
    }
    matches[shift] = static_cast<std::uint32_t>(count);
    if (shift + count > to) {
      from = shift;
      to = shift + count;
    }
    const std::size_t start = items - shift - count;
    if (2 * start < terms && terms - start >= (start == 0 ? 3 : 4) * shift) {
      return Repetition{shift, start};
    }
  }
  return std::nullopt;
}

}  // namespace cgtseq
