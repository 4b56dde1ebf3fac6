// Where the vertices of a position stand.
#pragma once

#include <complex>
#include <vector>

#include "cgtseq/draw.hpp"
#include "cgtseq/rulesets/hackenbush/graph.hpp"

namespace cgtseq {

/// The ground is the real axis, and an edge is about 1 long.
using Point = std::complex<double>;

struct Layout {
  std::vector<Point> vertices;
  std::vector<Point> feet;  // by edge: where it meets the ground, if it does
};

/// The standing edges of a position. Throws LimitError if they are too many to draw.
[[nodiscard]] Graph graph_to_draw(const Position& position);

/// Every edge of the graph must have a path to the ground.
[[nodiscard]] Layout lay_out(const Graph& graph, Scale scale);

}  // namespace cgtseq
