// The nim-value of several heaps together, and a winning move if there is one.
#pragma once

#include <span>

#include "cgtseq/rulesets/heaps/findings.hpp"
#include "cgtseq/rulesets/heaps/table.hpp"
#include "cgtseq/rulesets/heaps/wythoff.hpp"

namespace cgtseq {

[[nodiscard]] HeapPosition solve_nim(std::span<const Integer> heaps);
[[nodiscard]] std::optional<HeapMove> move_in_misere_nim(std::span<const Integer> heaps);
/// Throws InputError unless there are exactly two heaps.
[[nodiscard]] HeapPosition solve_wythoff(WythoffTable& pairs, std::span<const Integer> heaps);
[[nodiscard]] MiserePosition solve_misere_wythoff(WythoffTable& pairs,
                                                  std::span<const Integer> heaps);
/// Solves any other heap game from the values of its single heaps.
[[nodiscard]] HeapPosition solve_by_table(NimTable& table, std::span<const Integer> heaps);

}  // namespace cgtseq
