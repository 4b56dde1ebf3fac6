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
  /// The moves that have led to a sum. Each sum is compared with one earlier sum, as in Brent's
  /// method, so that a line which goes round a cycle is seen to return.
  struct Line {
    std::uint64_t length = 0;
    std::shared_ptr<const Summands> landmark = nullptr;
    bool has_returned = false;
  };
  /// The move by which this sum came from another, if it did.
  struct Descent {
    std::shared_ptr<const Summands> before;
    Side side = Side::left;
    std::size_t summand = 0;
    std::size_t ordinal = 0;
    Line line = {};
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
