#pragma once

#include <cstdint>
#include <string>

namespace cgtseq {

/// The loopy games that have names. The negatives of the first four are off, under, v[on] and
/// v<on>.
enum class Loop : std::uint8_t { none, on, over, upon, upon_power, dud };

/// The label that braces get when they are printed, counting from 0. It is never a v, which is
/// down.
[[nodiscard]] inline std::string label_name(std::size_t number) {
  constexpr std::size_t letters = 13;
  return static_cast<char>('a' + (number % letters)) +
         (number < letters ? "" : std::to_string(number / letters));
}

}  // namespace cgtseq
