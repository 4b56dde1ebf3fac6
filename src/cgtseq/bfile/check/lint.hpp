#pragma once

#include "cgtseq/bfile/read/report.hpp"
#include "cgtseq/files/source.hpp"

namespace cgtseq {

/// As lint, or with `fixed` as fix, or with an offset too as renumber.
[[nodiscard]] LintResult lint(Source& source, const Sink& fixed,
                              const std::optional<Signed>& offset = std::nullopt);

/// A comment line's text in printable ASCII: a tab becomes a space, and any other byte \xNN.
[[nodiscard]] std::string printable(std::string_view comment);

}  // namespace cgtseq
