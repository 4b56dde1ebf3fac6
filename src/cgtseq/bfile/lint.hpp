#pragma once

#include "cgtseq/base/source.hpp"
#include "cgtseq/bfile/report.hpp"

namespace cgtseq {

struct LintResult {
  Report report;
  /// False if the indices are at fault or the file is unusable: then the strict form is worthless.
  bool fixable = false;
  /// What lint still finds in the fixed text, by its lines, such as a stale header.
  std::vector<Finding> remaining = {};
};

/// Reports each kind of departure from the strict form once. If `fixed` is set, it is given the
/// strict form: the same indices and values, with each comment and heading kept as a comment.
[[nodiscard]] LintResult lint(Source& source, const Sink& fixed, const Progress& progress);

/// A comment line's text in printable ASCII: a tab becomes a space, and any other byte \xNN.
[[nodiscard]] std::string printable(std::string_view comment);

}  // namespace cgtseq
