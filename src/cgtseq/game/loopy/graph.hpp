// Games whose positions may come back, and their order.
//
// Endless play is a draw. So a game has two sides: its onside, in which Left is content with a
// draw, and its offside, in which Right is. The offside is the negative of the onside of the
// negative, so every node here stands for an onside. Siegel's Combinatorial Game Theory has the
// theory, in chapter VI.
#pragma once

#include <deque>
#include <unordered_map>

#include "cgtseq/game/engine.hpp"

namespace cgtseq {

class LoopyGraph {
 public:
  using Node = std::uint32_t;
  using Nodes = std::vector<Node>;
  using Options = std::array<Nodes, 2>;

  explicit LoopyGraph(Engine& values) : engine(values) {}

  /// Adds a node. Its options may be set later, but before anything is asked about it.
  Node add(Options options = {});
  /// If the node has been compared, this must not change its value.
  void set_options(Node node, Options options);
  /// The list stays valid until the options are set again.
  [[nodiscard]] const Nodes& options(Node node, Side side);

  [[nodiscard]] Node node_of(GameId value);
  /// Returns no_game unless the node was made from a short value.
  [[nodiscard]] GameId short_value(Node node) const { return nodes_[node].value; }

  /// Whether Left can hold out for ever in a - b, if this player starts. If Right starts, that says
  /// whether a >= b. What is learnt on the way is kept, unless it is `passing`.
  [[nodiscard]] bool survives(Node a, Node b, Side starter, bool passing = false);
  [[nodiscard]] bool at_least(Node a, Node b) { return survives(a, b, Side::right); }
  /// Whether `side` likes a at least as well as b.
  [[nodiscard]] bool prefers(Side side, Node a, Node b) {
    return side == Side::left ? at_least(a, b) : at_least(b, a);
  }

  /// The strongly connected components of the nodes that pass the test and can be reached through
  /// such nodes. Each comes after all those that it can reach.
  [[nodiscard]] std::vector<Nodes> components(const Nodes& roots,
                                              const std::function<bool(Node)>& is_inside);

  Engine& engine;

 private:
  class Difference;

  struct Entry {
    Options options;
    GameId value = no_game;
    bool has_options = true;
  };

  Lease memory_;
  std::deque<Entry> nodes_;
  std::unordered_map<GameId, Node> short_nodes_;
  ResultCache survivals_;
};

}  // namespace cgtseq
