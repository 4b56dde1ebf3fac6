#include <deque>

#include "cgtseq/draw.hpp"
#include "cgtseq/rulesets/hackenbush/graph.hpp"
#include "formatted.hpp"

namespace cgtseq {

// Each path starts at a vertex that has been shown, and goes on while it finds new ones.
std::string position_text(const Position& position) {
  const Graph& graph = Graph::in_play(position);
  const std::vector<Position::Edge> named = position.edges();
  std::vector<std::vector<EdgeIndex>> unshown(graph.names.size());
  for (auto i = static_cast<EdgeIndex>(graph.edges.size()); i-- > 0;) {
    unshown[graph.edges[i].from].push_back(i);
    unshown[graph.edges[i].to].push_back(i);
  }
  std::vector<bool> is_shown(graph.edges.size());
  const auto next_edge = [&](Vertex vertex) {
    std::vector<EdgeIndex>& edges = unshown[vertex];
    while (!edges.empty() && is_shown[edges.back()]) {
      edges.pop_back();
    }
    return edges.empty() ? no_edge : edges.back();
  };
  const auto name = [&](EdgeIndex edge, Vertex end) {
    return excerpt(graph.edges[edge].from == end ? named[edge].from : named[edge].to);
  };
  std::string text;
  std::vector<bool> is_met(graph.names.size());
  is_met[ground] = true;
  for (std::deque<Vertex> starts{ground}; !starts.empty();) {
    Vertex at = starts.front();
    EdgeIndex edge = next_edge(at);
    if (edge == no_edge) {
      starts.pop_front();
      continue;
    }
    for (text += name(edge, at); edge != no_edge;) {
      is_shown[edge] = true;
      at = graph.edges[edge].other_end(at);
      text += formatted(" -[{} {}]- {}", named[edge].number, colour_name(named[edge].colour),
                        name(edge, at));
      edge = is_met[at] ? no_edge : next_edge(at);
      is_met[at] = true;
      starts.push_back(at);
    }
    text += '\n';
  }
  return text;
}

}  // namespace cgtseq
