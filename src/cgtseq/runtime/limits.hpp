// Limits of size and nesting. docs/limits.md states each of them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "cgtseq/error.hpp"

namespace cgtseq::limits {

inline constexpr std::uint64_t dense_bits = std::uint64_t{1} << 32;
inline constexpr std::size_t options = std::size_t{1} << 23;
// The limit on the height of trees and values. Text of this depth can be read on a stack of 8 MB.
inline constexpr std::size_t nesting = 5000;
inline constexpr std::size_t number_characters = 400'000'000;
inline constexpr std::size_t game_characters = 50'000'000;
inline constexpr std::size_t bfile_line = 10'000'000;
// This is above number_characters, so that every printed number can be read back.
inline constexpr std::size_t item_bytes = std::size_t{1} << 29;

/// Throws LimitError: "PROBLEM: the limit is LIMIT UNIT".
[[noreturn]] void refuse(std::string_view problem, std::uint64_t limit, std::string_view unit);
/// Throws LimitError with a message that words the limit in its own way.
[[noreturn]] void refuse_as(std::string message, std::string_view limit,
                            Cause cause = Cause::too_large);
/// Throws LimitError if a formula has too many operations, names and numbers that are not constant.
void require_formula_parts(std::size_t parts);
/// Throws LimitError for a tree or a value that is taller than `nesting`.
[[noreturn]] void refuse_nesting();

}  // namespace cgtseq::limits
