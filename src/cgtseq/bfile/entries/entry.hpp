// The terms that an OEIS entry itself lists: in its internal format, in its JSON, or as a line of
// the OEIS's `stripped` file.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cgtseq/bfile/read/chunks.hpp"
#include "cgtseq/bfile/read/report.hpp"

namespace cgtseq {

/// One entry. Its line numbers count from 1, and are 0 if it was read from JSON.
struct Entry {
  struct Term {
    std::string text;
    std::uint64_t line = 0;

    /// Writes the term as a line of a b-file. Throws InputError if the term is not an integer.
    [[nodiscard]] std::string as_line(const Signed& index) const;
  };
  struct Offset {
    std::int64_t first_index = 0;
    /// The offset's second number: the position, from 1, of the first term whose absolute value is
    /// above 1.
    std::optional<std::int64_t> first_large;
    std::uint64_t line = 0;
  };

  std::string id;  // empty if the export leaves it out
  std::vector<Term> terms;
  std::optional<Offset> offset;
  bool is_stripped = false;           // that form gives no offset
  std::optional<Finding> truncation;  // set if the terms end in a comma

  /// Adds terms that are separated by commas.
  void add_terms(std::string_view list, std::uint64_t line);
  /// Throws InputError unless it has terms, and an offset if its form has one.
  void require_complete() const;
  /// Reads an offset such as "0" or "0,4". Throws InputError for any other text.
  void set_offset(std::string_view text, std::uint64_t line);
};

inline constexpr std::size_t most_entry_bytes = 20'000'000;

/// The A-number with which the text begins, spelled as the OEIS does; empty if there is none.
[[nodiscard]] std::string_view leading_id(std::string_view text);

/// Whether a file that starts with this text holds entries, and so is not a b-file.
[[nodiscard]] bool is_entry(std::string_view start);
/// Appends the rest of the file to the text that has been read so far.
[[nodiscard]] std::string rest_of_entries(std::string text, ChunkReader& reader);

/// Reads every entry in a file, which may be the result of a search. Throws InputError if there is
/// none, or if a line that may hold terms cannot be read.
[[nodiscard]] std::vector<Entry> read_entries(std::string_view file);

}  // namespace cgtseq
