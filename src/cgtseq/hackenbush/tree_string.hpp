// Stalks and trees written as words: BRR+GG, or CGSuite's l(l;rl).
#pragma once

#include "cgtseq/hackenbush/graph.hpp"

namespace cgtseq {

/// Up to the first ; outside parentheses, if that much of the line is made as such words are.
/// Otherwise empty.
[[nodiscard]] std::string_view leading_trees(std::string_view line);

/// Adds their edges in the order written. Returns what is wrong with the text, or else nothing.
[[nodiscard]] std::string_view add_trees(std::string_view text, Graph& graph);

}  // namespace cgtseq
