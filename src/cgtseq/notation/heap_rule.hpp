// The one reader of the rules of heap games, for formulas, games and HeapGame alike.
#pragma once

#include <string_view>

#include "cgtseq/rulesets/heaps/rule.hpp"
#include "cgtseq/text/scanner.hpp"

namespace cgtseq {

/// The ways to write a rule that an argument allows.
enum class RuleSyntax : std::uint8_t {
  octal,        // 0.77
  subtraction,  // [2,5,7], {2,5,7} or squares
  any,          // either of those, a game such as grundy, or a sequence such as kayles
};

/// Reads the first argument of a call such as octal(0.77,n). Throws InputError with a column.
[[nodiscard]] HeapRule read_heap_rule(Scanner& scanner, RuleSyntax syntax);

/// Whether a set to subtract comes next, and must be computed, as [k^3 | k <- [1..9]] must.
[[nodiscard]] bool is_at_computed_set(Scanner ahead, RuleSyntax syntax);

/// Reads a whole text as a rule of any kind.
[[nodiscard]] HeapRule heap_rule_named(std::string_view text);

}  // namespace cgtseq
