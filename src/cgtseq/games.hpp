// Reading games from text, and computing with their values. docs/games.md has the notation.
#pragma once

#include <span>
#include <string_view>

#include "cgtseq/formula/call_info.hpp"
#include "cgtseq/game/game_store.hpp"
#include "cgtseq/integer.hpp"
#include "cgtseq/notation/notation.hpp"
#include "cgtseq/sums/explanation.hpp"

#pragma GCC visibility push(default)
namespace cgtseq {

/// A GameStore that also reads written games, and applies the operators that they may call.
/// Malformed text throws InputError, with the column of the fault.
class Games : public GameStore {
 public:
  using GameStore::GameStore;

  /// The value of a written game, such as "{0|^} + domineering(3,4)". Throws InputError with
  /// Cause::cycle unless it equals a short game; GameSum takes the others.
  [[nodiscard]] Game parse(std::string_view text, Notation notation = Notation::cgtseq);
  /// The value of a written game, and the reasons for it.
  [[nodiscard]] Explanation explain(std::string_view text, Notation notation = Notation::cgtseq);
  /// Those reasons, as one sentence for each part and each option.
  [[nodiscard]] std::vector<std::string> reasons(const Explanation& explanation);
  /// The code of the tree as it is written, with nothing simplified.
  [[nodiscard]] Integer encode(std::string_view text, Notation notation = Notation::cgtseq);

  /// Applies any operator of calls(Language::games) by its name. Throws InputError if there is no
  /// such operator, or if it takes another number of arguments.
  [[nodiscard]] Game apply(std::string_view name, std::span<const Game> arguments);

  // These are shorthands for apply(). docs/games.md defines the operators.
  [[nodiscard]] Game cool(Game game, Game temperature);
  [[nodiscard]] Game freeze(Game game);
  [[nodiscard]] Game heat(Game game, Game temperature);
  [[nodiscard]] Game overheat(Game game, Game unit, Game temperature);
  [[nodiscard]] Game norton_product(Game game, Game unit);
  [[nodiscard]] Game reduced(Game game);
  [[nodiscard]] Game companion(Game game);
};

}  // namespace cgtseq
#pragma GCC visibility pop
