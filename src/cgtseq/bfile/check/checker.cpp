#include "cgtseq/bfile/check/checker.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "cgtseq/integer/print.hpp"
#include "cgtseq/integer/radix.hpp"
#include "cgtseq/runtime/limits.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

// The column of the finding is that of the first digit of the value.
Finding wrong_term(const Line& line, std::string message) {
  return {.cause = Cause::wrong_term,
          .text = std::move(message),
          .column = 1 + count_characters({line.text.data(), line.value.digits.data()}),
          .values = {{"n", line.index.text()}, {"found", line.value.text()}}};
}

}  // namespace

void Checker::read(std::string_view text) {
  ledger_.read(text, [this](const Line& line, LineReader& /*reader*/) {
    if (line.has(Loose::wrapped)) {
      throw InputError(
          {Cause::wrapped_term, "the term is wrapped with a backslash, as bc writes them"});
    }
    if (line.kind == Line::Kind::data) {
      check_term(line);
      checked_to_ = line.index.text();
    }
  });
}

void Checker::check_term(const Line& line) {
  const SequenceInfo& info = cursor_.definition().info;
  const Integer n = from_digits(line.index.digits);
  const Signed value(from_digits(line.value.digits), line.value.negative);
  sample_.add(line.index, line.value, ledger_.order().faults() == 0);
  if (line.index.negative || n < info.offset) {
    if (++wrong_terms_ <= faults_shown) {
      ledger_.add_finding(
          wrong_term(line, formatted("{} starts at its offset, n = {}; the file has a term {}",
                                     info.id, info.offset, excerpt(line.index.text()))));
    }
    return;
  }
  const Signed truth = cursor_.at(n);
  if (truth == value) {
    return;
  }
  const bool at_cut = line.has(Loose::no_line_end) && line.text.ends_with(line.value.digits);
  const bool shown = ++wrong_terms_ <= faults_shown;
  if (!shown && !at_cut) {
    return;
  }
  const auto digits = decimal_within(truth, limits::bfile_line);
  truncated_ = at_cut && digits && digits->starts_with(line.value.text());
  if (shown || truncated_) {
    Finding finding = wrong_term(
        line, formatted("{} is {}, the file has {}{}",
                        cursor_.definition().term_name(excerpt(line.index.digits)),
                        digits ? excerpt(*digits) : brief_signed(truth), excerpt(line.value.text()),
                        truncated_ ? " and no line end: probably truncated" : ""));
    if (digits) {
      finding.values["expected"] = *digits;
    }
    ledger_.add_finding(std::move(finding));
  }
}

void Checker::skip(std::uint64_t lines, std::uint64_t terms, const std::string& last_index) {
  sample_.whole = false;
  checked_to_ = last_index;
  ledger_.enter_in_order(lines, terms, last_index);
}

Report Checker::partial_report() const {
  Report report = ledger_.report();
  report.sequence = cursor_.definition().info.id;
  report.wrong_terms = wrong_terms_;
  return report;
}

Report Checker::give_up(const Error& error) const {
  const Report report = partial_report();
  if (error.kind() == Error::Kind::cancelled && !checked_to_.empty()) {
    error.rethrow_after(
        formatted("the terms up to n = {} are checked, and {}", excerpt(checked_to_),
                  report.findings.empty()
                      ? "match"
                      : formatted("the first fault is on line {}: {}", report.findings[0].line,
                                  report.findings[0].text)),
        checked_to_);
  }
  return given_up(error, ledger_.place(), report);
}

std::string Checker::verdict(const Report& report, bool is_truncated) const {
  if (report.status == Status::passed) {
    return counted(report.terms, "term") + (report.terms == 1 ? " matches" : " match");
  }
  std::string text = formatted("{} of {} terms differ", report.wrong_terms, report.terms);
  if (const std::uint64_t faults = ledger_.order().faults(); faults != 0) {
    text += formatted("; {} in the indices", counted(faults, "fault"));
  }
  return is_truncated ? text + "; the file is probably truncated" : text;
}

Report Checker::final_report() const {
  if (ledger_.terms() == 0) {
    return given_up(ledger_.lack_of_terms(), 0, partial_report());
  }
  Report report = partial_report();
  if (report.wrong_terms != 0 && !truncated_ && !ledger_.is_cut_off()) {
    std::ranges::move(diagnose(cursor_.definition(), sample_), std::back_inserter(report.findings));
  }
  const std::optional<Finding> missing = ledger_.missing_end();
  if (missing) {
    report.findings.push_back(*missing);
  }
  const bool is_truncated = truncated_ || ledger_.is_cut_off() || missing;
  report.status = report.findings.empty() ? Status::passed : Status::differs;
  report.findings.push_back(
      {Cause::verdict, formatted("{}, {}: {}", report.sequence, range_text(report),
                                 verdict(report, is_truncated))});
  return report;
}

}  // namespace cgtseq
