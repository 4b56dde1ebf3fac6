#include "cgtseq/bfile/ledger.hpp"

#include <gmpxx.h>

#include <algorithm>

#include "cgtseq/base/format.hpp"
#include "cgtseq/bfile/title.hpp"

namespace cgtseq {
namespace {

// A lost term stands just above the first one, so only the end of a long header is searched for it.
constexpr std::size_t header_lines_kept = 8;

}  // namespace

void Ledger::enter_unusual(const Line& line) {
  if (line.kind == Line::Kind::data) {
    close_header(line.index);
  } else if (line.kind == Line::Kind::malformed && line.has(Loose::no_line_end) && terms_ != 0 &&
             order_.expected().starts_with(trim(line.text))) {
    cut_off_ = true;
    add_finding({Cause::truncated, "the last line has no term: probably truncated"});
  } else if (line.kind == Line::Kind::malformed ||
             (line.kind == Line::Kind::words && terms_ != 0)) {
    throw unreadable(place_, line.text, describe_unreadable(line.text));
  } else if (terms_ == 0) {
    enter_header(line);
  }
}

void Ledger::enter_header(const Line& line) {
  const bool is_title = line.kind == Line::Kind::words;
  if (is_title) {
    if (Title(line.text.substr(0, line.text.find('#'))).may_hold_term()) {
      throw unreadable(place_, line.text, describe_unreadable(line.text));
    }
    titles_.add(place_, line.text);
  }
  if (std::ranges::any_of(line.text, is_digit)) {
    header_.push_back({place_, std::string(line.text), is_title});
  }
  if (header_.size() > header_lines_kept) {
    header_.pop_front();
  }
}

// If the terms start late, a line of the header may be the one before them. Most sequences start at
// 0 or 1, so where the offset is unknown, a start at 1 is weaker evidence.
void Ledger::close_header(const Field& first_index) {
  const mpz_class first(first_index.text(), 10);
  if (first <= offset_.value_or(0)) {
    return;
  }
  const std::string missing = stepped(first_index.text(), -1);
  for (const auto& [place, text, is_title] : header_) {
    const Title title(text);
    const bool may_hold_it = title.may_hold_term_at(missing);
    if (is_title && (may_hold_it || (first > offset_.value_or(1) && title.is_word_and_number()))) {
      throw unreadable(place, text,
                       formatted("'{}' may be a damaged term, since the next index is {}; if "
                                 "it is a title, begin it with #",
                                 excerpt(trim(text)), excerpt(first_index.text())));
    }
    if (may_hold_it) {
      notes_.push_back({Cause::passed_over,
                        formatted("note: this comment may hold the term at n = {}, which is "
                                  "not read",
                                  excerpt(missing)),
                        place});
    }
  }
}

void Ledger::enter_in_order(std::uint64_t lines, std::uint64_t terms,
                            const std::string& last_index) {
  place_ += lines;
  terms_ += terms;
  order_.continue_after(last_index);
}

Report Ledger::report() const {
  Report report;
  report.first = order_.first();
  report.last = order_.last();
  report.terms = terms_;
  report.findings = findings_;
  report.notes = notes_;
  return report;
}

}  // namespace cgtseq
