// The positions that a game may name, such as hackenbush(BRR), octal(0.77,10) or domineering(4,5).
#pragma once

#include <map>
#include <variant>

#include "cgtseq/notation/calls.hpp"
#include "cgtseq/rulesets/boards/diagram.hpp"
#include "cgtseq/rulesets/hackenbush/public.hpp"
#include "cgtseq/rulesets/heaps/table.hpp"
#include "cgtseq/text/scanner.hpp"

namespace cgtseq {

struct Heap {
  HeapRule rule;
  Integer size;
};

using WrittenPosition = std::variant<Diagram, Position, Heap>;

/// Reads what stands between the parentheses of a call to a board, a heap or Hackenbush.
[[nodiscard]] WrittenPosition read_position(const Call& call, Scanner& scanner);

/// The heaps of one game share a table of nim-values for each rule. The key is the rule's name.
using NimTables = std::map<std::string, NimTable>;
[[nodiscard]] Game value_of(GameStore& games, const WrittenPosition& position, NimTables& tables);

}  // namespace cgtseq
