#pragma once

#include "cgtseq/rulesets/hackenbush/graph.hpp"

namespace cgtseq {

/// With no need of the value. Unless it `wants_moves`, only the outcome is of use.
[[nodiscard]] Winners find_winners(const Graph& graph, bool wants_moves);

}  // namespace cgtseq
