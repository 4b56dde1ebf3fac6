// Stalks and trees written as words: BRR+GG, or CGSuite's l(l;rl).
#pragma once

#include "cgtseq/rulesets/hackenbush/graph.hpp"

namespace cgtseq {

/// The start of the line, up to the first ; outside parentheses, if it has only the characters of
/// trees. Otherwise the result is empty.
[[nodiscard]] std::string_view leading_trees(std::string_view line);

/// Whether the text is one of CGSuite's strings, with no letter that only a stalk has.
[[nodiscard]] bool is_cgsuite_string(std::string_view text);

/// Adds the edges of the trees in the order written. The first tree stands on `root`, and the
/// others on the ground. Returns a description of what is wrong with the text, which is empty if
/// nothing is.
[[nodiscard]] std::string_view add_trees(std::string_view text, Graph& graph, Vertex root = ground);

}  // namespace cgtseq
