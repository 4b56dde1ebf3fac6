#pragma once

#include <string_view>

#include "cgtseq/notation/notation.hpp"

namespace cgtseq {

[[nodiscard]] Explanation explain_game(GameStore& games, std::string_view text, Notation notation);

}  // namespace cgtseq
