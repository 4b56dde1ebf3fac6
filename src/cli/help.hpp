#pragma once

#include <string>
#include <string_view>

#include "command.hpp"

namespace cgtseq::cli {

inline constexpr std::string_view tagline =
    "game trees as integers: OEIS A106486 and its family, game values, and Hackenbush";

[[nodiscard]] std::string overview();
[[nodiscard]] std::string help_of(const Command& command);
/// "-o, --output FILE"
[[nodiscard]] std::string spelling_of(const Flag& flag);
/// Its help, with its choices.
[[nodiscard]] std::string description_of(const Flag& flag);

}  // namespace cgtseq::cli
