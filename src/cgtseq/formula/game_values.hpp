// Games as the values of formulas, and the way from such a value to a sum of positions and back.
#pragma once

#include "cgtseq/formula/workspace.hpp"
#include "cgtseq/sums/judge.hpp"

namespace cgtseq {

/// Throws InputError unless the value is a game, or a number that is one.
void require_game(const Value& value);

/// The games that are added in a value. No position is solved.
[[nodiscard]] Summands summands_of(const Value& game, const Formula& formula, Searches& searches);
[[nodiscard]] Value value_from(const Summands& summands, Workspace& workspace);
[[nodiscard]] Value nimber_of_size(const Integer& size);
/// The canonical form, as text.
[[nodiscard]] std::string printed_value(const Value& game, Workspace& workspace,
                                        Convention convention = Convention::normal);

/// Any operation on any two values.
[[nodiscard]] Value combined(Operation operation, const Value& a, const Value& b,
                             Workspace& workspace);
/// The same, where one of them is not a number. A number beside a game is that number.
[[nodiscard]] Value operate_on_others(Operation operation, const Value& a, const Value& b,
                                      Workspace& workspace);

/// A fact about one or two games.
using Question = Rational (*)(Judge&, const Summands& x, const Summands& y);
[[nodiscard]] Rational answer_to(Question question, std::span<const Value> games,
                                 Workspace& workspace);
/// Gives 1 if x <= y, and 0 otherwise.
Rational sum_is_at_most(Judge& sums, const Summands& x, const Summands& y);

/// A call that takes games, and gives a game.
struct GameOperator {
  GameId (*apply)(Engine&, GameList arguments);
  std::size_t arity;
  /// Whether it may stand directly after a value, and is then added to it, as in 1/2*tiny(2). Such
  /// a call is the name of a game.
  bool follows_value = false;
  /// This is null if the operator has no meaning for loopy games.
  Sides (*apply_to_loopy)(LoopyValues&, std::span<const Sides> arguments) = nullptr;
};

/// Applies an operator to the values of games.
[[nodiscard]] Value result_of(const GameOperator& meaning, std::string_view name,
                              std::span<const Value> games, Workspace& workspace);
/// How the result of that operator is known to misere play.
[[nodiscard]] std::optional<Derivation> derivation_of(const GameOperator& meaning,
                                                      std::string_view name,
                                                      std::span<const Summands> arguments,
                                                      Searches& searches);
/// The tree that has this code.
[[nodiscard]] Value tree_of_code(Workspace& workspace, std::span<const Value> code);

/// The number of rows, vertices or the like. One that is past a word is past every limit too, and
/// is given as the largest word.
[[nodiscard]] std::uint64_t size_in(const Value& value, std::string_view what);
/// A new position as a value. The work of making it is counted.
[[nodiscard]] Value made(Playable::Pointer position, Workspace& workspace);

}  // namespace cgtseq
