// The forms in which graphs are saved. Each reader throws InputError. No message quotes the input,
// since the text that names a file may come from someone else.
#pragma once

#include "cgtseq/rulesets/graphs/graph.hpp"

namespace cgtseq {

/// Whether the word has only what a code of graph6, sparse6 or their relatives may have.
[[nodiscard]] bool looks_like_code(std::string_view word);
/// Reads McKay's graph6 or sparse6, with or without its header.
[[nodiscard]] SimpleGraph coded_graph(std::string_view code);

/// A line that is not blank, with its number. It has no comment, and no space at its ends.
struct GraphLine {
  std::uint64_t number = 0;
  std::string text;

  [[noreturn]] void refuse(std::string_view problem, Cause cause = Cause::syntax) const;
  /// Its words. A word may have spaces within quotes or parentheses.
  [[nodiscard]] std::vector<std::string> words() const;
};

/// Whether some line is the one on which DIMACS gives the numbers of vertices and edges.
[[nodiscard]] bool is_dimacs(std::span<const GraphLine> lines);
[[nodiscard]] SimpleGraph dimacs_graph(std::span<const GraphLine> lines);

/// Reads an edge or a lone vertex from each line. There must be a line.
[[nodiscard]] SimpleGraph edge_list_graph(std::span<const GraphLine> lines);

}  // namespace cgtseq
