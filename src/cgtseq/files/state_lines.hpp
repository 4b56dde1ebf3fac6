// A line of a state file is a statement and then its seal, as in "cram(../..) is 0 [12 CHECK]". The
// first number is the logarithm of the steps that the proof took. CHECK is the 64-bit FNV-1a hash
// of all that comes before it, in 16 hexadecimal digits.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace cgtseq {

/// No line is longer than this.
inline constexpr std::size_t longest_state_line = 1 << 20;

/// Adds the FNV-1a hash of a text to a string, which may be the one that holds the text.
void append_hash(std::string_view text, std::string& to);

/// Ends the line whose statement starts at this offset.
void seal_line(std::string& lines, std::size_t start, std::uint64_t steps);

}  // namespace cgtseq
