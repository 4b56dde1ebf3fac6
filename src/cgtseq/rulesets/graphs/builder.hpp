#pragma once

#include <gmpxx.h>

#include <map>
#include <optional>

#include "cgtseq/rulesets/graphs/graph.hpp"

namespace cgtseq {

/// Makes a graph from vertices that have any names. If all the names are numbers, the vertices are
/// put in ascending order. Otherwise they stay in the order in which they came.
class GraphBuilder {
 public:
  std::uint16_t add_vertex(std::string_view name);
  /// Throws InputError for a loop.
  void add_edge(std::string_view from, std::string_view to);
  /// Throws InputError if two names are the same number.
  [[nodiscard]] SimpleGraph finish() const;

 private:
  std::map<std::string, std::uint16_t, std::less<>> places_;
  std::vector<std::string_view> names_;
  std::vector<SimpleGraph::Edge> edges_;
  Lease memory_;
};

/// The value of a name such as 7, -2 or 1.5.
[[nodiscard]] std::optional<mpq_class> number_named(std::string_view name);

}  // namespace cgtseq
