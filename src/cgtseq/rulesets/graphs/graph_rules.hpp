// Node-Kayles, Snort and Col, as one set of rules.
//
// A position is the set of vertices that are open to Left, and the set that are open to Right. A
// move takes an open vertex, and closes its neighbours: to both players in Node-Kayles, to the
// opponent in Snort, and to the mover in Col. An edge counts only while a move at one end can close
// the other.
#pragma once

#include <vector>

#include "cgtseq/integer/store.hpp"
#include "cgtseq/rulesets/graphs/graph_position.hpp"
#include "cgtseq/rulesets/graphs/shape.hpp"
#include "cgtseq/rulesets/graphs/vertex_set.hpp"
#include "cgtseq/rulesets/playable.hpp"
#include "cgtseq/text/text.hpp"

namespace cgtseq {

template <std::size_t words, bool is_impartial>
struct GraphRules {
  using Set = VertexSet<words>;
  static constexpr bool is_thread_safe = true;

  struct Position {
    const SimpleGraph* graph = nullptr;
    std::array<Set, is_impartial ? 1 : 2> open{};
    /// Only a part has these.
    Fingerprint shape = {};
    std::uint32_t size = 0;
    std::uint32_t steps = 0;

    friend bool operator==(const Position& a, const Position& b) { return a.shape == b.shape; }
  };

  void options(const Position& position, Side side, auto&& add) const
    requires(!is_impartial)
  {
    const unsigned own = 1U << index_of(side);
    add_moves(position, index_of(side), closed_by(own), add);
  }
  void options(const Position& position, auto&& add) const
    requires is_impartial
  {
    add_moves(position, 0, 1, add);
  }

  void split(const Position& position, auto&& add) const {
    Workspace& space = workspace.get();
    const Set vertices = position.open.front() | position.open.back();
    if constexpr (is_large) {
      add(detail::Effort{(position.graph->size() / 32) +
                         (position.graph->edges / position.graph->size() / 2)});
    }
    std::fill_n(space.tints.begin(), position.graph->size(), 0);
    vertices.for_each([&](std::uint64_t vertex) {
      space.tints[vertex] = is_impartial ? 3 : tint_of(position, vertex);
      space.numbers[vertex] = unseen;
    });
    vertices.for_each([&](std::uint64_t seed) {
      if (space.numbers[seed] == unseen) {
        add_part(*position.graph, static_cast<std::uint16_t>(seed), space, add);
      }
    });
  }

  static Fingerprint fingerprint(const Position& part) { return part.shape; }
  static std::size_t hash(const Position& part) { return part.shape.low; }
  static std::uint32_t size(const Position& part) { return part.size; }
  static std::uint32_t steps(const Position& part) { return part.steps; }
  [[nodiscard]] bool is_small(const Position& part) const {
    return part.size <= (game == GraphGame::col ? 12 : 8);
  }
  static int score(const Position& part) {
    return part.open.front().size() - part.open.back().size();
  }

  /// Each vertex is written as a letter for the players to whom it is open.
  void write(const Position& part, std::string& text) const {
    append_heading(game, *part.graph, text);
    for (unsigned vertex = 0; vertex < part.graph->size(); ++vertex) {
      text += tint_letters[tint_of(part, vertex)];
    }
    text += ')';
  }
  [[nodiscard]] std::optional<Position> read(std::string_view text, const Position& start) const {
    std::string heading;
    append_heading(game, *start.graph, heading);
    if (!consume(text, heading) || text.size() != start.graph->size() + 1) {
      return std::nullopt;
    }
    Position position{start.graph};
    for (unsigned vertex = 0; vertex < start.graph->size(); ++vertex) {
      const std::size_t tint = tint_letters.find(text[vertex]);
      if (tint > 3 || (is_impartial && tint % 3 != 0)) {
        return std::nullopt;
      }
      for (std::size_t side = 0; side < position.open.size(); ++side) {
        if ((tint & bit(side)) != 0) {
          position.open[side].insert(vertex);
        }
      }
    }
    return position;
  }

  struct Workspace {
    /// The shape of a part that was met lately, under its fingerprint as the split numbered it. A
    /// part that has only been moved along a regular graph is numbered alike.
    struct Recent {
      Fingerprint numbered;
      Alike<Fingerprint> shape;
    };

    std::vector<Recent> recent = std::vector<Recent>(256);
    std::size_t misses = 0;
    /// The vertices of a part, and for each vertex of the graph its tint and its place in that
    /// list.
    std::array<std::uint16_t, 64 * words> members{};
    std::array<std::uint8_t, 64 * words> tints{};
    std::array<std::uint16_t, 64 * words> numbers{};
    Shape shape;
  };

  GraphGame game;
  OwnCache<Workspace> workspace = {};

 private:
  static constexpr std::string_view tint_letters = "#lr.";
  static constexpr std::uint16_t unseen = UINT16_MAX;
  /// In a large graph, a move takes time even if it leaves no part that is searched.
  static constexpr bool is_large = words > 2;

  /// The players to whom a move by one of these players closes its neighbours. Bit 0 is for Left.
  [[nodiscard]] unsigned closed_by(unsigned movers) const {
    if (is_impartial || game == GraphGame::node_kayles || movers == 3) {
      return 3;
    }
    return game == GraphGame::col ? movers : 3 - movers;
  }

  static void add_moves(const Position& position, std::size_t mover, unsigned shut_out,
                        auto&& add) {
    position.open[mover].for_each([&](std::uint64_t vertex) {
      Position option = position;
      for (std::size_t side = 0; side < option.open.size(); ++side) {
        option.open[side].erase(vertex);
        if ((shut_out & (1U << side)) != 0) {
          for (const unsigned neighbour : position.graph->vertices[vertex].neighbours) {
            option.open[side].erase(neighbour);
          }
        }
      }
      add(option);
    });
  }

  static std::uint8_t tint_of(const Position& position, std::uint64_t vertex) {
    return (position.open.front().has(vertex) ? 1 : 0) | (position.open.back().has(vertex) ? 2 : 0);
  }

  // Goes through a part breadth first, numbers its vertices, and describes it to `graph_taker`.
  // Returns the number of vertices, and how many edges' ends were looked at.
  std::pair<unsigned, std::size_t> go_through(const SimpleGraph& graph, unsigned known,
                                              Workspace& space, auto& graph_taker) const {
    std::size_t ends = 0;
    for (unsigned i = 0; i < known; ++i) {
      const std::vector<std::uint16_t>& neighbours = graph.vertices[space.members[i]].neighbours;
      const unsigned tint = is_impartial ? 3 : space.tints[space.members[i]];
      const unsigned touched = closed_by(tint);
      for (const std::uint16_t other : neighbours) {
        if ((space.tints[other] & touched) != 0) {
          if (space.numbers[other] == unseen) {
            space.numbers[other] = static_cast<std::uint16_t>(known);
            space.members[known++] = other;
          }
          graph_taker.add_neighbour(space.numbers[other]);
        }
      }
      graph_taker.add_vertex(tint);
      ends += neighbours.size();
    }
    return {known, ends};
  }

  void add_part(const SimpleGraph& graph, std::uint16_t seed, Workspace& space, auto&& add) const {
    space.members[0] = seed;
    space.numbers[seed] = 0;
    NumberedGraph numbered;
    const auto [size, ends] = go_through(graph, 1, space, numbered);
    if (is_large && size <= 2) {
      add(detail::Effort{ends / 8});
    }
    if constexpr (is_impartial) {
      if (size <= 2) {
        add(NimHeap{1});
        return;
      }
    } else if (size == 1 && space.tints[seed] != 3) {
      add(FreeMoves{space.tints[seed] == 1 ? 1 : -1});
      return;
    }

    auto steps = static_cast<std::uint32_t>(detail::usual_steps + words + (size / 2) + (ends / 8));
    steps *= size > 1000 ? 3 : 1;  // So large a part does not fit the cache.
    constexpr std::size_t most_recent = 1 << 16;
    if (space.misses > space.recent.size() && space.recent.size() < most_recent) {
      space.recent.assign(4 * space.recent.size(), {});
    }
    auto& recent = space.recent[numbered.fingerprint().high & (space.recent.size() - 1)];
    if (recent.numbered != numbered.fingerprint()) {
      ++space.misses;
      space.shape.clear();
      go_through(graph, size, space, space.shape);
      recent = {numbered.fingerprint(), space.shape.fingerprint()};
      steps *= 4;
    }

    Position part{&graph, {}, recent.shape.position, size, steps};
    for (unsigned i = 0; i < size; ++i) {
      const unsigned vertex = space.members[i];
      for (std::size_t side = 0; side < part.open.size(); ++side) {
        if (is_impartial || (space.tints[vertex] & (1U << side)) != 0) {
          part.open[recent.shape.negated ? part.open.size() - 1 - side : side].insert(vertex);
        }
      }
    }
    add(Alike<Position>{part, recent.shape.negated});
  }
};

}  // namespace cgtseq
