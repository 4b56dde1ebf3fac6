// Answers questions about any sum, under either convention, whether or not play must end.
//
// A sum is taken to be short until a position is seen to come back. What the searches of short
// games prove before that is true all the same, since a proof looks at only finitely many lines of
// play.
#pragma once

#include "cgtseq/game/loopy/values.hpp"
#include "cgtseq/sums/explanation.hpp"
#include "cgtseq/sums/questions.hpp"

namespace cgtseq {

/// While this lives, its questions share one budget.
class Judge : public SumQuestions {
 public:
  explicit Judge(Searches& tables) : Judge(tables, tables.convention) {}
  Judge(Searches& tables, Convention rules) : SumQuestions(tables), convention(rules) {}

  /// Runs work that suits only short games. Returns false if the sum turns out to be loopy.
  bool runs_as_short(const Summands& sum, const std::function<void()>& work);
  /// Whether the rules of some summand have been seen to be loopy.
  [[nodiscard]] bool is_known_loopy(const Summands& sum) const;
  /// From now on, the summands whose rules could be loopy are taken to be so.
  void take_as_loopy(const Summands& sum);

  /// Whether this player can force a win.
  [[nodiscard]] bool is_won_by(Side player, Side starter, const Summands& sum);
  [[nodiscard]] Result result(Side starter, const Summands& sum);
  /// In how many moves the player can force a win. Under normal play, the short summands count as
  /// their values.
  [[nodiscard]] std::uint32_t moves_to_win(Side player, Side starter, const Summands& sum);
  /// Whether the summand counts as its value there.
  [[nodiscard]] bool counts_as_value(const Summand& summand);

  /// The canonical form under the convention.
  [[nodiscard]] std::string canonical_text(const Summands& sum);
  // These three are for normal play.
  [[nodiscard]] Sides sides(const Summands& sum);
  /// Throws InputError with Cause::cycle unless the sum equals a short game.
  [[nodiscard]] GameId short_value(const Summands& sum);
  [[nodiscard]] bool is_at_most(const Summands& x, const Summands& y);

  /// Whether the players have the same options throughout, and not only options of the same values.
  [[nodiscard]] bool has_same_moves(const Summands& sum);
  // These two throw InputError unless that holds.
  /// The length of play if the winner hurries and the loser delays. A draw has none.
  [[nodiscard]] std::optional<std::uint64_t> remoteness(const Summands& sum);
  [[nodiscard]] SmithValue smith_value(const Summands& sum);

  const Convention convention;

 private:
  [[nodiscard]] std::optional<bool> wins_if_short(Side starter, const Summands& sum);
  [[nodiscard]] std::uint32_t node_of(const Summands& sum);
  [[nodiscard]] std::uint32_t impartial_node(const Summands& sum, std::string_view fact);
};

}  // namespace cgtseq
