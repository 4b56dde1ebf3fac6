#pragma once

#include "cgtseq/rulesets/heaps/split_solver.hpp"

namespace cgtseq {

[[nodiscard]] std::unique_ptr<BlockWork> split_block(const SplitSolver& solver);

}  // namespace cgtseq
