// Simple graphs, and the families of them that have names.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "cgtseq/rulesets/sketch.hpp"
#include "cgtseq/runtime/budget.hpp"

namespace cgtseq {

struct SimpleGraph {
  static constexpr unsigned most_vertices = 4096;
  /// The places of two vertices in their list.
  using Edge = std::pair<std::uint16_t, std::uint16_t>;

  struct Vertex {
    /// What a picture and the name of a move call it.
    std::string label;
    /// Where a picture puts it. Neighbours are about one unit apart.
    double x = 0;
    double y = 0;
    /// These are ascending.
    std::vector<std::uint16_t> neighbours = {};
  };

  /// The graph as users write it, such as "grid(3,4)".
  std::string name;
  std::vector<Vertex> vertices = {};
  /// The length of the grid if this is a grid of three rows, and otherwise 0.
  unsigned three_rows_length = 0;
  /// The number of vertices in a row, if they lie in rows, and otherwise 0.
  unsigned row_length = 0;
  std::uint64_t edges = 0;
  std::unique_ptr<Lease> memory = std::make_unique<Lease>();

  [[nodiscard]] unsigned size() const { return static_cast<unsigned>(vertices.size()); }
  /// The number that a list of edges gives each vertex. That is its label if every label is a
  /// number, and otherwise its place from 1.
  [[nodiscard]] std::vector<std::uint64_t> numbers() const;
  /// The picture of the graph before any move has been made on it.
  [[nodiscard]] Sketch sketch() const;
  /// Throws LimitError past the most vertices.
  static void require_size(std::uint64_t count);
};

// Each of these throws LimitError past the most vertices or the budget, and InputError if there is
// no such graph.
[[nodiscard]] SimpleGraph path_graph(std::uint64_t n);
[[nodiscard]] SimpleGraph cycle_graph(std::uint64_t n);
[[nodiscard]] SimpleGraph complete_graph(std::uint64_t n);
[[nodiscard]] SimpleGraph grid_graph(std::uint64_t rows, std::uint64_t columns);
/// An outer cycle of n, each joined to one of n inner vertices, which are joined at the distance k.
[[nodiscard]] SimpleGraph petersen_graph(std::uint64_t n, std::uint64_t k);
/// The squares of a chessboard, joined where queens on them would attack each other.
[[nodiscard]] SimpleGraph queens_graph(std::uint64_t n);

/// A centre, and n leaves.
[[nodiscard]] SimpleGraph star_graph(std::uint64_t n);
/// A hub, and a cycle of the other n - 1 vertices.
[[nodiscard]] SimpleGraph wheel_graph(std::uint64_t n);
[[nodiscard]] SimpleGraph bipartite_graph(std::uint64_t m, std::uint64_t n);
[[nodiscard]] SimpleGraph hypercube_graph(std::uint64_t dimension);
[[nodiscard]] SimpleGraph complement_of(const SimpleGraph& graph);
[[nodiscard]] SimpleGraph line_graph_of(const SimpleGraph& graph);
/// The vertices are numbered from 0. An edge may be given twice, but may not be a loop.
[[nodiscard]] SimpleGraph numbered_graph(std::string name, std::uint64_t count,
                                         std::span<const SimpleGraph::Edge> edges);

/// Each edge once, with its lesser end first, in ascending order.
[[nodiscard]] std::vector<SimpleGraph::Edge> edges_of(const SimpleGraph& graph);

}  // namespace cgtseq
