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
  /// The move by which this sum came from another, if it did.
  struct Descent {
    std::shared_ptr<const Summands> before;
    Side side = Side::left;
    std::size_t summand = 0;
    std::size_t ordinal = 0;
  };
  std::optional<Descent> descent = std::nullopt;

  [[nodiscard]] static const SumState& of(const GameSum& sum) { return *sum.state_; }
  /// Another sum with the same tables and definitions.
  [[nodiscard]] GameSum with(Summands others, std::optional<Descent> move = std::nullopt) const {
    return GameSum(std::make_shared<const SumState>(SumState{
        searches, {std::move(others), {}, game.definitions, game.owner}, token, std::move(move)}));
  }
};

}  // namespace cgtseq
