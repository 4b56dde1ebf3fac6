// A position as the sum of its parts, which meet only at the ground. Those that theory or a short
// search can value are added up, and the rest are laid on a board.
#pragma once

#include "cgtseq/rulesets/hackenbush/search.hpp"

namespace cgtseq {

class PartSum {
 public:
  /// Every edge must have a path to the ground. This values as many parts as it must for the rest
  /// to fit on a Bitboard. The game `beside` counts as a part that has been valued.
  PartSum(CoreSearch& search, const Graph& graph, GameId beside);

  /// Gives each part that is still open this many steps. Returns whether any was valued.
  bool try_values(std::uint64_t steps);

  [[nodiscard]] Engine& engine() const { return search_.engine(); }
  /// The sum of the values of all the parts that are no longer open.
  [[nodiscard]] GameId value() const { return value_; }
  /// The number of an edge in the valued parts whose cut is at least as good as this canonical
  /// option of their sum.
  [[nodiscard]] std::size_t move_to(Side side, GameId option) const;
  /// The open parts, with no gaps among their vertices.
  [[nodiscard]] Graph open_graph() const;

 private:
  using Part = std::vector<EdgeIndex>;

  void add_value_of(const Part& part);

  CoreSearch& search_;
  const Graph& graph_;
  mutable CoreExtractor extractor_;  // scratch space
  std::vector<Part> open_;           // the largest first
  Part valued_;
  GameId value_;
};

}  // namespace cgtseq
