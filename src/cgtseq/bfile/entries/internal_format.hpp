// The OEIS's internal format: each line has a tag such as %S, and perhaps the entry's A-number.
#pragma once

#include <string_view>
#include <vector>

#include "cgtseq/bfile/entries/entry.hpp"

namespace cgtseq {

/// Whether it is a %I or %S line, with which an entry begins.
[[nodiscard]] bool opens_internal_entry(std::string_view line);

/// Throws InputError at a line that may hold terms, if it is unclear where they belong.
[[nodiscard]] std::vector<Entry> read_internal_format(std::string_view text);

}  // namespace cgtseq
