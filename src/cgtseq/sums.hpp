// Who wins a sum of boards, graphs, heaps, Hackenbush positions, calls of definitions and values,
// and by which moves. docs/winners.md describes the search.
#pragma once

#include <compare>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cgtseq/games.hpp"

namespace cgtseq {
struct SumState;
}  // namespace cgtseq

#pragma GCC visibility push(default)
namespace cgtseq {

/// A written game, kept as the games that are added in it. A position has the moves of its rules,
/// braces have the options that are written in them, and any other value has its canonical options.
///
/// A sum shares its tables with those that are made from it. The Games must outlive them all, and
/// must not be cleared meanwhile. Each call has its budget. Use them on one thread at a time.
class GameSum {
 public:
  /// Reads text as Games::parse does, but does no work on the positions that are added in it.
  GameSum(Games& games, std::string_view text, Notation notation = Notation::cgtseq,
          Convention convention = Convention::normal);
  GameSum(Games& games, std::string_view text, Convention convention)
      : GameSum(games, text, Notation::cgtseq, convention) {}

  /// Every answer below is for this convention. One that has no meaning under it throws InputError.
  [[nodiscard]] Convention convention() const;

  /// The sum as text. It can be read back when it is put after definitions().
  [[nodiscard]] std::string to_string() const;
  /// The text that came before the game. It is empty if there were no definitions.
  [[nodiscard]] std::string_view definitions() const;

  /// Whether this player can force a win by moving first. It needs no value, and so reaches much
  /// further. So do the next three.
  [[nodiscard]] bool wins(Side starter) const;
  [[nodiscard]] Result result(Side starter) const;
  [[nodiscard]] Prospects prospects() const;
  /// Throws InputError with Cause::cycle if either start is a draw.
  [[nodiscard]] Outcome outcome() const;

  /// The canonical form of any game under normal play, or of an impartial one under misere play. If
  /// no stopper is found for a side of a loopy game, a note says so.
  [[nodiscard]] std::string canonical_form() const;
  /// Throws InputError with Cause::cycle unless the sum equals a short game.
  [[nodiscard]] Game value() const;
  /// The value of a short game, and the reasons for it.
  [[nodiscard]] Explanation explain() const;
  /// The k for which the second player wins the sum plus *k, if there is one. Under normal play the
  /// sum then equals *k.
  [[nodiscard]] std::optional<std::uint64_t> nim_value() const;
  /// The other sum must belong to the same Games, and have the same convention. Under misere play
  /// both must be impartial, and they are either equivalent or unordered.
  [[nodiscard]] std::partial_ordering compare(const GameSum& other) const;

  // These two are for impartial games under misere play. docs/misere.md defines them.
  [[nodiscard]] std::string genus() const;
  /// A game beside which the two sums have different outcomes. There is none if they are equal.
  [[nodiscard]] std::optional<std::string> distinguisher(const GameSum& other) const;

  // These are for normal play. docs/loopy.md defines them.
  /// Whether a position can come back, or play may be endless. It takes as long as the value.
  [[nodiscard]] bool is_loopy() const;
  /// There is no side if no stopper is found for it, and no degree unless the sum equals a stopper.
  [[nodiscard]] std::optional<GameSum> onside() const;
  [[nodiscard]] std::optional<GameSum> offside() const;
  [[nodiscard]] std::optional<GameSum> degree() const;
  /// The sum must be impartial. A draw has no remoteness.
  [[nodiscard]] std::optional<std::uint64_t> remoteness() const;
  [[nodiscard]] SmithValue smith_value() const;

  /// What each move of this player leaves. Moves that leave the same text are listed once, and the
  /// order is that of the summands and then of their rules.
  [[nodiscard]] std::vector<GameSum> options(Side side) const;
  /// Those of the options with which the player wins. Each is passed to `on_found` as soon as it is
  /// known, so that it is not lost if the search for the others fails. In a loopy game, a player
  /// who always takes the first of them brings play to an end. docs/loopy.md has the limit on that.
  using OnMove = std::function<void(const GameSum&)>;
  [[nodiscard]] std::vector<GameSum> winning_moves(Side side, const OnMove& on_found = {}) const;
  /// The first of them, if there is one. Under misere play, a player also wins by having no move.
  [[nodiscard]] std::optional<GameSum> winning_move(Side side) const;
  /// Those of the options with which the player holds a draw.
  [[nodiscard]] std::vector<GameSum> drawing_moves(Side side) const;
  /// The move that the program makes in a match. If the player is lost, it is the one that leaves
  /// the opponent the best chance to go wrong. There is none if the player cannot move.
  [[nodiscard]] std::optional<Advice> advise(Side side) const;

  /// If this sum is the option of another, this is what a player would call the move, such as
  /// "take vertex 3". It is empty if the move has no name.
  [[nodiscard]] std::string move_name() const;

  /// Whether the players are known to have the same moves throughout.
  [[nodiscard]] bool is_impartial() const;
  /// Whether a position of some ruleset is among the games that are added.
  [[nodiscard]] bool has_positions() const;

 private:
  friend struct SumState;
  explicit GameSum(std::shared_ptr<const SumState> state) : state_(std::move(state)) {}
  std::shared_ptr<const SumState> state_;
};

}  // namespace cgtseq
#pragma GCC visibility pop
