#pragma once

#include "cgtseq/sums/explanation.hpp"
#include "cgtseq/sums/summands.hpp"

namespace cgtseq {

/// `names` has a text for each summand, with no sign. One that is empty stands for the usual text.
[[nodiscard]] Explanation explain_sum(const Summands& summands,
                                      std::span<const std::string_view> names, Searches& searches);

}  // namespace cgtseq
