// Who wins a list of summands. Boards and graphs go to the search for winners. Heaps and Hackenbush
// have quick ways to their values, and go to it as those.
#pragma once

#include "cgtseq/game/games_call.hpp"
#include "cgtseq/notation/summands.hpp"

namespace cgtseq {

using Summands = std::vector<Summand>;

[[nodiscard]] inline bool is_searched(const Summand& summand) {
  return summand.as<Playable::Pointer>() != nullptr;
}

/// The outcome, if there are summands and all are Hackenbush positions.
[[nodiscard]] std::optional<Outcome> hackenbush_outcome(const Summands& summands);

/// While this lives, its questions share one budget.
class SumQuestions : public GamesCall {
 public:
  explicit SumQuestions(PositionTables& tables) : GamesCall(tables.games), tables_(tables) {}

  /// Whether this player wins by starting in the first sum less the second.
  bool wins(Side starter, const Summands& added, const Summands& taken = {});
  GameId value(const Summands& summands);
  /// The nim-value, if the rules and the values make it plain that there is one.
  std::optional<std::uint64_t> plain_nim_value(const Summands& summands);

 private:
  /// Lists the positions that are to be searched, and returns the value of the other summands.
  GameId gather(const Summands& summands, bool negated, std::vector<detail::Start>& starts);

  PositionTables& tables_;
};

}  // namespace cgtseq
