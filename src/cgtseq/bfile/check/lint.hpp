#pragma once

#include "cgtseq/bfile/read/report.hpp"
#include "cgtseq/files/source.hpp"

namespace cgtseq {

/// This serves the three public calls. With `fixed` it does what fix() does, and with an offset as
/// well it does what renumber() does.
[[nodiscard]] LintResult lint(Source& source, const Sink& fixed,
                              const std::optional<Signed>& offset = std::nullopt);

/// A comment line's text in printable ASCII: a tab becomes a space, and any other byte \xNN.
[[nodiscard]] std::string printable(std::string_view comment);

}  // namespace cgtseq
