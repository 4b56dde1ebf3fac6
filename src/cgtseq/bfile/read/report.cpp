#include "cgtseq/bfile/read/report.hpp"

#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {

std::string range_text(const Report& report) {
  return formatted("n = {}..{}", excerpt(report.first), excerpt(report.last));
}

Report given_up(const Error& error, std::uint64_t line, Report report) {
  if (error.kind() == Error::Kind::cancelled) {
    error.rethrow(error.what());  // It says nothing of the file.
  }
  report.status = Status::unusable;
  report.error = error;
  Finding& reason = report.findings.emplace_back(error.finding());
  if (reason.line == 0 && error.kind() != Error::Kind::io) {
    reason.line = line;
  }
  return report;
}

InputError unreadable(std::uint64_t line, std::string_view found, std::string message) {
  return InputError(
      {Cause::unreadable_line, std::move(message), line, 0, {{"found", std::string(found)}}});
}

std::string located(std::string_view name, const Finding& finding) {
  return finding.line == 0 ? formatted("{}: {}", one_line(name), finding.text)
                           : formatted("{}:{}: {}", one_line(name), finding.line, finding.text);
}

}  // namespace cgtseq
