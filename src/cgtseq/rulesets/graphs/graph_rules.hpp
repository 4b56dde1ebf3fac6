// Node-Kayles, Snort and Col, as one set of rules.
//
// A position is the set of vertices that are open to Left, and the set that are open to Right. A
// move takes an open vertex, and closes its neighbours: to both players in Node-Kayles, to the
// opponent in Snort, and to the mover in Col. An edge counts only while a move at one end can close
// the other.
#pragma once

#include <span>
#include <vector>

#include "cgtseq/integer/store.hpp"
#include "cgtseq/rulesets/graphs/graph_position.hpp"
#include "cgtseq/rulesets/graphs/shape.hpp"
#include "cgtseq/rulesets/graphs/vertex_set.hpp"
#include "cgtseq/rulesets/playable.hpp"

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
    add_moves(position, index_of(side),
              game == GraphGame::col ? index_of(side) : index_of(opposite(side)), add);
  }
  void options(const Position& position, auto&& add) const
    requires is_impartial
  {
    add_moves(position, 0, 0, add);
  }

  void split(const Position& position, auto&& add) const {
    Workspace& space = workspace.get();
    Set unseen = position.open.front() | position.open.back();
    const Set vertices = unseen;
    vertices.for_each([&](std::uint64_t seed) {
      if (unseen.has(seed)) {
        add_part(gather_part(position, seed, unseen, space.members), space, add);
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

  /// The shapes of the sets of vertices that were met lately.
  struct Workspace {
    struct Recent {
      Fingerprint place;
      Alike<Fingerprint> shape;
    };

    std::vector<Recent> recent = std::vector<Recent>(256);
    std::size_t misses = 0;
    std::vector<std::uint16_t> members;
    std::array<std::uint16_t, 64 * words> numbers{};
    Shape shape;
  };

  GraphGame game;
  OwnCache<Workspace> workspace = {};

 private:
  static void add_moves(const Position& position, std::size_t mover, std::size_t shut_out,
                        auto&& add) {
    position.open[mover].for_each([&](std::uint64_t vertex) {
      Position option = position;
      for (Set& open : option.open) {
        open.erase(vertex);
      }
      for (const unsigned neighbour : position.graph->vertices[vertex].neighbours) {
        option.open[shut_out].erase(neighbour);
      }
      add(option);
    });
  }

  static unsigned tint_of(const Position& position, std::uint64_t vertex) {
    return (position.open.front().has(vertex) ? 1U : 0U) |
           (position.open.back().has(vertex) ? 2U : 0U);
  }

  // The tints of the neighbours to which an edge from a vertex of this tint still counts.
  [[nodiscard]] unsigned touched_by(unsigned tint) const {
    return game == GraphGame::snort && tint != 3 ? 3 - tint : tint;
  }

  Position gather_part(const Position& position, std::uint64_t seed, Set& unseen,
                       std::vector<std::uint16_t>& members) const {
    Position part{position.graph};
    members.assign(1, static_cast<std::uint16_t>(seed));
    unseen.erase(seed);
    std::size_t ends = 0;
    for (std::size_t i = 0; i < members.size(); ++i) {
      const unsigned vertex = members[i];
      const unsigned tint = is_impartial ? 3 : tint_of(position, vertex);
      ends += position.graph->vertices[vertex].neighbours.size();
      for (std::size_t side = 0; side < part.open.size(); ++side) {
        part.open[side].words[vertex / 64] |= std::uint64_t{(tint >> side) & 1} << (vertex % 64);
      }
      for (const std::uint16_t other : position.graph->vertices[vertex].neighbours) {
        if (unseen.has(other) &&
            (is_impartial || (tint_of(position, other) & touched_by(tint)) != 0)) {
          unseen.erase(other);
          members.push_back(other);
        }
      }
    }
    part.size = static_cast<std::uint32_t>(members.size());
    part.steps =
        static_cast<std::uint32_t>(detail::usual_steps + words + (members.size() / 2) + (ends / 8));
    return part;
  }

  void add_part(Position part, Workspace& space, auto&& add) const {
    if constexpr (is_impartial) {
      if (space.members.size() <= 2) {
        add(NimHeap{1});
        return;
      }
    } else if (const unsigned tint = tint_of(part, space.members[0]);
               space.members.size() == 1 && tint != 3) {
      add(FreeMoves{tint == 1 ? 1 : -1});
      return;
    }
    Fingerprint place = Fingerprint().with(reinterpret_cast<std::uintptr_t>(part.graph));
    for (const Set& open : part.open) {
      for (const std::uint64_t word : std::span(open.words).first((part.graph->size() + 63) / 64)) {
        place = place.with(word);
      }
    }
    constexpr std::size_t most_recent = 1 << 16;
    if (space.misses > space.recent.size() && space.recent.size() < most_recent) {
      space.recent.assign(4 * space.recent.size(), {});
    }
    auto& recent = space.recent[place.high & (space.recent.size() - 1)];
    if (recent.place != place) {
      ++space.misses;
      recent = {place, shape_of(part, space)};
      part.steps *= 4;
    }
    part.shape = recent.shape.position;
    if (recent.shape.negated) {
      std::swap(part.open.front(), part.open.back());
    }
    add(Alike<Position>{part, recent.shape.negated});
  }

  Alike<Fingerprint> shape_of(const Position& part, Workspace& space) const {
    for (std::size_t i = 0; i < space.members.size(); ++i) {
      space.numbers[space.members[i]] = static_cast<std::uint16_t>(i);
    }
    space.shape.clear();
    for (const unsigned vertex : space.members) {
      const unsigned tint = tint_of(part, vertex);
      for (const unsigned other : part.graph->vertices[vertex].neighbours) {
        if ((tint_of(part, other) & touched_by(tint)) != 0) {
          space.shape.add_neighbour(space.numbers[other]);
        }
      }
      space.shape.add_vertex(tint);
    }
    return space.shape.fingerprint();
  }
};

}  // namespace cgtseq
