// The names that definitions give to their moves. A second copy of the rules is bound for them, in
// which a name is one more part of its option. So the names cost a search nothing.
#pragma once

#include "cgtseq/formula/formula.hpp"
#include "cgtseq/rulesets/playable.hpp"

namespace cgtseq {

/// The first argument, with the others as its name.
Value with_move_name(Workspace& workspace, std::span<const Value> arguments);

/// The name of each option of a position, in order. It is empty for an option that has none.
[[nodiscard]] std::vector<std::string> move_names_of(const Value& position, const Formula& formula,
                                                     Side side, Searches& searches);

}  // namespace cgtseq
