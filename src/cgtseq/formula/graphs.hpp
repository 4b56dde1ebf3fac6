// Graphs and their marks, as they are written and as the values of formulas. Each reader starts
// within the parentheses of a call, and throws InputError unless it reaches the closing one.
#pragma once

#include "cgtseq/formula/value.hpp"
#include "cgtseq/rulesets/graphs/graph_position.hpp"
#include "cgtseq/text/scanner.hpp"

namespace cgtseq {

using GraphPointer = std::shared_ptr<const SimpleGraph>;

/// Reads edges such as 1-2,2-3, or @ and the name of a file.
[[nodiscard]] GraphPointer read_graph(Scanner scanner);
/// Reads a code of graph6 or sparse6.
[[nodiscard]] GraphPointer read_graph_code(Scanner scanner);

/// Each element of the list is a pair, or a list of one vertex.
[[nodiscard]] SimpleGraph graph_of_list(const Value& list);
/// The pairs of the vertices' numbers, and each lone vertex as a list by itself.
[[nodiscard]] Value list_of_edges(const SimpleGraph& graph);

/// These give a mark to each vertex of a position in which no move has been made.
void read_marks(const SimpleGraph& graph, GraphPosition& position, Scanner scanner);
void set_marks(const SimpleGraph& graph, GraphPosition& position, const Value& text);

}  // namespace cgtseq
