// The terms that an OEIS entry itself lists, from its internal format or its JSON.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cgtseq {

struct Entry {
  struct Term {
    std::string text;
    std::uint64_t line = 0;  // 0 in JSON
  };

  std::string id;  // empty if the export leaves it out
  std::optional<std::int64_t> offset;
  std::vector<Term> terms;
};

inline constexpr std::size_t most_entry_bytes = 20'000'000;

/// Whether a file that starts this way is an entry, and no b-file.
[[nodiscard]] bool is_entry(std::string_view start);
/// A search result holds several entries. Throws InputError if there is none.
[[nodiscard]] std::vector<Entry> read_entries(std::string_view text);

}  // namespace cgtseq
