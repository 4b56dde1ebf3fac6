// Writes the lines of a b-file for a range, and warns of a file that the OEIS would not accept.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "cgtseq/lines/blocks.hpp"

namespace cgtseq {

/// The OEIS asks for lines of at most this many characters, and files of about this many bytes.
inline constexpr std::size_t oeis_line_length = 1000;
inline constexpr std::uint64_t oeis_file_bytes = 10'000'000;

struct BfileSize {
  /// This is exact if it is over oeis_line_length. Shorter lines are not measured.
  std::size_t longest_line = 0;
  std::uint64_t bytes = 0;
};

/// Writes nothing if the range ends past a limit of size. After any other failure, the lines before
/// it have been written.
[[nodiscard]] BfileSize write_lines(const Definition& definition, const Range& range,
                                    const Sink& sink);

/// The length of the longest line, not counting its line end.
[[nodiscard]] std::size_t longest_line_in(std::string_view lines);

/// Reports a note for each of the OEIS's two limits that the file exceeds.
void note_if_too_large(const BfileSize& size);
/// The text of the note for a file of more than oeis_file_bytes.
[[nodiscard]] std::string size_warning(std::uint64_t bytes);

}  // namespace cgtseq
