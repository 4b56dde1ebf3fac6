#pragma once

#include <memory>
#include <vector>

#include "cgtseq/notation/summands.hpp"
#include "cgtseq/sums.hpp"

namespace cgtseq {

struct SumState {
  std::shared_ptr<PositionTables> tables;
  std::vector<Summand> summands;
  /// Any value of the Games. It shows whether they have been cleared.
  Game token;

  [[nodiscard]] static const SumState& of(const GameSum& sum) { return *sum.state_; }
  /// Another sum with the same tables.
  [[nodiscard]] GameSum with(std::vector<Summand> others) const {
    return GameSum(std::make_shared<const SumState>(SumState{tables, std::move(others), token}));
  }
};

}  // namespace cgtseq
