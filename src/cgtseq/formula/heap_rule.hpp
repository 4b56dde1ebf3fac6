// The one reader of the rules of heap games, for formulas, games and HeapGame alike.
#pragma once

#include <optional>
#include <string_view>

#include "cgtseq/rulesets/heaps/rule.hpp"
#include "cgtseq/sequence/catalogue.hpp"

namespace cgtseq {

/// The ways to write a rule that an argument allows.
enum class RuleSyntax : std::uint8_t {
  octal,        // 0.77
  subtraction,  // [2,5,7], {2,5,7} or squares
  any,          // either of those, a game such as grundy, or a sequence such as kayles
};

/// Reads a whole text as a rule. Throws InputError.
[[nodiscard]] HeapRule heap_rule_named(std::string_view text, RuleSyntax syntax = RuleSyntax::any);

/// Whether the sequence lists the nim-values of a heap game. Its A-number then names the rule.
[[nodiscard]] bool lists_heaps(const Row& row);

/// The rule, if the formula is nothing but heap n of a heap game, or its nim-value.
[[nodiscard]] std::optional<HeapRule> heap_rule_of(const Formula& formula);

}  // namespace cgtseq
