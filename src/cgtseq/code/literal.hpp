#pragma once

#include "cgtseq/base/scanner.hpp"
#include "cgtseq/integer.hpp"

namespace cgtseq {

/// Whether white space may fall inside a number, as in a file. A backslash line end always may.
enum class Wrapping : std::uint8_t { backslash, any_space };

/// Reads one number such as 12, 0xff, 0b101 or 1.5e3.
[[nodiscard]] Integer read_literal(Scanner& scanner, Wrapping wrapping);

}  // namespace cgtseq
