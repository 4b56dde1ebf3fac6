// What a Position holds.
#pragma once

#include <unordered_map>

#include "cgtseq/hackenbush.hpp"

namespace cgtseq {

[[nodiscard]] constexpr bool can_cut(Side side, Colour colour) {
  return colour != (side == Side::left ? Colour::red : Colour::blue);
}
[[nodiscard]] std::string_view colour_name(Colour colour);

using Vertex = std::uint32_t;
using EdgeIndex = std::uint32_t;
inline constexpr Vertex ground = 0;
inline constexpr EdgeIndex no_edge = ~EdgeIndex{0};

struct Edge {
  Vertex from = ground;
  Vertex to = ground;
  Colour colour = Colour::blue;

  [[nodiscard]] Vertex other_end(Vertex end) const { return from ^ to ^ end; }
};

struct Graph {
  std::vector<Edge> edges;                  // in the order written
  std::vector<std::string> names;           // by vertex; empty for those of a stalk
  std::vector<std::uint32_t> numbers = {};  // by edge, ascending; empty while they are 1, 2, 3 ...
  std::unordered_map<std::string, Vertex> by_name = {};  // filled when an edge is first added

  [[nodiscard]] static const Graph& of(const Position& position);

  /// Throws LimitError past the most edges that a position may have.
  void add(Edge edge);
  [[nodiscard]] std::size_t number_of(EdgeIndex edge) const {
    return numbers.empty() ? edge + 1 : numbers[edge];
  }
  /// Throws InputError if no edge has this number.
  [[nodiscard]] EdgeIndex index_of(std::size_t number) const;
  /// By edge: whether it has a path to the ground that does not use `cut`.
  [[nodiscard]] std::vector<bool> standing(EdgeIndex cut) const;
};

/// Edges `u v colour` and stalks `BRR+GG`, separated by ; or line ends, with # comments.
/// Throws InputError with the place of a fault.
[[nodiscard]] Graph read_graph(std::string_view text);

}  // namespace cgtseq
