// Integers of any size, the game tree that each one encodes, and reading them from text.
#pragma once

#include <string_view>

#include "cgtseq/integer/integer.hpp"
#include "cgtseq/tree/tree.hpp"

#pragma GCC visibility push(default)
namespace cgtseq {

/// Reads a number such as `12`, `0xff` or `1e9`, or any formula with no n in it, such as
/// `2^2^100+5`. Throws InputError, with a column, if the text is malformed or its value is
/// negative.
[[nodiscard]] Integer parse_integer(std::string_view text);
/// Reads the same text as parse_integer, and allows a negative value.
[[nodiscard]] Signed parse_signed(std::string_view text);

}  // namespace cgtseq
#pragma GCC visibility pop
