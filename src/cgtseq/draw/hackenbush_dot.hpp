#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "cgtseq/hackenbush/position.hpp"

namespace cgtseq {

/// The position standing on its ground line, with each player's winning move marked.
[[nodiscard]] std::string hackenbush_dot(const Position& position,
                                         const std::array<std::optional<EdgeIndex>, 2>& moves,
                                         std::string_view caption);

}  // namespace cgtseq
