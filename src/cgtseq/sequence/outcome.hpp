// Who wins game n, straight from the tree, with no canonical form.
#pragma once

#include "cgtseq/tree/tree.hpp"

namespace cgtseq {

/// Whether `side` wins by starting, that is, has an option in which the opponent cannot.
[[nodiscard]] bool wins_by_starting(const Integer& n, Side side);

}  // namespace cgtseq
