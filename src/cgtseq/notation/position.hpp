// The positions that an expression may name: hackenbush(BRR), octal(0.77,10), domineering(4,5).
#pragma once

#include <map>
#include <string_view>
#include <variant>

#include "cgtseq/hackenbush.hpp"
#include "cgtseq/ruleset.hpp"
#include "cgtseq/rulesets/heaps/table.hpp"
#include "cgtseq/text/scanner.hpp"

namespace cgtseq {

struct Heap {
  HeapRule rule;
  Integer size;
};

using WrittenPosition = std::variant<Board, Position, Heap>;

/// For a name in lower case.
[[nodiscard]] bool is_ruleset(std::string_view name);
/// Reads what stands between the parentheses after that name.
[[nodiscard]] WrittenPosition read_position(std::string_view ruleset, Scanner& scanner);

/// The heaps of one expression share a table for each rule, which this finds by the rule's name.
using NimTables = std::map<std::string, NimTable>;

[[nodiscard]] Game value_of(Games& games, const WrittenPosition& position, NimTables& tables);

}  // namespace cgtseq
