#include "cgtseq/bfile/read/ledger.hpp"

#include <gmpxx.h>

#include <algorithm>

#include "cgtseq/bfile/read/title.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

constexpr std::size_t most_stated_ranges = 16;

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
  std::optional<StatedRange> range = stated_range(line.text);
  const std::string_view words = line.text.substr(0, line.text.find('#'));
  if (line.kind == Line::Kind::words && heads_index_last(trim(words))) {
    throw unreadable(place_, line.text,
                     formatted("the heading '{}' puts the index second, and a b-file has it first; "
                               "swap the columns, or begin the line with # if they are in order",
                               excerpt(trim(words))));
  }
  if (!range && line.kind == Line::Kind::words && has_number(words)) {
    title_with_number_ = {place_, std::string(line.text)};
    if (!title_like_term_ && is_shaped_like_term(words)) {
      title_like_term_ = title_with_number_;
    }
  }
  if (range && stated_.size() < most_stated_ranges) {
    stated_.emplace_back(place_, std::move(*range));
  }
}

// Most sequences start at 0 or 1. So if the offset is unknown, a file that starts at 1 is suspected
// of losing a term only if one of its titles looks like a term.
void Ledger::close_header(const Field& first_index) {
  first_index_ = first_index.text();
  require_no_lost_term(offset_.value_or(1));
  if (!offset_ && first_index_ == "1" && title_like_term_) {
    refuse_title(*title_like_term_);
  }
}

void Ledger::require_no_lost_term(const mpz_class& start) const {
  if (title_with_number_ && mpz_class(first_index_, 10) > start) {
    refuse_title(*title_with_number_);
  }
}

void Ledger::refuse_title(const HeaderLine& title) const {
  throw unreadable(title.place, title.text,
                   title.text.find('=') != std::string::npos
                       ? describe_unreadable(title.text)
                       : formatted("'{}' may be a damaged term, since the next index is {}; if it "
                                   "is a title, begin it with #",
                                   excerpt(trim(title.text)), excerpt(first_index_)));
}

InputError Ledger::lack_of_terms() const {
  return title_like_term_
             ? unreadable(title_like_term_->place, title_like_term_->text,
                          describe_unreadable(title_like_term_->text))
             : InputError("no terms: the file has only comments, headings or blank lines");
}

std::optional<Finding> Ledger::missing_end() const {
  const std::string last = order_.last();
  const auto is_past_end = [&](const auto& stated) {
    const int order = cmp(mpz_class(stated.second.last, 10), mpz_class(last, 10));
    return order_.descends() ? order < 0 : order > 0;
  };
  const auto found = std::ranges::find_if(stated_, is_past_end);
  if (found == stated_.end() || std::ranges::any_of(stated_, [&](const auto& stated) {
        return stated.second.last == last;
      })) {
    return std::nullopt;
  }
  return Finding{
      Cause::truncated,
      formatted("the header states n = {}..{}, but the terms end at n = {}: probably truncated",
                excerpt(found->second.first), excerpt(found->second.last), excerpt(last)),
      found->first};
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
  return report;
}

}  // namespace cgtseq
