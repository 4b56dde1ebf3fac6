// The games that are written out in full, with no variable or position in them. They may be
// millions of terms long, so they are valued straight from the syntax tree.
#pragma once

#include "cgtseq/notation/expression.hpp"
#include "cgtseq/rulesets/playable.hpp"

namespace cgtseq {

/// The games that are added in a closed part. Braces keep their options as they are written.
[[nodiscard]] Summands closed_summands(const std::shared_ptr<const Expression>& expression,
                                       const Expression::Node& part, Searches& searches);

/// Values the closed ones among these terms, and keeps the results.
void find_closed_values(const std::shared_ptr<const Expression>& expression,
                        std::span<const Expression::Term> terms, Searches& searches);

}  // namespace cgtseq
