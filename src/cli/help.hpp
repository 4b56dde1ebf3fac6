#pragma once

#include <array>
#include <string>
#include <string_view>

#include "cgtseq/cgtseq.hpp"
#include "command.hpp"

namespace cgtseq::cli {

inline constexpr std::string_view tagline =
    "game trees as integers: OEIS A106486 and its family, game values, and Hackenbush";

/// A page of help that is about a language, and not about a command.
struct Topic {
  std::string_view name;
  Language language;
};
inline constexpr std::array<Topic, 2> topics{
    {{"formulas", Language::formulas}, {"games", Language::games}}};

[[nodiscard]] std::string overview();
[[nodiscard]] std::string help_of(const Command& command);
/// The flag as the help shows it, such as "-o, --output FILE".
[[nodiscard]] std::string spelling_of(const Flag& flag);
/// The flag's help text, followed by its choices.
[[nodiscard]] std::string description_of(const Flag& flag);

}  // namespace cgtseq::cli
