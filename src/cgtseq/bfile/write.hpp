#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "cgtseq/base/source.hpp"
#include "cgtseq/sequence/cursor.hpp"

namespace cgtseq {

/// What the OEIS advises for a b-file.
inline constexpr std::size_t oeis_line_length = 1000;
inline constexpr std::uint64_t oeis_file_bytes = 10'000'000;

/// For a file of over oeis_file_bytes.
[[nodiscard]] std::string size_warning(std::uint64_t bytes);

/// Without its line end.
[[nodiscard]] std::size_t longest_line_in(std::string_view lines);

/// Writes the strict b-file of the range, with the same bytes for any number of threads. A range
/// that ends beyond reach is refused before the first byte. Returns the length of the longest line
/// if that is over oeis_line_length, and otherwise no more than that.
std::size_t write_bfile(const Definition& definition, const Range& range, const Sink& sink,
                        const Execution& execution);

struct DefaultBfile {
  std::string text;
  std::uint64_t last = 0;
  std::string why_short;  // empty if it reaches n = 10000
};

/// Up to n = 10000, the last term within reach, or the last line that the OEIS accepts.
[[nodiscard]] DefaultBfile default_bfile(const Definition& definition);

}  // namespace cgtseq
