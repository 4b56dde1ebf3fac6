#pragma once

#include <cstdint>
#include <string_view>

#include "cgtseq/base/scanner.hpp"
#include "cgtseq/integer.hpp"

namespace cgtseq {

/// Whether white space may fall inside a number, as in a file. A backslash line end always may.
enum class Wrapping : std::uint8_t { backslash, any_space };

/// Reads one expression, and leaves the scanner after it.
[[nodiscard]] Integer read_integer(Scanner& scanner, Wrapping wrapping);
/// Only for a non-empty string of decimal digits.
[[nodiscard]] Integer from_digits(std::string_view digits);

}  // namespace cgtseq
