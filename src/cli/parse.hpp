#pragma once

#include <optional>
#include <span>
#include <string>

#include "command.hpp"

namespace cgtseq::cli {

/// Reads the words of a command, the first of which is its name. Returns nothing if they ask for
/// help, and throws InputError on bad usage. A process may call this only once, as getopt keeps
/// state.
[[nodiscard]] std::optional<Arguments> parse_arguments(const Command& command,
                                                       std::span<char*> words);

}  // namespace cgtseq::cli
