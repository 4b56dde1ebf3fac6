// The graph inside a Position.
#pragma once

#include <algorithm>
#include <numeric>
#include <span>
#include <unordered_map>

#include "cgtseq/rulesets/hackenbush/position.hpp"

namespace cgtseq {

[[nodiscard]] constexpr Colour colour_of(Side side) {
  return side == Side::left ? Colour::blue : Colour::red;
}

using Vertex = std::uint32_t;
using EdgeIndex = std::uint32_t;
inline constexpr Vertex ground = 0;
inline constexpr EdgeIndex no_edge = ~EdgeIndex{0};

struct Edge {
  Vertex from = ground;
  Vertex to = ground;
  Colour colour = Colour::blue;

  [[nodiscard]] Vertex other_end(Vertex end) const { return from ^ to ^ end; }
  [[nodiscard]] bool is_foot() const { return from == ground || to == ground; }
  [[nodiscard]] bool is_green() const { return colour == Colour::green; }
};

struct Graph {
  std::vector<Edge> edges;                  // in the order written
  std::vector<std::string> names;           // by vertex; empty for those of a stalk
  std::vector<std::uint32_t> numbers = {};  // by edge, ascending; empty while they are 1, 2, 3 ...
  std::unordered_map<std::string, Vertex> by_name = {};  // filled when an edge is first added

  [[nodiscard]] static const Graph& of(const Position& position);
  /// The graph of a position that is to be played, solved or drawn. Throws InputError if an edge
  /// has no path to the ground, unless the position lets such edges fall.
  [[nodiscard]] static const Graph& in_play(const Position& position);

  /// Throws InputError if an edge has no path to the ground.
  void require_standing() const;

  /// Throws LimitError past the most edges that a position may have.
  void add(Edge edge);
  [[nodiscard]] std::size_t number_of(EdgeIndex edge) const {
    return numbers.empty() ? edge + 1 : numbers[edge];
  }
  /// Throws InputError if no edge has this number.
  [[nodiscard]] EdgeIndex index_of(std::size_t number) const;
  /// For each edge, whether it has a path to the ground that does not use `cut`.
  [[nodiscard]] std::vector<bool> standing(EdgeIndex cut) const;
  /// The graph of only the kept edges, which keep their numbers.
  [[nodiscard]] Graph keeping(const std::vector<bool>& kept) const;
  [[nodiscard]] Graph after(EdgeIndex cut) const { return keeping(standing(cut)); }
};

/// For each vertex, its leader: the least vertex that the chosen edges join it to. The ground is
/// always a leader.
template <class Chosen>
[[nodiscard]] std::vector<Vertex> leaders_of(std::span<const Edge> edges, std::size_t vertices,
                                             Chosen&& is_chosen) {
  std::vector<Vertex> leaders(vertices);
  std::iota(leaders.begin(), leaders.end(), 0);
  const auto leader_of = [&leaders](Vertex vertex) {
    while (leaders[vertex] != vertex) {
      vertex = leaders[vertex] = leaders[leaders[vertex]];
    }
    return vertex;
  };
  for (EdgeIndex i = 0; i < edges.size(); ++i) {
    if (is_chosen(i)) {
      const auto [lower, higher] = std::minmax({leader_of(edges[i].from), leader_of(edges[i].to)});
      leaders[higher] = lower;
    }
  }
  for (Vertex& leader : leaders) {
    leader = leaders[leader];
  }
  return leaders;
}

/// For each vertex, the leader of its part. Parts meet only at the ground.
[[nodiscard]] inline std::vector<Vertex> part_leaders(const Graph& graph) {
  return leaders_of(graph.edges, graph.names.size(),
                    [&graph](EdgeIndex i) { return !graph.edges[i].is_foot(); });
}

/// Reads the notation of docs/hackenbush.md. Throws InputError with the line and column of a fault.
[[nodiscard]] Graph read_graph(std::string_view text);

/// Whether the typed text is these lower-case letters, in either case.
[[nodiscard]] inline bool is_word(std::string_view typed, std::string_view letters) {
  return std::ranges::equal(typed, letters, [](char a, char b) { return (a | 0x20) == b; });
}

/// "0" if this is the word "ground", and otherwise the name itself.
[[nodiscard]] inline std::string_view usual_name(std::string_view name) {
  return is_word(name, "ground") ? "0" : name;
}

}  // namespace cgtseq
