#pragma once

#include "cgtseq/base/source.hpp"
#include "cgtseq/bfile/report.hpp"

namespace cgtseq {

/// As fix, or as lint if `fixed` is not set.
[[nodiscard]] LintResult lint(Source& source, const Sink& fixed);

/// A comment line's text in printable ASCII: a tab becomes a space, and any other byte \xNN.
[[nodiscard]] std::string printable(std::string_view comment);

}  // namespace cgtseq
