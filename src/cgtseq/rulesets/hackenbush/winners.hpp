#pragma once

#include "cgtseq/rulesets/hackenbush/graph.hpp"

namespace cgtseq {

/// Finds who wins, without the value. The moves are found only if `wants_moves` is set.
[[nodiscard]] Winners find_winners(const Graph& graph, bool wants_moves);

}  // namespace cgtseq
