// Simple graphs, and the families of them that have names.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "cgtseq/runtime/budget.hpp"

namespace cgtseq {

struct SimpleGraph {
  static constexpr unsigned most_vertices = 4096;

  struct Vertex {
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

/// The vertices are the numbers that occur, in ascending order. A pair of equal numbers is a lone
/// vertex.
[[nodiscard]] SimpleGraph listed_graph(
    const std::vector<std::pair<std::uint64_t, std::uint64_t>>& pairs);
/// Reads McKay's graph6 format. The code must consist of the characters from ? to ~.
[[nodiscard]] SimpleGraph graph6_graph(std::string_view code);

}  // namespace cgtseq
