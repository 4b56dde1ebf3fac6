#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "cgtseq/integer/public.hpp"

namespace cgtseq {

/// n in a few dozen characters, for messages.
[[nodiscard]] std::string brief(const Integer& n);
[[nodiscard]] std::string brief_signed(const Signed& n);

/// With its sign; nothing if that is longer than `limit`.
[[nodiscard]] std::optional<std::string> decimal_within(const Signed& n, std::size_t limit);

}  // namespace cgtseq
