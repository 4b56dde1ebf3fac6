#include "cgtseq/bfile/verify_entry.hpp"

#include <algorithm>
#include <optional>

#include "cgtseq/base/format.hpp"
#include "cgtseq/bfile/checker.hpp"
#include "cgtseq/bfile/entry.hpp"

namespace cgtseq {
namespace {

std::string_view digits_of(const Entry::Term& term) {
  return std::string_view(term.text).substr(term.text.starts_with('-') ? 1 : 0);
}

// What is wrong with the offset's second number. If no term that is listed is large, a later one
// may be.
std::optional<Finding> fault_in_second_number(const Entry& entry) {
  const auto large = std::ranges::find_if(entry.terms, [](const Entry::Term& term) {
    return mpz_class(std::string(digits_of(term)), 10) > 1;
  });
  const std::int64_t place = large - entry.terms.begin() + 1;
  const std::int64_t stated = *entry.offset->first_large;
  const bool listed = large != entry.terms.end();
  if (stated == place || (!listed && (stated == 1 || stated > place))) {
    return std::nullopt;
  }
  const std::int64_t expected = listed ? place : 1;
  return Finding{Cause::wrong_offset,
                 formatted("the offset's second number is {}, but should be {}: the place, from 1, "
                           "of the first term "
                           "above 1 in size{}",
                           stated, expected, listed ? "" : ", or 1 if there is none"),
                 entry.offset->line,
                 0,
                 {{"expected", std::to_string(expected)}, {"found", std::to_string(stated)}}};
}

void check_offset(const Entry& entry, const SequenceInfo& info, Report& report) {
  if (entry.offset->first_index > std::int64_t{info.offset}) {
    report.notes.push_back(
        {Cause::oeis_advice,
         formatted("note: the entry starts at n = {}, but the offset of {} is {}",
                   entry.offset->first_index, info.id, info.offset),
         entry.offset->line});
  }
  if (!entry.offset->first_large || report.status != Status::passed) {
    return;
  }
  if (const std::optional<Finding> fault = fault_in_second_number(entry)) {
    report.status = Status::differs;
    report.findings = {
        *fault,
        {Cause::verdict, formatted("{}, {}: the terms are right, but the offset differs", info.id,
                                   range_text(report))}};
  }
}

Report check_terms(const Entry& entry, const Definition& definition) {
  entry.require_complete();
  Checker checker(definition);
  std::int64_t index = entry.offset ? entry.offset->first_index : definition.info.offset;
  try {
    for (const Entry::Term& term : entry.terms) {
      checker.ledger().move_to(term.line);
      checker.read(term.as_line(index++));
    }
  } catch (const Error& error) {
    return checker.give_up(error);
  }
  Report report = checker.final_report();
  report.notes = entry.notes;
  if (entry.offset) {
    check_offset(entry, definition.info, report);
  }
  return report;
}

Report verify_entry(const Entry& entry, const Identity& identity) try {
  return check_terms(entry, identity.chosen_or(entry.id.empty() ? identity.named : entry.id));
} catch (const Error& error) {
  return given_up(error, entry.terms.empty() ? 0 : entry.terms.front().line);
}

}  // namespace

std::vector<Report> verify_entries(std::string_view text, const Identity& identity) {
  std::vector<Entry> entries = read_entries(text);
  const auto is_other = [&](const Entry& entry) {
    return !entry.id.empty() && entry.id != identity.chosen->info.id;
  };
  const std::size_t others = identity.chosen != nullptr && !std::ranges::all_of(entries, is_other)
                                 ? std::erase_if(entries, is_other)
                                 : 0;
  std::vector<Report> reports;
  reports.reserve(entries.size());
  for (const Entry& entry : entries) {
    for (Finding& finding : reports.emplace_back(verify_entry(entry, identity)).findings) {
      finding.column = 0;  // The checker read lines that were made from the terms.
    }
  }
  if (others != 0) {
    reports.front().notes.push_back(
        {Cause::passed_over,
         formatted("note: passed over the terms of {}", counted(others, "other sequence"))});
  }
  return reports;
}

}  // namespace cgtseq
