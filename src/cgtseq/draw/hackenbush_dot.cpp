#include <utility>
#include <vector>

#include "cgtseq/draw.hpp"
#include "cgtseq/draw/svg.hpp"
#include "cgtseq/rulesets/hackenbush/graph.hpp"
#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

constexpr std::uint32_t floating = ~std::uint32_t{0};

std::vector<std::uint32_t> heights_of(const Graph& graph) {
  std::vector<std::vector<Vertex>> neighbours(graph.names.size());
  for (const Edge& edge : graph.edges) {
    neighbours[edge.from].push_back(edge.to);
    neighbours[edge.to].push_back(edge.from);
  }
  std::vector<std::uint32_t> heights(graph.names.size(), floating);
  heights[ground] = 0;
  std::vector<Vertex> queue{ground};
  for (std::size_t i = 0; i < queue.size(); ++i) {
    for (const Vertex next : neighbours[queue[i]]) {
      if (heights[next] == floating) {
        heights[next] = heights[queue[i]] + 1;
        queue.push_back(next);
      }
    }
  }
  return heights;
}

std::string mark(bool left_wins, bool right_wins) {
  if (!left_wins && !right_wins) {
    return "";
  }
  const std::string_view who = left_wins ? "L" : "R";
  return formatted(R"(, penwidth=5, style=dashed, xlabel="{} ")",
                   left_wins && right_wins ? "L, R" : who);
}

}  // namespace

std::string position_dot(const Position& position, const Winners& winners,
                         std::string_view caption) {
  const Graph& graph = Graph::in_play(position);
  const std::vector<std::uint32_t> heights = heights_of(graph);
  constexpr std::string_view legend = R"( + "\ndashed: the cut by which L or R wins")";
  std::string dot = formatted(
      "graph hackenbush {{\n  rankdir=BT;\n  label={}{};\n  fontname=sans;\n  fontsize=11;\n"
      "  node [shape=circle, fontname=sans, fontsize=10, width=0.25, margin=0.02];\n"
      "  edge [penwidth=3, fontname=sans, fontsize=10];\n",
      dot_string(caption), winners.left_move || winners.right_move ? legend : "");
  for (Vertex vertex = 1; vertex < heights.size(); ++vertex) {
    if (heights[vertex] != floating) {
      const std::string& name = graph.names[vertex];
      dot += formatted("  v{} [{}];\n", vertex,
                       name.empty() ? "shape=point, width=0.1" : "label=" + dot_string(name));
    }
  }
  // Each edge at the ground has a foot of its own on the line.
  std::size_t feet = 0;
  std::string edges;
  for (EdgeIndex i = 0; i < graph.edges.size(); ++i) {
    auto [lower, upper, colour] = graph.edges[i];
    if (heights[lower] > heights[upper]) {
      std::swap(lower, upper);
    }
    if (heights[lower] == floating) {
      continue;
    }
    const std::string from = lower == ground ? formatted("g{}", ++feet) : formatted("v{}", lower);
    const bool level = lower != upper && heights[lower] == heights[upper];
    edges += formatted(
        "  {} -- {} [color={}{}{}{}];\n", from, upper == ground ? from : formatted("v{}", upper),
        colour_name(colour), upper == ground ? ", tailport=n, headport=n" : "",
        level ? ", constraint=false" : "",
        mark(winners.left_move == graph.number_of(i), winners.right_move == graph.number_of(i)));
  }
  dot +=
      "  subgraph ground {\n    rank=min;\n    node [shape=point, width=0.06];\n"
      "    edge [color=black, penwidth=4, weight=10];\n    g0";
  for (std::size_t foot = 1; foot <= feet + 1; ++foot) {
    dot += formatted(" -- g{}", foot);
  }
  return dot + ";\n  }\n" + edges + "}\n";
}

}  // namespace cgtseq
