#pragma once

#include "cgtseq/formula/formula.hpp"
#include "cgtseq/rulesets/playable.hpp"

namespace cgtseq {

/// A position of a definition in braces. It must have no sign, and the formula must outlive it and
/// any searches in which it is used.
[[nodiscard]] Playable::Pointer defined_position(Value position, const Formula& formula);

}  // namespace cgtseq
