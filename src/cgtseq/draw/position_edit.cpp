// Editing a position through its drawing.
#include <cmath>
#include <set>
#include <string>
#include <vector>

#include "cgtseq/draw.hpp"
#include "cgtseq/draw/position_layout.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

constexpr double finest_step = 0.01;

std::string vertex_at(Point place) {
  // Adding zero turns -0 into 0.
  const auto rounded = [](double length) { return (std::round(100 * length) / 100) + 0.0; };
  return place.imag() < finest_step / 2
             ? "0"
             : formatted("{},{}", rounded(place.real()), rounded(place.imag()));
}

}  // namespace

Position pinned(const Position& position) {
  const Graph graph = graph_to_draw(position);
  const Layout layout = lay_out(graph, Scale::as_given);
  std::vector<std::string> names{"0"};
  std::set<std::string> taken{"0"};
  for (Vertex vertex = 1; vertex < layout.vertices.size(); ++vertex) {
    // Two vertices with one name would be one vertex, and the game would change.
    Point place = layout.vertices[vertex];
    while (!taken.insert(vertex_at(place)).second) {
      place += Point(0, finest_step);
    }
    names.push_back(vertex_at(place));
  }
  Position renamed;
  for (const Edge& edge : graph.edges) {
    renamed.add(names[edge.from], names[edge.to], edge.colour);
  }
  return renamed;
}

Position with_edge(const Position& position, DrawnEdge::Point from, DrawnEdge::Point to,
                   Colour colour) {
  Position larger = pinned(position);
  larger.add(vertex_at({from.x, from.y}), vertex_at({to.x, to.y}), colour);
  if (!larger.floating().empty()) {
    throw InputError("an edge must start on the ground, or at a vertex that is there already");
  }
  return larger;
}

}  // namespace cgtseq
