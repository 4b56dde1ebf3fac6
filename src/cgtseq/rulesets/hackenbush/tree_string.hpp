// Stalks and trees written as words: BRR+GG, or CGSuite's l(l;rl).
#pragma once

#include "cgtseq/rulesets/hackenbush/graph.hpp"

namespace cgtseq {

/// Up to the first ; outside parentheses, if that much of the line is made as such words are.
/// Otherwise empty.
[[nodiscard]] std::string_view leading_trees(std::string_view line);

/// Whether the text is one of CGSuite's strings, with no letter that only a stalk has.
[[nodiscard]] bool is_cgsuite_string(std::string_view text);

/// Adds their edges in the order written. The first tree stands on `root`, and the others on the
/// ground. Returns what is wrong with the text, or else nothing.
[[nodiscard]] std::string_view add_trees(std::string_view text, Graph& graph, Vertex root = ground);

}  // namespace cgtseq
