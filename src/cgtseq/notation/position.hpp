// The positions that a game may name, such as hackenbush(BRR), octal(0.77,10) or domineering(4,5).
#pragma once

#include <map>
#include <variant>

#include "cgtseq/notation/calls.hpp"
#include "cgtseq/rulesets/hackenbush/position.hpp"
#include "cgtseq/rulesets/heaps/table.hpp"
#include "cgtseq/rulesets/playable.hpp"
#include "cgtseq/text/scanner.hpp"

namespace cgtseq {

struct Heap {
  std::shared_ptr<const HeapRule> rule;
  Integer size;
};

using WrittenPosition = std::variant<Playable::Pointer, Position, Heap>;

/// Reads what stands between the parentheses of a call to any ruleset.
[[nodiscard]] WrittenPosition read_position(const Call& call, Scanner& scanner);

/// What the positions of one game share, so that no work is done twice.
struct PositionTables {
  explicit PositionTables(GameStore& store) : games(store), searches(store) {}

  GameStore& games;
  Searches searches;
  /// The key is the name of the rule.
  std::map<std::string, NimTable> heaps;
};

[[nodiscard]] Game value_of(PositionTables& tables, const WrittenPosition& position);

}  // namespace cgtseq
