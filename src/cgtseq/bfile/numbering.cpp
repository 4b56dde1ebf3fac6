#include "cgtseq/bfile/numbering.hpp"

#include "cgtseq/base/format.hpp"
#include "cgtseq/bfile/line.hpp"
#include "cgtseq/bfile/lint.hpp"
#include "cgtseq/bfile/report.hpp"
#include "cgtseq/code/radix.hpp"

namespace cgtseq {

namespace {

/// One line of terms.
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

// Nothing if it is no list of integers. It may have the brackets of GP or Mathematica, and quotes.
// A leading zero would be that of a group of digits, as in 1,000.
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

bool is_heading(std::string_view line) {
  return !line.empty() && std::ranges::none_of(line, is_digit);
}

class Numberer {
 public:
  explicit Numberer(Signed first) : index_(std::move(first)) {
    report_.first = index_.to_string(Form::decimal);
  }

  /// Returns the strict form of these lines.
  std::string read(std::string_view text) {
    std::string strict;
    for (consume(text, byte_order_mark); !text.empty(); ++place_) {
      const std::string_view whole = take_line(text);
      const std::string_view line = without_comment(whole);
      if (report_.terms == 0 && is_heading(line)) {
        strict += formatted("# {}\n", printable(trim(whole)));
        continue;
      }
      if (const std::size_t mark = whole.find('#'); mark != std::string_view::npos) {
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
  // A column has one term on each line. A list has a comma wherever it is broken.
  void add_terms(std::string_view line, std::string& strict) {
    const std::optional<Listed> listed = read_list(line);
    if (!listed) {
      throw unreadable(place_, line,
                       formatted("'{}' is no integer, and no list of integers", excerpt(line)));
    }
    is_list_ = is_list_ || listed->terms.size() > 1;
    if (report_.terms != 0 && is_list_ && !goes_on_) {
      throw unreadable(place_, line,
                       formatted("'{}' does not fit: a column has one term a line, and a list has "
                                 "a comma where it is broken",
                                 excerpt(line)));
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
  bool is_list_ = false;
  bool goes_on_ = false;
};

}  // namespace

std::vector<Signed> parse_terms(std::string_view text) {
  const std::optional<Listed> listed = read_list(text);
  if (!listed || listed->terms.empty()) {
    throw InputError(formatted("'{}' is no list of terms, such as 1,2,2,3", excerpt(trim(text))));
  }
  std::vector<Signed> terms;
  for (const Field& term : listed->terms) {
    terms.emplace_back(from_digits(term.digits), term.negative);
  }
  return terms;
}

bool lacks_indices(std::string_view start) {
  while (!start.empty()) {
    const std::string_view line = without_comment(take_line(start));
    if (line.empty() || is_heading(line)) {
      continue;
    }
    const std::optional<Listed> listed = read_list(line);
    if (listed && listed->terms.size() == 2 && trim(start).empty() &&
        line.find(',') != std::string_view::npos) {
      throw InputError(
          formatted("'{}' may be two terms, or an index and its term; write one term a line, or a "
                    "space after an index",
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
