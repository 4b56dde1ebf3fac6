#include "cgtseq/bfile/checker.hpp"

#include <utility>

#include "cgtseq/base/format.hpp"
#include "cgtseq/base/limits.hpp"
#include "cgtseq/code/parse.hpp"
#include "cgtseq/code/print.hpp"

namespace cgtseq {
namespace {

constexpr std::size_t sample_terms = 20'000;
constexpr std::size_t sample_bytes = 1'000'000;

}  // namespace

void Checker::check(const Line& line, std::uint64_t line_number) {
  if (line.kind == Line::Kind::data) {
    if (auto fault = order_.observe(line.index)) {
      report_.findings.push_back({line_number, std::move(*fault)});
    }
    ++report_.terms;
    check_term(line, line_number);
  } else if (is_cut_off_index(line)) {
    truncated_ = true;
    report_.findings.push_back({line_number, "the last line has no term: probably truncated"});
  } else if (line.is_unreadable(report_.terms)) {
    throw InputError(describe_unreadable(line));
  } else if (line.kind == Line::Kind::words && trim(line.text).starts_with('[')) {
    unreadable_heading_ = describe_unreadable(line);
  }
}

bool Checker::is_cut_off_index(const Line& line) {
  return line.kind == Line::Kind::malformed && line.has(Loose::no_line_end) && report_.terms != 0 &&
         mpz_class(mpz_class(order_.last(), 10) + 1).get_str().starts_with(trim(line.text));
}

void Checker::check_term(const Line& line, std::uint64_t line_number) {
  const SequenceInfo& info = cursor_.definition().info;
  const Integer n = from_digits(line.index.digits);
  const Integer value = from_digits(line.value.digits);
  add_to_sample(line, value);
  if (line.index.negative || n < info.offset) {
    if (++report_.wrong_terms <= faults_shown) {
      report_.findings.push_back(
          {line_number, formatted("{} starts at its offset, n = {}; the file has a term {}",
                                  info.id, info.offset, excerpt(line.index.text()))});
    }
    return;
  }
  const Integer truth = cursor_.at(n);
  if (truth == value && !line.value.negative) {
    return;
  }
  const bool at_cut = line.has(Loose::no_line_end) && line.text.ends_with(line.value.digits);
  const bool shown = ++report_.wrong_terms <= faults_shown;
  if (!shown && !at_cut) {
    return;
  }
  const auto digits = to_string_within(truth, Form::decimal, limits::bfile_line);
  truncated_ = at_cut && digits && digits->starts_with(line.value.text());
  if (shown || truncated_) {
    report_.findings.push_back(
        {line_number,
         formatted("{}({}) is {}, the file has {}{}", info.id, excerpt(line.index.digits),
                   digits ? excerpt(*digits) : brief(truth), excerpt(line.value.text()),
                   truncated_ ? " and no line end: probably truncated" : "")});
  }
}

void Checker::add_to_sample(const Line& line, const Integer& value) {
  sample_bytes_ += line.value.digits.size();
  sample_.whole = sample_.whole && order_.faults() == 0 && !line.value.negative &&
                  sample_.terms.size() < sample_terms && sample_bytes_ < sample_bytes;
  if (sample_.whole) {
    if (sample_.terms.empty()) {
      sample_.first_index = mpz_class(line.index.text(), 10);
    }
    sample_.terms.push_back(value);
  }
}

void Checker::skip(std::uint64_t terms, const std::string& last_index) {
  report_.terms += terms;
  sample_.whole = false;
  order_.continue_after(last_index);
}

Report Checker::partial_report() const {
  Report report = report_;
  report.sequence = cursor_.definition().info.id;
  report.first = order_.first();
  report.last = order_.last();
  return report;
}

std::string Checker::verdict() const {
  if (report_.wrong_terms == 0 && order_.faults() == 0 && !truncated_) {
    return counted(report_.terms, "term") + (report_.terms == 1 ? " matches" : " match");
  }
  std::string text = formatted("{} of {} terms differ", report_.wrong_terms, report_.terms);
  if (order_.faults() != 0) {
    text += formatted("; {} in the indices", counted(order_.faults(), "fault"));
  }
  return truncated_ ? text + "; the file is probably truncated" : text;
}

Report Checker::final_report() const {
  Report report = partial_report();
  if (report.terms == 0) {
    report.give_up(0, unreadable_heading_.empty() ? no_terms : unreadable_heading_);
    return report;
  }
  if (report.wrong_terms != 0 && !truncated_) {
    for (std::string& explanation : diagnose(cursor_.definition(), sample_)) {
      report.findings.push_back({0, std::move(explanation)});
    }
  }
  report.status = report.findings.empty() ? Status::passed : Status::differs;
  report.findings.push_back(
      {0, formatted("{}, {}: {}", report.sequence, report.range_text(), verdict())});
  return report;
}

}  // namespace cgtseq
