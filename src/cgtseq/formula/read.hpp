// Reads a whole text as a game, or as definitions alone. formula.hpp reads formulas and numbers.
#pragma once

#include "cgtseq/formula/formula.hpp"
#include "cgtseq/notation/notation.hpp"
#include "cgtseq/rulesets/playable.hpp"

namespace cgtseq {

struct ReadGame {
  /// There is at least one. None of them has been solved.
  Summands summands;
  /// How each was written, with no sign. It is empty for one that came out of a call.
  std::vector<std::string_view> texts;
  /// The definitions before the game, which its positions need if they are to be read back.
  std::string_view definitions;
  /// This holds all those texts, and the rules. The searches keep it too.
  std::shared_ptr<const void> owner;
};

/// Throws InputError with the column of a fault.
[[nodiscard]] ReadGame read_game(std::string_view text, Notation notation, Searches& searches);

/// Throws InputError if the text asks for a fact of normal play, such as a mean.
void require_no_normal_facts(const Expression& expression);

/// Throws InputError unless the text is sound definitions, and nothing else.
void check_definitions(std::string_view text);

/// Binds one definition of a text, by its number, to serve as rules. If it `names_moves`, the
/// options carry their names, and are of no use to a search.
[[nodiscard]] Formula rules_of_definition(const std::shared_ptr<const Expression>& expression,
                                          std::uint32_t number, bool names_moves);

}  // namespace cgtseq
