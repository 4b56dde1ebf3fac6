// Games as the values of formulas, and the way from such a value to a sum of positions and back.
#pragma once

#include "cgtseq/formula/workspace.hpp"
#include "cgtseq/sums/questions.hpp"

namespace cgtseq {

/// Throws InputError unless the value is a game, or a number that is one.
void require_game(const Value& value);

/// The games that are added in a value. No position is solved.
[[nodiscard]] Summands summands_of(const Value& game, const Formula& formula, Searches& searches);
[[nodiscard]] Value value_from(const Summands& summands, Workspace& workspace);
[[nodiscard]] Value nimber_of_size(const Integer& size);
/// The canonical form, as text.
[[nodiscard]] std::string printed_value(const Value& game, Workspace& workspace);

/// Any operation on any two values.
[[nodiscard]] Value combined(Operation operation, const Value& a, const Value& b,
                             Workspace& workspace);
/// The same, where one of them is not a number. A number beside a game is that number.
[[nodiscard]] Value operate_on_others(Operation operation, const Value& a, const Value& b,
                                      Workspace& workspace);

/// A fact about one or two games.
using Question = Rational (*)(SumQuestions&, const Summands& x, const Summands& y);
[[nodiscard]] Rational answer_to(Question question, std::span<const Value> games,
                                 Workspace& workspace);
/// Gives 1 if x <= y, and 0 otherwise.
Rational sum_is_at_most(SumQuestions& sums, const Summands& x, const Summands& y);

/// Applies an operator to the values of games.
using Operator = GameId (*)(Engine&, GameList arguments);
[[nodiscard]] Value result_of(Operator apply, std::span<const Value> games, Workspace& workspace);

/// The number of rows, vertices or the like. One that is past a word is past every limit too, and
/// is given as the largest word.
[[nodiscard]] std::uint64_t size_in(const Value& value, std::string_view what);
/// A new position as a value. The work of making it is counted.
[[nodiscard]] Value made(Playable::Pointer position, Workspace& workspace);

}  // namespace cgtseq
