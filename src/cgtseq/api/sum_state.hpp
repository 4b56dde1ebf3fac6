#pragma once

#include <memory>

#include "cgtseq/formula/read.hpp"
#include "cgtseq/sums.hpp"

namespace cgtseq {

struct SumState {
  std::shared_ptr<Searches> searches;
  ReadGame game;
  /// Any value of the Games. It shows whether they have been cleared.
  Game token;

  [[nodiscard]] static const SumState& of(const GameSum& sum) { return *sum.state_; }
  /// Another sum with the same tables and definitions.
  [[nodiscard]] GameSum with(Summands others) const {
    return GameSum(std::make_shared<const SumState>(
        SumState{searches, {std::move(others), {}, game.definitions, game.owner}, token}));
  }
};

}  // namespace cgtseq
