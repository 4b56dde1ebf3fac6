// The canonical forms of stoppers.
//
// A stopper is a game in which the players cannot go on for ever by taking turns, from any of its
// positions. Its two sides are equal. Dominated options are removed and reversible ones bypassed
// just as in a short game, and the result is unique once equal positions are fused.
#pragma once

#include <map>
#include <unordered_set>

#include "cgtseq/game/loopy/graph.hpp"

namespace cgtseq {

class Stoppers : public LoopyGraph {
 public:
  using LoopyGraph::LoopyGraph;

  /// Equal stoppers have the same canonical node.
  [[nodiscard]] bool is_canonical(Node node) const {
    return short_value(node) != no_game || canonical_nodes_.contains(node);
  }
  /// Whether a canonical node can come back to itself.
  [[nodiscard]] bool is_on_cycle(Node node) const {
    return short_value(node) == no_game && canonical_nodes_.at(node);
  }
  /// The node that stands for this one. It is canonical if such a node is known to equal it.
  [[nodiscard]] Node best_known(Node node) const;
  /// Lets an equal node stand for this one from now on.
  void identify(Node node, Node equal) {
    if (node != equal) {
      equals_[node] = equal;
    }
  }

  /// The node must be a stopper.
  [[nodiscard]] Node canonical(Node node);
  [[nodiscard]] Node make(Options options) { return canonical(add(std::move(options))); }
  /// The node must be canonical, and so is its negative.
  [[nodiscard]] Node negative(Node node);

  /// The components of the nodes that are not known to equal canonical ones.
  [[nodiscard]] std::vector<Nodes> open_components(const Nodes& roots);
  /// Puts what is best known in place of each option.
  void refresh(Node node);
  /// Calls visit(options) with each way to remove one dominated option of the node, or to bypass
  /// one reversible option, until that returns true. Returns whether it did.
  bool for_each_simplification(Node node, const std::function<bool(Options)>& visit);

 private:
  [[nodiscard]] bool is_stale(Node node);
  void fuse(const Nodes& component);
  void fuse_cycles(const Nodes& component);
  void keep(Node node, bool is_on_cycle);
  [[nodiscard]] Options options_of(Node node) {
    return {options(node, Side::left), options(node, Side::right)};
  }
  [[nodiscard]] Options outline_of(Node node);

  std::unordered_map<Node, Node> equals_;
  /// Those that are not short, and whether each is on a cycle.
  std::unordered_map<Node, bool> canonical_nodes_;
  std::map<Options, Node> by_options_;
  /// The canonical nodes that are on cycles.
  std::multimap<Options, Node> by_outline_;
  std::unordered_map<Node, Node> negatives_;
};

}  // namespace cgtseq
