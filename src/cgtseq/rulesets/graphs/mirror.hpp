// Finds wins that need no search, because one player can mirror the other.
//
// A mirror is a symmetry of the graph that is its own inverse. Suppose that the image of each
// vertex that is open to the opponent is another vertex, which is open to the player. In Snort and
// Node-Kayles it must not be a neighbour, which the move would close. Then the player can answer
// each move on its image, and the same is true afterwards. So the player moves last.
#pragma once

#include <vector>

#include "cgtseq/rulesets/graphs/graph_position.hpp"

namespace cgtseq {

/// Whether the player is seen to win by a mirror, after one free move if the player starts. The
/// effort is in proportion to the size of the graph, so a mirror may be missed.
[[nodiscard]] bool wins_by_mirror(GraphGame game, const SimpleGraph& graph,
                                  const std::vector<bool>& open_to_player,
                                  const std::vector<bool>& open_to_opponent, bool starts);

}  // namespace cgtseq
