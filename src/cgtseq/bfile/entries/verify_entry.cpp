#include "cgtseq/bfile/entries/verify_entry.hpp"

#include <algorithm>
#include <optional>

#include "cgtseq/bfile/check/checker.hpp"
#include "cgtseq/bfile/entries/entry.hpp"
#include "cgtseq/formula/first_place.hpp"
#include "cgtseq/formula/formula.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

std::string_view digits_of(const Entry::Term& term) {
  return std::string_view(term.text).substr(term.text.starts_with('-') ? 1 : 0);
}

Finding offset_fault(const Entry& entry, std::string text, std::int64_t expected,
                     std::int64_t found) {
  return {Cause::wrong_offset,
          std::move(text),
          entry.offset->line,
          0,
          {{"expected", std::to_string(expected)}, {"found", std::to_string(found)}}};
}

// A formula has no offset of its own, so its entry may start anywhere.
std::optional<Finding> fault_in_offset(const Entry& entry, Definition definition) {
  const auto [first, stated, line] = *entry.offset;
  if (!definition.formula && first != definition.info.offset) {
    return offset_fault(entry,
                        formatted("the entry starts at n = {}, but the offset of {} is {}", first,
                                  definition.info.id, definition.info.offset),
                        definition.info.offset, first);
  }
  if (!stated) {
    return std::nullopt;
  }
  const auto large = std::ranges::find_if(entry.terms, [](const Entry::Term& term) {
    return mpz_class(std::string(digits_of(term)), 10) > 1;
  });
  definition.info.offset = static_cast<unsigned>(first);
  const FirstLarge found = large != entry.terms.end()
                               ? FirstLarge{large - entry.terms.begin() + 1}
                               : first_large_term(definition, entry.terms.size());
  const auto expected = static_cast<std::int64_t>(found.position.value_or(1));
  if (*stated == expected || (!found.position && std::cmp_greater(*stated, found.terms_searched))) {
    return std::nullopt;
  }
  return offset_fault(
      entry,
      formatted("the offset's second number is {}, but should be {}: the position, counting from "
                "1, of the first term whose absolute value is above 1{}",
                *stated, expected,
                expected != 1 || large != entry.terms.end() ? "" : ", or 1 if there is none"),
      expected, *stated);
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
  if (report.status != Status::passed) {
    return report;
  }
  std::optional<Finding> fault = entry.truncation;
  fault = !fault && entry.offset ? fault_in_offset(entry, definition) : fault;
  if (fault) {
    report.status = Status::differs;
    report.findings = {
        *fault,
        {Cause::verdict,
         formatted("{}, {}: the terms are right, but {}", definition.info.id, range_text(report),
                   entry.truncation ? "the entry is probably truncated" : "the offset differs")}};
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
