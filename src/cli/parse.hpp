#pragma once

#include <optional>
#include <span>
#include <string>

#include "command.hpp"

namespace cgtseq::cli {

/// Nothing if the words ask for help. Throws InputError on bad usage.
[[nodiscard]] std::optional<Arguments> parse_arguments(const Command& command,
                                                       std::span<const std::string> words);

}  // namespace cgtseq::cli
