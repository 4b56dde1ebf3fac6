// Where the vertices of a position stand.
#pragma once

#include <complex>
#include <vector>

#include "cgtseq/rulesets/hackenbush/graph.hpp"

namespace cgtseq {

/// The ground is the real axis, and an edge is about 1 long.
using Point = std::complex<double>;

struct Layout {
  std::vector<Point> vertices;
  std::vector<Point> feet;  // by edge: where it meets the ground, if it does
};

/// Every edge of the graph must have a path to the ground.
[[nodiscard]] Layout lay_out(const Graph& graph);

}  // namespace cgtseq
