#include "cgtseq/bfile/check/numbering.hpp"

#include <array>

#include "cgtseq/bfile/check/lint.hpp"
#include "cgtseq/bfile/read/line.hpp"
#include "cgtseq/bfile/read/report.hpp"
#include "cgtseq/bfile/read/title.hpp"
#include "cgtseq/integer/radix.hpp"
#include "formatted.hpp"

namespace cgtseq {

namespace {

/// The terms that one line lists.
struct Listed {
  std::vector<Field> terms;
  bool goes_on = false;  // it ends in a comma
};

bool skip_blanks(std::string_view& text) {
  const std::size_t before = text.size();
  while (consume(text, no_break_space) ||
         (!text.empty() && is_space(text.front()) && consume(text, text.substr(0, 1)))) {
  }
  return text.size() != before;
}

// Reads a list of integers, which may have quotes or the brackets of GP or Mathematica. A number
// with a leading zero makes it no list, since that is a group of digits as in 1,000.
std::optional<Listed> read_list(std::string_view text) {
  text = trim(text);
  for (const std::string_view opening : {"[", "{"}) {
    consume(text, opening);
  }
  for (const std::string_view closing : {"]", "}", ", ...", ",...", "."}) {
    text.remove_suffix(text.ends_with(closing) ? closing.size() : 0);
  }
  Listed listed;
  for (skip_blanks(text); !text.empty(); skip_blanks(text)) {
    const bool quoted = consume(text, "\"");
    const bool negative = consume(text, "-") || consume(text, unicode_minus);
    const std::string_view digits = leading_digits(text);
    text.remove_prefix(digits.size());
    if (digits.empty() || (digits.size() > 1 && digits[0] == '0') ||
        (quoted && !consume(text, "\""))) {
      return std::nullopt;
    }
    listed.terms.push_back({digits, negative && digits != "0"});
    const bool spaced = skip_blanks(text);
    listed.goes_on = consume(text, ",");
    if (!spaced && !listed.goes_on && !text.empty()) {
      return std::nullopt;
    }
  }
  return listed;
}

std::string_view without_comment(std::string_view line) {
  consume(line, byte_order_mark);
  return trim(line.substr(0, line.find('#')));
}

bool is_words(std::string_view line) { return !line.empty() && !has_number(line); }

// Whether a line of words is a usual heading for a column. Any other word, such as NaN, may stand
// for a missing term.
bool is_heading(std::string_view line) {
  constexpr std::array<std::string_view, 10> usual{
      "a", "data", "result", "results", "seq", "sequence", "term", "terms", "value", "values"};
  const std::string lower = lower_case(line);
  for (std::string_view rest = lower; !rest.empty();) {
    const std::string_view word = leading_letters(rest);
    if (std::ranges::count(usual, word) != 0 && lower.find("n/a") == std::string::npos) {
      return true;
    }
    rest.remove_prefix(std::max<std::size_t>(word.size(), 1));
  }
  return lower.find("(n)") != std::string::npos;
}

// A spreadsheet saves a cell that failed as #N/A or #REF!, and one that is too narrow as ####.
bool is_failed_cell(std::string_view line) {
  return line.size() > 1 && a_numbers_in(line).empty() &&
         std::ranges::none_of(line, [](char c) { return is_space(c) || (c >= 'a' && c <= 'z'); });
}

// Takes the next line, together with any that a backslash joins to it. Adds their number to
// `lines`.
std::string take_joined_line(std::string_view& text, std::uint64_t& lines) {
  std::string line(take_line(text));
  const bool is_numbers = made_of(line, "0123456789-, \t\\[{");
  for (lines = 1; is_numbers && line.ends_with('\\') && !leading_digits(text.substr(0, 1)).empty();
       ++lines) {
    line.pop_back();
    line += take_line(text);
  }
  return line;
}

class Numberer {
 public:
  explicit Numberer(Signed first) : index_(std::move(first)) {
    report_.first = index_.to_string(Form::decimal);
  }

  /// Returns the strict form of these lines.
  std::string read(std::string_view text) {
    std::string strict;
    consume(text, byte_order_mark);
    for (std::uint64_t lines = 0; !text.empty(); place_ += lines) {
      const std::string whole = take_joined_line(text, lines);
      const std::string_view line = without_comment(whole);
      if (report_.terms == 0 && is_words(line)) {
        strict += formatted("# {}\n", printable(trim(whole)));
        skipped_ = is_heading(line) ? std::nullopt : std::optional(Skipped{place_, whole});
        follows_comment_ = false;
        continue;
      }
      if (line.empty()) {
        note_line_without_terms(trim(whole));
      }
      if (const std::size_t mark = whole.find('#'); mark != std::string::npos) {
        strict.append(printable(whole.substr(mark))).push_back('\n');
      }
      if (!line.empty()) {
        add_terms(line, strict);
      }
    }
    return strict;
  }

  LintResult finish() {
    report_.last = (index_ - 1).to_string(Form::decimal);
    report_.status = Status::differs;
    report_.findings.push_back(
        {Cause::verdict, formatted("{} with no indices, numbered as {}",
                                   counted(report_.terms, "term"), range_text(report_))});
    return {report_, true};
  }

  [[nodiscard]] std::uint64_t place() const { return place_; }

 private:
  /// A line that may have been meant to hold a term.
  struct Skipped {
    std::uint64_t place;
    std::string text;
  };

  // A blank line is an empty cell, except between the comments of a header and the first term.
  void note_line_without_terms(std::string_view line) {
    const bool is_comment = !line.empty() && !is_failed_cell(line);
    const bool is_in_header = line.empty() && follows_comment_ && report_.terms == 0;
    if (!is_comment && !is_in_header && !skipped_) {
      skipped_ = {place_, std::string(line)};
    }
    follows_comment_ = is_comment || is_in_header;
  }

  // Skipping a line of a column would give every later term the wrong index, so it is refused.
  void require_nothing_skipped() const {
    if (skipped_) {
      const std::string_view text = trim(skipped_->text);
      throw unreadable(
          skipped_->place, text,
          formatted("{} may stand for a missing term, and then every later term would get the "
                    "wrong index; put the term there, or {}",
                    text.empty() ? "this blank line" : formatted("'{}'", excerpt(text)),
                    text.empty() ? "remove the line"
                                 : "if it is a heading or a comment, begin it with '# '"));
    }
  }

  // A column has one term on each line. A list has a comma wherever it is broken.
  void add_terms(std::string_view line, std::string& strict) {
    const std::optional<Listed> listed = read_list(line);
    if (!listed) {
      throw unreadable(
          place_, line,
          formatted("'{}' is neither an integer nor a list of integers", excerpt(line)));
    }
    is_list_ = is_list_ || listed->terms.size() > 1;
    if (report_.terms != 0 && is_list_ && !goes_on_) {
      throw unreadable(place_, line,
                       formatted("'{}' does not fit the lines above it: a column has one term on "
                                 "each line, and a list breaks only after a comma",
                                 excerpt(line)));
    }
    if (!is_list_) {
      require_nothing_skipped();
    }
    goes_on_ = listed->goes_on;
    for (const Field& term : listed->terms) {
      strict += formatted("{} {}\n", index_.to_string(Form::decimal), term.text());
      index_ = index_ + 1;
      ++report_.terms;
    }
  }

  Signed index_;
  Report report_;
  std::uint64_t place_ = 1;
  std::optional<Skipped> skipped_;
  bool follows_comment_ = false;
  bool is_list_ = false;
  bool goes_on_ = false;
};

}  // namespace

std::vector<Signed> parse_terms(std::string_view text) {
  const std::optional<Listed> listed = read_list(text);
  if (!listed || listed->terms.empty()) {
    throw InputError(
        formatted("'{}' is not a list of terms, such as 1,2,2,3", excerpt(trim(text))));
  }
  std::vector<Signed> terms;
  for (const Field& term : listed->terms) {
    terms.emplace_back(from_digits(term.digits), term.negative);
  }
  return terms;
}

bool lacks_indices(std::string_view start) {
  consume(start, byte_order_mark);
  while (!start.empty()) {
    std::uint64_t lines = 0;
    const std::string whole = take_joined_line(start, lines);
    const std::string_view line = without_comment(whole);
    if (line.empty() || is_words(line)) {
      continue;
    }
    const std::optional<Listed> listed = read_list(line);
    if (listed && listed->terms.size() == 2 && trim(start).empty() &&
        line.find(',') != std::string_view::npos) {
      throw InputError(
          formatted("'{}' may be two terms, or an index and its term; write one term on each line, "
                    "or put a space after an index",
                    excerpt(line)));
    }
    return listed && listed->terms.size() != 2;
  }
  return false;
}

LintResult number_terms(std::string_view start, ChunkReader& reader, Signed index,
                        const Sink& sink) {
  Numberer numberer(std::move(index));
  std::vector<char> buffer;
  for (bool first = true;; first = false) {
    std::string strict;
    try {
      const std::string_view text = first ? start : reader.next(buffer);
      if (text.empty()) {
        return numberer.finish();
      }
      strict = numberer.read(text);
    } catch (const Error& error) {
      return {given_up(reader.blame(error), numberer.place())};
    }
    sink(strict);
  }
}

}  // namespace cgtseq
