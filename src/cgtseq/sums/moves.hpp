// The moves of a sum, and the choice among them.
#pragma once

#include "cgtseq/sums/judge.hpp"

namespace cgtseq {

struct SumMove {
  /// The whole sum that the move leaves.
  Summands after;
  /// The summand in which it is made, and its place among the options there.
  std::size_t summand = 0;
  std::size_t ordinal = 0;
};

struct MovesWanted {
  Side side = Side::left;
  /// If this is set, only the moves that give the mover a win, or only those that give a draw.
  std::optional<Result> giving = std::nullopt;
  std::size_t most = SIZE_MAX;
  /// Is shown each move as soon as it is found.
  std::function<void(const SumMove&)> on_found = {};
  /// Moves that are only counted need not be put in order.
  bool needs_order = true;
};

/// Moves that leave the same text are listed once. The order is that of the summands, and then of
/// their rules. But in a loopy game, the winning moves that bring the end nearest come first. In a
/// game that is not known to end, the quickest win comes first if a brief search finds it.
[[nodiscard]] std::vector<SumMove> moves_in(const Summands& sum, const MovesWanted& wanted,
                                            Searches& searches);

/// What a player would call the move. It is empty if the move has no name.
[[nodiscard]] std::string name_of_move(const Summands& sum, Side side, const SumMove& move,
                                       Searches& searches);

/// Chooses a winning move if one is found, or else one that draws. Otherwise it chooses the move
/// that leaves the opponent the best chance to go wrong. There is no advice if the player has no
/// move.
[[nodiscard]] std::optional<Advice> advise(const Summands& sum, Side side, Searches& searches);

}  // namespace cgtseq
