// Hackenbush from its rules alone, and small seeded graphs to try it on.
#pragma once

#include <fmt/format.h>

#include <optional>
#include <unordered_map>

#include "support/plain_games.hpp"
#include "support/random.hpp"

namespace cgtseq::test {

struct Link {
  std::uint64_t from;
  std::uint64_t to;
  char colour;
};
using Graph = std::vector<Link>;

inline std::string text_of(const Graph& graph, std::size_t left_out = 0,
                           std::string_view prefix = "") {
  const auto name = [&](std::uint64_t v) { return v == 0 ? "0" : fmt::format("{}{}", prefix, v); };
  std::string text = "0 0 B; 0 0 R";  // worth 0, and keeps the ground when the last edge is cut
  for (std::size_t i = 0; i < graph.size(); ++i) {
    if (i + 1 != left_out) {
      text += fmt::format("; {} {} {}", name(graph[i].from), name(graph[i].to), graph[i].colour);
    }
  }
  return text;
}

inline std::string bare_text_of(const Graph& graph) { return text_of(graph).substr(14); }

// A tree, then edges anywhere: cycles, loops and parallel edges.
inline Graph random_graph(Random& random, std::string_view colours, std::uint64_t vertices,
                          std::uint64_t extra, std::uint64_t reach = 3) {
  Graph graph;
  for (std::uint64_t v = 1; v <= vertices; ++v) {
    graph.push_back({v - 1 - random.below(std::min(v, reach)), v, random.pick(colours)});
  }
  for (; extra > 0; --extra) {
    graph.push_back({random.below(vertices + 1), random.below(vertices + 1), random.pick(colours)});
  }
  return graph;
}

inline std::uint64_t standing(const Graph& graph, std::uint64_t edges) {
  std::uint64_t reached = 1;
  std::uint64_t kept = 0;
  for (std::uint64_t before = 0; before != reached;) {
    before = reached;
    for (std::size_t i = 0; i < graph.size(); ++i) {
      const std::uint64_t ends = (1UL << graph[i].from) | (1UL << graph[i].to);
      if ((edges >> i & 1) != 0 && (reached & ends) != 0) {
        reached |= ends;
        kept |= 1UL << i;
      }
    }
  }
  return kept;
}

/// Wins and losses alone, over sets of edges.
class PlainPlay {
 public:
  explicit PlainPlay(const Graph& graph) : graph_(graph), known_(2UL << graph.size()) {}

  /// Whether the player who cuts this colour, and green, wins by starting once `cut` is gone.
  bool wins_without(std::uint64_t cut, char colour) {
    return wins(standing(graph_, ((std::uint64_t{1} << graph_.size()) - 1) & ~cut), colour);
  }

 private:
  bool wins(std::uint64_t edges, char colour) {
    const char other = colour == 'B' ? 'R' : 'B';
    std::optional<bool>& known = known_[(2 * edges) + (colour == 'B' ? 1 : 0)];
    if (!known) {
      bool found = false;
      for (std::size_t i = 0; i < graph_.size() && !found; ++i) {
        found = (edges >> i & 1) != 0 && graph_[i].colour != other &&
                !wins(standing(graph_, edges ^ (1UL << i)), other);
      }
      known = found;
    }
    return *known;
  }

  const Graph& graph_;
  std::vector<std::optional<bool>> known_;
};

/// The whole game tree, over sets of edges.
class PlainSearch {
 public:
  PlainSearch(plain::Games& games, const Graph& graph) : games_(games), graph_(graph) {}

  plain::Id value_without(std::uint64_t cut) {
    return value(standing(graph_, ((std::uint64_t{1} << graph_.size()) - 1) & ~cut));
  }

 private:
  plain::Id value(std::uint64_t edges) {
    if (const auto found = known_.find(edges); found != known_.end()) {
      return found->second;
    }
    plain::Form form;
    for (std::size_t i = 0; i < graph_.size(); ++i) {
      if ((edges >> i & 1) != 0) {
        const plain::Id after = value(standing(graph_, edges ^ (1UL << i)));
        form.left.insert(form.left.end(), graph_[i].colour == 'R' ? 0 : 1, after);
        form.right.insert(form.right.end(), graph_[i].colour == 'B' ? 0 : 1, after);
      }
    }
    return known_[edges] = games_.simplify(form);
  }

  plain::Games& games_;
  const Graph& graph_;
  std::unordered_map<std::uint64_t, plain::Id> known_;
};

}  // namespace cgtseq::test
