// The moves of a sum, and the choice among them.
#pragma once

#include "cgtseq/sums/questions.hpp"

namespace cgtseq {

struct MovesWanted {
  Side side = Side::left;
  bool only_winning = false;
  std::size_t most = SIZE_MAX;
  /// Is shown each move as soon as it is found.
  Playable::Visit on_found = {};
};

/// What each move leaves. Moves that leave the same text are listed once, and the order is that of
/// the summands and then of their rules.
[[nodiscard]] std::vector<Summands> moves_in(const Summands& sum, const MovesWanted& wanted,
                                             Searches& searches);

/// Chooses a winning move if one is found. Otherwise it chooses the move that leaves the opponent
/// the best chance to go wrong. There is no advice if the player has no move.
[[nodiscard]] std::optional<Advice> advise(const Summands& sum, Side side, Searches& searches);

}  // namespace cgtseq
