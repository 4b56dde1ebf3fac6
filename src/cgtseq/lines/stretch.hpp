// The inner loops of the writer. A stretch of lines shares the leading digits of its indices and of
// its terms, and takes the last four of each from a table.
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

/// Writes the lines "index+i base+offsets[i]" and returns their end. The index must keep its length
/// and its leading digits over them.
[[nodiscard]] char* write_stretch(char* out, const SplitDecimal& index, const SplitDecimal& base,
                                  std::span<const std::uint16_t> offsets);

inline constexpr std::size_t longest_word = 20;  // with its sign

/// The same for the lines "index+i words[i]", where the index is below 2^64.
[[nodiscard]] char* write_words(char* out, const SplitDecimal& index,
                                std::span<const std::int64_t> words);

/// Writes a word, and may run 4 bytes past its end, which it returns.
[[nodiscard]] char* write_word(char* out, std::int64_t word);

/// Adds 1 to a string of decimal digits, which may be empty.
void increment_digits(std::string& digits);

}  // namespace cgtseq
