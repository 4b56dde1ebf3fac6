#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "cgtseq/integer/integer.hpp"

namespace cgtseq {

/// Writes n in at most a few dozen characters, for a message.
[[nodiscard]] std::string brief(const Integer& n);
[[nodiscard]] std::string brief_signed(const Signed& n);

/// Writes n in decimal with its sign. Returns nothing if the text would be longer than `limit`.
[[nodiscard]] std::optional<std::string> decimal_within(const Signed& n, std::size_t limit);

}  // namespace cgtseq
