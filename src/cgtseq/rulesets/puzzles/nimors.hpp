// Graph Nimors. A move deletes an edge, or contracts it and merges the parallel edges that result.
// Neither changes anything outside the edge's block, so a graph is the sum of its blocks.
#pragma once

#include <array>

#include "cgtseq/rulesets/graphs/shape.hpp"
#include "cgtseq/rulesets/searches.hpp"

namespace cgtseq {

struct Nimors {
  using Vertices = std::uint16_t;
  static constexpr unsigned most_vertices = 12;
  static constexpr bool is_thread_safe = true;

  struct Position {
    std::array<Vertices, most_vertices> neighbours{};
    /// Only a block has this.
    Fingerprint shape = {};

    friend bool operator==(const Position& a, const Position& b) { return a.shape == b.shape; }
  };

  [[nodiscard]] static Position complete(unsigned count) {
    Position graph;
    for (unsigned v = 0; v < count; ++v) {
      graph.neighbours[v] = static_cast<Vertices>((bit(count) - 1) ^ bit(v));
    }
    return graph;
  }

  static void options(const Position& graph, auto&& add) {
    for (unsigned v = 0; v < most_vertices; ++v) {
      for_each_bit(graph.neighbours[v] % bit(v), 0, [&](std::uint64_t u) {
        Position option = graph;
        join(option, u, v, false);
        add(option);
        for_each_bit(option.neighbours[v], 0, [&](std::uint64_t w) {
          join(option, v, w, false);
          join(option, u, w, true);
        });
        add(option);
      });
    }
  }

  void split(const Position& graph, auto&& add) const {
    for (std::uint64_t rest = bit(most_vertices) - 1; rest != 0;) {
      const std::uint64_t component = reached(graph, rest);
      add_blocks(graph, component, add);
      rest ^= component;
    }
  }

  static Fingerprint fingerprint(const Position& block) { return block.shape; }
  static std::size_t hash(const Position& block) { return block.shape.low; }
  static int size(const Position& block) {
    int ends = 0;
    for (const std::uint64_t neighbours : block.neighbours) {
      ends += count_bits(neighbours);
    }
    return ends / 2;
  }
  static std::uint64_t steps(const Position& /*block*/) { return 60; }

  OwnCache<Shape> shapes = {};

 private:
  static void join(Position& graph, std::uint64_t a, std::uint64_t b, bool is_joined) {
    graph.neighbours[a] =
        static_cast<Vertices>((graph.neighbours[a] & ~bit(b)) | (is_joined ? bit(b) : 0));
    graph.neighbours[b] =
        static_cast<Vertices>((graph.neighbours[b] & ~bit(a)) | (is_joined ? bit(a) : 0));
  }

  /// What the first of these vertices reaches among them.
  static std::uint64_t reached(const Position& graph, std::uint64_t vertices) {
    std::uint64_t all = vertices & -vertices;
    for (std::uint64_t done = 0; done != all;) {
      const unsigned next = lowest_bit(all ^ done);
      done |= bit(next);
      all |= graph.neighbours[next] & vertices;
    }
    return all;
  }

  // A lone edge is a heap of one.
  void add_blocks(const Position& graph, std::uint64_t connected, auto&& add) const {
    if (count_bits(connected) <= 2) {
      if (count_bits(connected) == 2) {
        add(NimHeap{1});
      }
      return;
    }
    for (std::uint64_t untried = connected; untried != 0; untried &= untried - 1) {
      const std::uint64_t cut = untried & -untried;
      if (const std::uint64_t side = reached(graph, connected ^ cut); side != (connected ^ cut)) {
        add_blocks(graph, side | cut, add);
        add_blocks(graph, connected ^ side, add);
        return;
      }
    }
    Position block;
    Shape& shape = shapes.get();
    shape.clear();
    for_each_bit(connected, 0, [&](std::uint64_t v) {
      block.neighbours[v] = static_cast<Vertices>(graph.neighbours[v] & connected);
      for_each_bit(block.neighbours[v], 0, [&](std::uint64_t u) {
        shape.add_neighbour(static_cast<unsigned>(count_bits(connected % bit(u))));
      });
      shape.add_vertex(3);
    });
    block.shape = shape.fingerprint().position;
    add(block);
  }
};

}  // namespace cgtseq
