#pragma once

#include <cstdint>
#include <vector>

#include "cgtseq/rulesets/node_kayles/strip.hpp"
#include "cgtseq/rulesets/node_kayles/strip_table.hpp"
#include "cgtseq/runtime/meter.hpp"

namespace cgtseq {

/// The nim-values of Node-Kayles on the 3 x n grid.
class NodeKayles {
 public:
  /// The grids are valued in order, and all their steps count, so the reach depends only on the
  /// budget. Past it this throws BudgetError.
  [[nodiscard]] unsigned nim_value(std::uint64_t length);

 private:
  static constexpr unsigned any_value = 63;

  /// A move whose value is not known.
  struct Move {
    float cost;
    std::uint8_t row;
    std::uint8_t column;
  };

  NimFacts settle(const Strip& strip, unsigned asked);
  NimFacts search(const Strip& strip, unsigned asked, std::uint64_t excluded);
  std::uint64_t survey(const Strip& strip);
  std::uint64_t try_move(const Strip& strip, Move move, unsigned asked);

  StripTable table_;
  std::vector<Move> moves_;  // of each search in progress
  std::vector<unsigned> values_{0};
  Meter meter_;
};

}  // namespace cgtseq
