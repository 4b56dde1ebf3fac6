// What the pictures of trees have in common.
#pragma once

#include "cgtseq/draw.hpp"

namespace cgtseq {

/// A node's code if it is short, and "..." if not.
[[nodiscard]] std::string node_label(const Integer& code);

inline constexpr std::string_view left_colour = "#1f5fbf";
inline constexpr std::string_view right_colour = "#d02b2b";

}  // namespace cgtseq
