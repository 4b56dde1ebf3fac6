// Sequences that are found by scanning a formula from its offset.
//
// The threads that read such a sequence share one scan, which keeps a short summary of each stretch
// of indices. To get a term, a thread evaluates again only the stretch that holds it. So any term
// can be read at any time, in little memory.
#pragma once

#include "cgtseq/formula/formula.hpp"

namespace cgtseq {

/// The indices at which the formula is not 0.
[[nodiscard]] Definition nonzero_places(const std::shared_ptr<const Formula>& formula);
/// The indices at which the formula exceeds all its earlier values.
[[nodiscard]] Definition record_places(const std::shared_ptr<const Formula>& formula);
/// Term n is the smallest index at which the formula equals n.
[[nodiscard]] Definition least_places(const std::shared_ptr<const Formula>& formula);
[[nodiscard]] Definition partial_sums(const std::shared_ptr<const Formula>& formula);

}  // namespace cgtseq
