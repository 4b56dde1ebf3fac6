// Scans that stop at the first index where a formula passes a test.
#pragma once

#include <optional>

#include "cgtseq/formula/formula.hpp"

namespace cgtseq {

/// A formula is returned as it is. A sequence of the catalogue becomes the formula that calls it.
[[nodiscard]] std::shared_ptr<const Formula> as_formula(const Definition& definition);

/// The least n in the range at which the formula is 0.
[[nodiscard]] std::optional<Integer> first_zero(const std::shared_ptr<const Formula>& formula,
                                                const Range& range);

/// The second number of an offset in the OEIS. It is the position, counting from 1, of the first
/// term whose absolute value is above 1. It is 1 if there is no such term.
struct FirstLarge {
  std::optional<std::uint64_t> position;  // It is missing if a short search does not settle it.
  std::uint64_t terms_searched = 0;
};

/// The search starts after this many terms, which are known to be small.
[[nodiscard]] FirstLarge first_large_term(const Definition& definition, std::uint64_t small_terms);

}  // namespace cgtseq
