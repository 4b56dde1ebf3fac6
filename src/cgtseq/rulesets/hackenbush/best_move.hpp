// Choosing among moves by the values that they leave.
#pragma once

#include "cgtseq/rulesets/hackenbush/solver.hpp"

namespace cgtseq {

/// The number of an edge whose cut wins for `side`, if there is one. It is a best move, unless
/// finding the best would take too long.
[[nodiscard]] std::optional<std::size_t> best_winning_move(Solver& solver, Side side);

}  // namespace cgtseq
