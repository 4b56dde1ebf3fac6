// Reading graphs and their marks.
#pragma once

#include "cgtseq/rulesets/graphs/graph_position.hpp"
#include "cgtseq/text/scanner.hpp"

namespace cgtseq {

/// Graphs that have a name, and one or two numbers.
struct GraphFamily {
  std::string_view name;
  SimpleGraph (*of_one)(std::uint64_t) = nullptr;
  SimpleGraph (*of_two)(std::uint64_t, std::uint64_t) = nullptr;
};

/// Returns null if there is no such family.
[[nodiscard]] const GraphFamily* find_graph_family(std::string_view name);

/// Reads a graph that is written out, such as graph(1-2,2-3). Any other text is refused.
[[nodiscard]] SimpleGraph read_written_graph(Scanner& scanner);

/// The position on this graph. If it `has_marks`, they come next.
[[nodiscard]] Playable::Pointer read_graph_position(GraphGame game, SimpleGraph graph,
                                                    Scanner& scanner, bool has_marks);

}  // namespace cgtseq
