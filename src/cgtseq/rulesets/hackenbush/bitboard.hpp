// A small graph whose positions are sets of edges, each held in one word or two.
#pragma once

#include <array>
#include <cassert>
#include <span>
#include <vector>

#include "cgtseq/rulesets/hackenbush/graph.hpp"
#include "cgtseq/runtime/bits.hpp"

namespace cgtseq {

/// Mask is std::uint64_t or Wide. It holds a set of edges, or of vertices.
template <class Mask>
class Bitboard {
 public:
  /// Any set of vertices may serve as the ground. The feet are the edges that touch it.
  struct Ground {
    Mask vertices = 0;
    Mask feet = 0;
  };

  /// A piece is a set of edges that stand on a ground. It is a part if its edges are joined to one
  /// another without passing through the ground.
  struct Piece {
    Mask edges = 0;
    Ground ground;

    [[nodiscard]] Mask feet() const { return edges & ground.feet; }
  };

  [[nodiscard]] static constexpr Mask only(unsigned place) { return Mask{1} << place; }

  /// Every edge must have a path to the ground, and the vertices must be numbered without gaps.
  explicit Bitboard(std::span<const Edge> edges)
      : edges_(edges.begin(), edges.end()),
        at_(edges.size() + 1),
        later_twins_(edges.size()),
        by_byte_((edges.size() + 7) / 8) {
    assert(edges.size() < 8 * sizeof(Mask));
    for (unsigned i = 0; i < edges.size(); ++i) {
      at_[edges[i].from] |= only(i);
      at_[edges[i].to] |= only(i);
      coloured_[static_cast<std::size_t>(edges[i].colour)] |= only(i);
      loops_ |= edges[i].from == edges[i].to ? only(i) : 0;
      for (unsigned j = 0; j < i; ++j) {
        const bool are_twins = edges[j].colour == edges[i].colour && ends(j) == ends(i);
        later_twins_[j] |= are_twins ? only(i) : 0;
      }
    }
    for (unsigned i = 0; i < edges.size(); ++i) {
      Byte& table = by_byte_[i / 8];
      for (std::size_t lower = 0; lower < bit(i % 8); ++lower) {
        table.neighbours[bit(i % 8) + lower] =
            table.neighbours[lower] | at_[edges[i].from] | at_[edges[i].to];
        table.ends[bit(i % 8) + lower] = table.ends[lower] | ends(i);
      }
    }
  }

  [[nodiscard]] Piece whole() const {
    return {only(static_cast<unsigned>(edges_.size())) - 1, ground_of(1)};
  }
  [[nodiscard]] const Edge& edge(unsigned index) const { return edges_[index]; }
  [[nodiscard]] Mask at(Vertex vertex) const { return at_[vertex]; }
  [[nodiscard]] Mask coloured(Colour colour) const {
    return coloured_[static_cast<std::size_t>(colour)];
  }
  [[nodiscard]] Mask loops() const { return loops_; }
  /// The edges that only this player can cut.
  [[nodiscard]] Mask owned(Side side) const { return coloured(colour_of(side)); }
  /// Whether the piece has a later edge of this colour between the same vertices.
  [[nodiscard]] bool has_later_twin(unsigned index, Mask edges) const {
    return (later_twins_[index] & edges) != 0;
  }

  [[nodiscard]] Mask ends(unsigned index) const {
    return only(edges_[index].from) | only(edges_[index].to);
  }
  [[nodiscard]] Mask vertices_of(Mask edges) const { return gather(edges, &Byte::ends); }

  /// These edges, and all that meet them.
  [[nodiscard]] Mask neighbours_of(Mask edges) const { return gather(edges, &Byte::neighbours); }

  [[nodiscard]] Ground ground_of(Mask vertices) const {
    Ground made{vertices};
    for (; vertices != 0; vertices &= vertices - 1) {
      made.feet |= at_[lowest_bit(vertices)];
    }
    return made;
  }

  /// Those of these edges that have a path to the ground within the set.
  [[nodiscard]] Mask standing(Mask edges, const Ground& base) const {
    return spread(edges & base.feet, edges, 0);
  }

  /// The part that contains the first foot of a piece. The piece must not be empty.
  [[nodiscard]] Piece first_part(const Piece& piece) const {
    const unsigned foot = lowest_bit(piece.feet());
    const Mask top = ends(foot) & ~piece.ground.vertices;
    return {top == 0 ? only(foot)
                     : spread(at_[lowest_bit(top)] & piece.edges, piece.edges, piece.ground.feet),
            piece.ground};
  }

  /// What stands when the `lower` edges are merged into the ground.
  [[nodiscard]] Piece above(const Piece& piece, Mask lower) const {
    const Ground added = ground_of(vertices_of(lower) & ~piece.ground.vertices);
    return {piece.edges & ~lower,
            {piece.ground.vertices | added.vertices, piece.ground.feet | added.feet}};
  }

  [[nodiscard]] bool is_forest(const Piece& piece) const {
    return count_bits(vertices_of(piece.edges) & ~piece.ground.vertices) == count_bits(piece.edges);
  }

 private:
  /// For each set of eight consecutive edges, the union over them.
  struct Byte {
    std::array<Mask, 256> neighbours{};
    std::array<Mask, 256> ends{};
  };

  [[nodiscard]] Mask gather(Mask edges, std::array<Mask, 256> Byte::* table) const {
    Mask all = 0;
    for (const Byte& byte : by_byte_) {
      all |= (byte.*table)[static_cast<std::uint8_t>(edges)];
      edges >>= 8;
    }
    return all;
  }

  /// A flood fill that takes in the `last` edges, but does not go on from them.
  [[nodiscard]] Mask spread(Mask reached, Mask within, Mask last) const {
    for (Mask before = 0; before != reached;) {
      before = reached;
      reached |= neighbours_of(reached & ~last) & within;
    }
    return reached;
  }

  std::vector<Edge> edges_;
  std::vector<Mask> at_;
  std::vector<Mask> later_twins_;
  std::array<Mask, 3> coloured_{};
  Mask loops_ = 0;
  std::vector<Byte> by_byte_;
};

}  // namespace cgtseq
