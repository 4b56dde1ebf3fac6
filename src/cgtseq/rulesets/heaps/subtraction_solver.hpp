#pragma once

#include "cgtseq/rulesets/heaps/solver.hpp"

namespace cgtseq {

/// Makes the solver for a game in which no move splits a heap.
[[nodiscard]] std::unique_ptr<HeapSolver> subtraction_solver(const HeapRule& rule,
                                                             const HeapKernel& kernel);

}  // namespace cgtseq
