// What the pictures of trees have in common.
#pragma once

#include "cgtseq/draw.hpp"

namespace cgtseq {

/// A node's code if it is short, and "..." if not.
[[nodiscard]] std::string node_label(const Integer& code);

}  // namespace cgtseq
