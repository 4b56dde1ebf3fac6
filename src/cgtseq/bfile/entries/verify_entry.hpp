#pragma once

#include <string_view>
#include <vector>

#include "cgtseq/bfile/check/identity.hpp"
#include "cgtseq/bfile/read/report.hpp"

namespace cgtseq {

/// A report on the terms and the offset of each entry in the text. Among several entries, a chosen
/// sequence picks its own. Throws as read_entries does.
[[nodiscard]] std::vector<Report> verify_entries(std::string_view text, const Identity& identity);

}  // namespace cgtseq
