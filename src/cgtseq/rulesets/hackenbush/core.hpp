// A core is a block with a cycle, in which all that hangs from a vertex is replaced by its value
// (the colon principle of Winning Ways, chapter 7). Cutting an edge lets it fall apart into smaller
// cores again.
#pragma once

#include <algorithm>
#include <cstdint>
#include <deque>
#include <optional>
#include <span>
#include <vector>

#include "cgtseq/rulesets/hackenbush/blocks.hpp"
#include "cgtseq/runtime/arena.hpp"
#include "cgtseq/runtime/bits.hpp"
#include "cgtseq/runtime/id_table.hpp"
#include "cgtseq/runtime/limits.hpp"
#include "cgtseq/runtime/meter.hpp"

namespace cgtseq {

template <class Value>
struct Core {
  std::vector<Edge> edges;
  std::vector<Value> hanging;  // by vertex; the root is vertex 0, and holds nothing
};

/// A move in a core: cut an edge, or else move to `option` in what hangs from a vertex.
template <class Value>
struct CoreMove {
  EdgeIndex edge = no_edge;
  Vertex vertex = ground;
  Value option{};
};

/// Copies blocks out of a graph, numbering their vertices as they are met.
class CoreExtractor {
 public:
  template <class Value, class Hanging>
  void extract(std::span<const Edge> graph, Vertex root, std::span<const EdgeIndex> edges,
               Value nothing, Hanging&& hanging, Core<Value>& core) {
    originals_.clear();
    core.edges.resize(edges.size());
    renumber(root);
    for (std::size_t i = 0; i < edges.size(); ++i) {
      const Edge& edge = graph[edges[i]];
      const Vertex from = renumber(edge.from);
      const Vertex to = renumber(edge.to);
      core.edges[i] = {std::min(from, to), std::max(from, to), edge.colour};
    }
    core.hanging.resize(originals_.size());
    for (std::size_t i = 0; i < originals_.size(); ++i) {
      numbers_[originals_[i]] = unnumbered;
      core.hanging[i] = i == 0 ? nothing : hanging(originals_[i]);
    }
  }

  /// The graph of these edges, in this order, with its vertices renumbered to have no gaps.
  /// index_of() works on the result only if the edge numbers ascend.
  [[nodiscard]] Graph subgraph(const Graph& graph, std::span<const EdgeIndex> edges);

  /// Maps a vertex of the last core back to the graph.
  [[nodiscard]] Vertex original(Vertex vertex) const { return originals_[vertex]; }

 private:
  static constexpr Vertex unnumbered = ~Vertex{0};

  Vertex renumber(Vertex vertex) {
    if (vertex >= numbers_.size()) {
      numbers_.resize(vertex + 1, unnumbered);
    }
    if (numbers_[vertex] == unnumbered) {
      numbers_[vertex] = static_cast<Vertex>(originals_.size());
      originals_.push_back(vertex);
    }
    return numbers_[vertex];
  }

  std::vector<Vertex> numbers_;
  std::vector<Vertex> originals_;
};

/// Gives each distinct core a number, counting from 0.
class CoreTable {
 public:
  explicit CoreTable(Meter& meter) : meter_(meter) {}

  template <class Value>
  std::uint32_t intern(const Core<Value>& core) {
    if (core.hanging.size() > bit(15)) {
      limits::refuse("a core is too large to search", bit(15), "vertices");
    }
    key_.assign((core.edges.size() + 1) / 2, 0);
    for (std::size_t i = 0; i < core.edges.size(); ++i) {
      const auto [from, to, colour] = core.edges[i];
      const std::uint64_t packed = (from << 17) | (to << 2) | static_cast<std::uint32_t>(colour);
      key_[i / 2] |= packed << (32 * (i % 2));
    }
    // Most vertices hold nothing, and are left out.
    for (std::size_t vertex = 1; vertex < core.hanging.size(); ++vertex) {
      if (core.hanging[vertex] != core.hanging[0]) {
        key_.push_back(vertex);
        key_.push_back(static_cast<std::uint64_t>(core.hanging[vertex]));
      }
    }
    key_.push_back(core.edges.size());
    return intern_key();
  }

 private:
  std::uint32_t intern_key();

  Meter& meter_;
  Lease memory_;
  std::vector<std::uint64_t> key_;
  Arena<std::uint64_t> arena_;
  std::deque<std::span<const std::uint64_t>> keys_;
  IdTable index_;
};

/// Finds the value of what is left after a cut in a core that has no loops. The Algebra supplies
/// `nothing`, add(a, b), raise(colour, value) for a value on top of one edge, and value_of(core).
/// The last may call back into this class.
template <class Algebra, class Value>
class Collapser {
 public:
  Collapser(Algebra& algebra, Meter& meter) : algebra_(algebra), meter_(meter) {}

  Value after_cut(const Core<Value>& core, EdgeIndex cut) {
    // An edge costs more once the core outgrows the cache.
    meter_.spend(20 + (core.edges.size() * (core.edges.size() < 8192 ? 4 : 10)));
    const Borrowed frame(*this);
    auto& [blocks, hanging, piece] = *frame.scratch;
    finder_.find(core.edges, core.hanging.size(), cut, blocks);
    hanging = core.hanging;
    for (const Blocks::Block& block : blocks.list) {
      const std::span<const EdgeIndex> edges = blocks.edges_of(block);
      Value value = Algebra::nothing;
      if (block.size == 1) {
        const Edge& edge = core.edges[edges[0]];
        value = algebra_.raise(edge.colour, hanging[edge.other_end(block.root)]);
      } else {
        // The edges keep their original order, so a core has the same key whichever cuts led to it.
        std::ranges::sort(std::span(blocks.edges).subspan(block.begin, block.size));
        extractor_.extract(
            core.edges, block.root, edges, Algebra::nothing,
            [&frame](Vertex vertex) { return frame.scratch->hanging[vertex]; }, piece);
        value = algebra_.value_of(piece);
      }
      hanging[block.root] = algebra_.add(hanging[block.root], value);
    }
    return hanging[ground];
  }

 private:
  struct Scratch {
    Blocks blocks;
    std::vector<Value> hanging;
    Core<Value> piece;
  };

  /// The scratch space of one level of recursion.
  struct Borrowed {
    explicit Borrowed(Collapser& from) : owner(from) {
      if (owner.depth_ == owner.scratch_.size()) {
        owner.scratch_.emplace_back();
      }
      scratch = &owner.scratch_[owner.depth_++];
    }
    Borrowed(const Borrowed&) = delete;
    Borrowed& operator=(const Borrowed&) = delete;
    ~Borrowed() { --owner.depth_; }

    Collapser& owner;
    Scratch* scratch = nullptr;
  };

  Algebra& algebra_;
  Meter& meter_;
  BlockFinder finder_;
  CoreExtractor extractor_;
  std::deque<Scratch> scratch_;
  std::size_t depth_ = 0;
};

}  // namespace cgtseq
