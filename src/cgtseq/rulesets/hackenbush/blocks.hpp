// The blocks of a graph: the pieces that no single vertex separates.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "cgtseq/rulesets/hackenbush/graph.hpp"

namespace cgtseq {

/// The blocks that the ground holds up. Each comes after all the blocks that hang from it.
struct Blocks {
  struct Block {
    Vertex root;  // where it hangs from
    std::uint32_t begin;
    std::uint32_t size;
  };

  std::vector<Block> list;
  std::vector<EdgeIndex> edges;

  [[nodiscard]] std::span<const EdgeIndex> edges_of(const Block& block) const {
    return std::span(edges).subspan(block.begin, block.size);
  }
};

/// Hopcroft and Tarjan's depth-first search, without recursion. Reuses its memory between calls.
class BlockFinder {
 public:
  /// Leaves out the edge `cut`. A loop is a block of its own.
  void find(std::span<const Edge> edges, std::size_t vertex_count, EdgeIndex cut, Blocks& blocks);

  /// After a search, these give the order in which it reached a vertex, counting from 1, and the
  /// edge by which it did.
  [[nodiscard]] std::uint32_t arrival(Vertex vertex) const { return visits_[vertex].arrival; }
  [[nodiscard]] EdgeIndex entry(Vertex vertex) const { return visits_[vertex].entry; }

 private:
  struct Visit {
    std::uint32_t next_end = no_edge;  // 2 * edge + which end
    std::uint32_t arrival = 0;
    std::uint32_t earliest = 0;  // the least arrival that its subtree has an edge to
    EdgeIndex entry = no_edge;
    Vertex parent = ground;
    std::uint32_t open_edges = 0;  // how many were open before its entry
  };

  struct End {
    std::uint32_t following;
    Vertex neighbour;
  };

  void close_block(Vertex root, std::size_t open_edges, Blocks& blocks);

  std::vector<Visit> visits_;
  std::vector<End> ends_;
  std::vector<EdgeIndex> open_;
};

}  // namespace cgtseq
