// Limits of size and nesting. docs/limits.md states each of them.
#pragma once

#include <cstddef>
#include <cstdint>

namespace cgtseq::limits {

inline constexpr std::uint64_t dense_bits = std::uint64_t{1} << 32;
inline constexpr std::size_t options = std::size_t{1} << 23;
// Bounds every recursion over text, trees and values, so that an 8 MB stack is enough.
inline constexpr std::size_t nesting = 5000;
inline constexpr std::size_t number_characters = 400'000'000;
inline constexpr std::size_t game_characters = 50'000'000;
inline constexpr std::size_t bfile_line = 10'000'000;
// Above number_characters, so that every printed number reads back.
inline constexpr std::size_t item_bytes = std::size_t{1} << 29;

}  // namespace cgtseq::limits
