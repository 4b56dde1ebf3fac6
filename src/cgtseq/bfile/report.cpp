#include "cgtseq/bfile/report.hpp"

#include "cgtseq/base/format.hpp"
#include "cgtseq/base/text.hpp"
#include "cgtseq/game/budget.hpp"

namespace cgtseq {

std::string Report::range_text() const {
  return formatted("n = {}..{}", excerpt(first), excerpt(last));
}

void Report::give_up(std::uint64_t line, std::string_view reason) {
  status = Status::unusable;
  findings.push_back({line, std::string(reason)});
}

void Report::give_up(std::uint64_t line, const Error& error) {
  if (const auto* placed = dynamic_cast<const LineError*>(&error)) {
    line = placed->line;
  }
  give_up(dynamic_cast<const IoError*>(&error) != nullptr ? 0 : line, error.what());
  past_budget = dynamic_cast<const BudgetError*>(&error) != nullptr;
}

std::string located(std::string_view name, const Finding& finding) {
  return finding.line == 0 ? formatted("{}: {}", one_line(name), finding.text)
                           : formatted("{}:{}: {}", one_line(name), finding.line, finding.text);
}

void PassedLines::add(std::uint64_t line, std::string_view text) {
  last_line_ = line;
  if (++count_ <= faults_shown) {
    shown_.push_back(
        {line, formatted("note: passed over as {}: '{}'", kind_, excerpt(trim(text)))});
  }
}

std::vector<Finding> PassedLines::notes() const {
  std::vector<Finding> all = shown_;
  if (count_ > faults_shown) {
    all.push_back({last_line_, formatted("note: likewise {}, of which this is the last",
                                         counted(count_ - faults_shown, "more line"))});
  }
  return all;
}

}  // namespace cgtseq
