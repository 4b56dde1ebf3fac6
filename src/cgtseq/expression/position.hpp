// The positions that an expression may name: hackenbush(BRR), octal(0.77,10), domineering(4,5).
#pragma once

#include <string_view>
#include <variant>

#include "cgtseq/base/scanner.hpp"
#include "cgtseq/hackenbush.hpp"
#include "cgtseq/heaps.hpp"
#include "cgtseq/ruleset.hpp"

namespace cgtseq {

struct Heap {
  HeapGame game;
  Integer size;
};

using WrittenPosition = std::variant<Board, Position, Heap>;

/// For a name in lower case.
[[nodiscard]] bool is_ruleset(std::string_view name);
/// Reads what stands between the parentheses after that name.
[[nodiscard]] WrittenPosition read_position(std::string_view ruleset, Scanner& scanner);

[[nodiscard]] Game value_of(Games& games, const WrittenPosition& position);

}  // namespace cgtseq
