// What the pictures of sequences have in common.
#pragma once

#include "cgtseq/cgtseq.hpp"

namespace cgtseq {

[[nodiscard]] std::string plot_title(const SequenceInfo& info);

}  // namespace cgtseq
