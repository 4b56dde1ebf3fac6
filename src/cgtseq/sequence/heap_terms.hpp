// Sequences of heap games.
#pragma once

#include "cgtseq/rulesets/heaps/rule.hpp"
#include "cgtseq/sequence/definition.hpp"

namespace cgtseq {

/// Term n is the nim-value of heap n. Its id is the rule's name.
[[nodiscard]] Definition nim_values(const HeapRule& rule);

/// Term n is the least heap of value n, when the members of this sparse set may be taken. It gives
/// what least(subtract(set,n)) gives, in an eighth of the memory.
[[nodiscard]] std::unique_ptr<Terms> least_heaps(std::string_view set);

/// The heaps of value 0, as where(subtract(set,n)==0) lists them. This is much faster if they are
/// few.
[[nodiscard]] std::unique_ptr<Terms> zero_heaps(std::string_view set, unsigned offset);

/// The table of Wythoff's game, from (0,0).
[[nodiscard]] std::unique_ptr<Terms> wythoff_by_antidiagonals();
/// The rows of Wythoff's table, each as far as the main diagonal.
[[nodiscard]] std::unique_ptr<Terms> wythoff_by_rows();

[[nodiscard]] std::unique_ptr<Terms> node_kayles_on_three_rows();

}  // namespace cgtseq
