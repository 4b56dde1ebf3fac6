// Who wins a list of summands. Those that have a start go to the common search, and the others join
// it as their values. A ruleset that has a search of its own is offered the whole sum first.
#pragma once

#include "cgtseq/sums/summands.hpp"

namespace cgtseq {

/// While this lives, its questions share one budget.
class SumQuestions : public GamesCall {
 public:
  explicit SumQuestions(Searches& tables) : GamesCall(tables.games()), searches(tables) {}

  /// Whether this player wins by starting in the first sum less the second.
  bool wins(Side starter, const Summands& added, const Summands& taken = {});
  /// The outcome of that difference, if a ruleset's own search finds it.
  std::optional<Outcome> outcome_by_own_search(const Summands& added, const Summands& taken);
  /// Answers as wins() does, but by the common search alone.
  bool wins_by_common_search(Side starter, const Summands& added, const Summands& taken);
  GameId value(const Summands& summands) { return value_of(summands, searches); }
  /// The nim-value, if the rules and the values make it plain that there is one.
  std::optional<Integer> plain_nim_value(const Summands& summands);

  Searches& searches;

 private:
  struct Gathered {
    std::vector<detail::Start> starts;
    /// The position of the last of those.
    Summand last_searched;
    /// The nim-sum of the Nim heaps, which may be too large for a nimber.
    Integer nim_sum;

    [[nodiscard]] bool is_impartial() const;
  };

  /// Adds the Nim heaps and the positions that are to be searched to the sum, and returns the value
  /// of the other summands.
  GameId gather(const Summands& summands, bool negated, Gathered& sum);
};

}  // namespace cgtseq
