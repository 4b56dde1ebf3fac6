// Who wins a list of summands. Boards and graphs go to the search for winners. Heaps have a
// quick way to their values, and go to it as those. Hackenbush has a search of its own.
#pragma once

#include "cgtseq/game/games_call.hpp"
#include "cgtseq/notation/summands.hpp"

namespace cgtseq {

using Summands = std::vector<Summand>;

[[nodiscard]] inline bool is_searched(const Summand& summand) {
  return summand.as<Playable::Pointer>() != nullptr;
}

/// While this lives, its questions share one budget.
class SumQuestions : public GamesCall {
 public:
  explicit SumQuestions(PositionTables& tables) : GamesCall(tables.games), tables_(tables) {}

  /// Whether this player wins by starting in the first sum less the second.
  bool wins(Side starter, const Summands& added, const Summands& taken = {});
  /// The outcome of that difference, if it has Hackenbush in it and that game's search finds it.
  std::optional<Outcome> hackenbush_outcome(const Summands& added, const Summands& taken);
  /// Answers as wins() does, but takes each Hackenbush position as its value.
  bool wins_by_search(Side starter, const Summands& added, const Summands& taken);
  GameId value(const Summands& summands);
  /// The nim-value, if the rules and the values make it plain that there is one.
  std::optional<Integer> plain_nim_value(const Summands& summands);

 private:
  struct Gathered {
    std::vector<detail::Start> starts;
    /// The nim-sum of the Nim heaps, which may be too large for a nimber.
    Integer nim_sum;

    [[nodiscard]] bool is_impartial() const;
  };

  /// Adds the Nim heaps and the positions that are to be searched to the sum, and returns the value
  /// of the other summands.
  GameId gather(const Summands& summands, bool negated, Gathered& sum);

  PositionTables& tables_;
};

}  // namespace cgtseq
