#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cgtseq/base/source.hpp"
#include "cgtseq/bfile/report.hpp"
#include "cgtseq/sequence/catalogue.hpp"

namespace cgtseq {

/// The A-number in a file's name, as in "B106486 (1).TXT" or "A106486.seq"; empty if there is none.
[[nodiscard]] std::string sequence_in_name(std::string_view path);

/// Which sequence a file holds: the `chosen` one, else the one that an entry gives, else `named`.
struct Identity {
  const Definition* chosen = nullptr;
  std::string named;
};

/// Checks a b-file, or each OEIS entry in a file. What makes the input unusable is reported, not
/// thrown.
[[nodiscard]] std::vector<Report> verify(Source& source, const Identity& identity,
                                         const Execution& execution);

}  // namespace cgtseq
