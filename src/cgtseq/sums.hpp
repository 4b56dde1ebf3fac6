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
  GameSum(Games& games, std::string_view text, Notation notation = Notation::cgtseq);

  /// The sum as text. It can be read back when it is put after definitions().
  [[nodiscard]] std::string to_string() const;
  /// The text that came before the game. It is empty if there were no definitions.
  [[nodiscard]] std::string_view definitions() const;

  /// Whether this player wins by moving first. It needs no value, and so reaches much further.
  [[nodiscard]] bool wins(Side starter) const;
  [[nodiscard]] Outcome outcome() const;
  [[nodiscard]] Game value() const;
  /// The value, and the reasons for it.
  [[nodiscard]] Explanation explain() const;
  /// The k for which the sum equals *k, if there is one.
  [[nodiscard]] std::optional<std::uint64_t> nim_value() const;
  /// The other sum must belong to the same Games.
  [[nodiscard]] std::partial_ordering compare(const GameSum& other) const;

  /// What each move of this player leaves. Moves that leave the same text are listed once, and the
  /// order is that of the summands and then of their rules.
  [[nodiscard]] std::vector<GameSum> options(Side side) const;
  /// Those of the options with which the player wins. Each is passed to `on_found` as soon as it is
  /// known, so that it is not lost if the search for the others fails.
  using OnMove = std::function<void(const GameSum&)>;
  [[nodiscard]] std::vector<GameSum> winning_moves(Side side, const OnMove& on_found = {}) const;
  /// The first of them, if there is one.
  [[nodiscard]] std::optional<GameSum> winning_move(Side side) const;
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
