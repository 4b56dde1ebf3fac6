#include "cgtseq/bfile/report.hpp"

#include "cgtseq/base/format.hpp"
#include "cgtseq/base/text.hpp"

namespace cgtseq {

std::string Report::range_text() const {
  return formatted("n = {}..{}", excerpt(first), excerpt(last));
}

void Report::give_up(std::uint64_t line, std::string_view reason) {
  status = Status::unusable;
  findings.push_back({line, std::string(reason)});
}

std::string located(std::string_view name, const Finding& finding) {
  return finding.line == 0 ? formatted("{}: {}", one_line(name), finding.text)
                           : formatted("{}:{}: {}", one_line(name), finding.line, finding.text);
}

std::string counted(std::uint64_t count, std::string_view noun) {
  return formatted("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace cgtseq
