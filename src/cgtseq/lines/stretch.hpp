// The inner loops that write the lines of a b-file.
//
// Converting each number to decimal would cost far more than copying its text. But consecutive
// indices differ only in their last digits, and so do the terms of a Run. So the lines are written
// in stretches. A stretch is a range of lines whose indices share their leading digits, which are
// all but the last four.
//
// The leading digits are converted once for each stretch, and the last four come from a table. Each
// term is a base plus a small offset, and so it too has the leading digits of the base, or those
// plus one.
//
// Every copy has a fixed width, even if the text is shorter. The next copy overwrites the excess,
// so the lines come out right, but the buffer needs stretch_overrun spare bytes at its end.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>

namespace cgtseq {

inline constexpr unsigned ten_thousand = 10'000;

/// A number as its last four digits and those before them.
struct SplitDecimal {
  std::string leading;
  unsigned last_four = 0;

  [[nodiscard]] std::size_t digits() const;
  [[nodiscard]] std::string text() const;
};

/// Text is copied in fixed widths, which may run this far past the last line.
inline constexpr std::size_t stretch_overrun = 56;

/// Writes the lines "index+i base+offsets[i]", and returns their end. All these indices must have
/// the same length and the same leading digits.
[[nodiscard]] char* write_stretch(char* out, const SplitDecimal& index, const SplitDecimal& base,
                                  std::span<const std::uint16_t> offsets);

inline constexpr std::size_t longest_word = 20;  // with its sign

/// Writes the lines "index+i words[i]", and returns their end. The indices must share their length
/// and leading digits, and be below 2^64.
[[nodiscard]] char* write_words(char* out, const SplitDecimal& index,
                                std::span<const std::int64_t> words);

/// Writes a number and returns its end. It may overwrite up to 4 bytes past that end.
[[nodiscard]] char* write_word(char* out, std::int64_t word);

/// Adds 1 to a string of decimal digits, which may be empty.
void increment_digits(std::string& digits);

}  // namespace cgtseq
