#pragma once

#include <string_view>
#include <vector>

#include "cgtseq/bfile/check/identity.hpp"
#include "cgtseq/bfile/read/report.hpp"

namespace cgtseq {

/// Checks the terms and the offset of each entry in the text. If the user chose a sequence and
/// there are several entries, only its entry is checked. Throws as read_entries() does.
[[nodiscard]] std::vector<Report> verify_entries(std::string_view text, const Identity& identity);

}  // namespace cgtseq
