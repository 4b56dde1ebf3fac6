// The purple mountain of a position is what blue and red edges alone hold up. The rest is its green
// jungle. The value is that of the mountain, a number, plus that of the jungle when it is slid down
// to the ground, which is infinitesimal (Winning Ways, chapter 7).
//
// For while there is a jungle, it has a green edge, so neither player is short of a move, and it
// changes no stop. A move on the mountain then costs its player a positive number, and loses in the
// difference of the two games. Any other move is in a jungle, and is copied in the other.
#pragma once

#include "cgtseq/rulesets/hackenbush/graph.hpp"

namespace cgtseq {

class Mountain {
 public:
  Mountain(std::span<const Edge> edges, std::size_t vertices)
      : leaders_(
            leaders_of(edges, vertices, [edges](EdgeIndex i) { return !edges[i].is_green(); })) {}

  [[nodiscard]] bool has(Vertex vertex) const { return leaders_[vertex] == ground; }
  [[nodiscard]] bool has(const Edge& edge) const { return !edge.is_green() && has(edge.from); }
  /// The image of a jungle edge when the mountain is merged into the ground.
  [[nodiscard]] Edge slid(const Edge& edge) const {
    return {has(edge.from) ? ground : edge.from, has(edge.to) ? ground : edge.to, edge.colour};
  }

 private:
  std::vector<Vertex> leaders_;
};

}  // namespace cgtseq
