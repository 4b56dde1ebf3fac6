#pragma once

#include <vector>

#include "cgtseq/bfile/check/identity.hpp"
#include "cgtseq/bfile/read/report.hpp"
#include "cgtseq/files/source.hpp"

namespace cgtseq {

/// Checks a b-file, or each OEIS entry in a file. If the input is unusable, the report says why.
[[nodiscard]] std::vector<Report> verify(Source& source, const Identity& identity);

}  // namespace cgtseq
