#include "cgtseq/bfile/read/line.hpp"

#include <algorithm>

#include "formatted.hpp"

namespace cgtseq {
namespace {

// A spreadsheet saves a cell that failed as #N/A, #REF! or the like, and the row is no comment.
bool has_failed_index(std::string_view text) {
  consume(text, "\"");
  const std::size_t end = std::min(text.find_first_of(",;\t \""), text.size());
  const std::string_view cell = text.substr(0, end);
  const bool is_error =
      cell == "#N/A" || (cell.size() > 4 && cell.starts_with('#') &&
                         made_of(cell.substr(1, cell.size() - 2), "ABCDEFGHIJKLMNOPQRSTUVWXYZ/0") &&
                         (cell.ends_with('!') || cell.ends_with('?')));
  return is_error && made_of(text.substr(end), "0123456789-,;\t \"") &&
         std::ranges::any_of(text.substr(end), is_digit);
}

class LineParser {
 public:
  explicit LineParser(Line& line) : line_(line), rest_(line.text) {}

  Line::Kind parse() {
    if (rest_.empty()) {
      return Line::Kind::blank;
    }
    if (is_digit(rest_.front())) {
      return read_term();
    }
    note(consume(rest_, byte_order_mark), Loose::marked);
    const bool indented = skip_blanks();
    // A spreadsheet saves an empty row as its separators.
    if (made_of(rest_, ",;\" \t")) {
      note(indented || !rest_.empty(), Loose::white_line);
      return Line::Kind::blank;
    }
    note(indented, Loose::spacing);
    if (rest_.starts_with('#') || rest_.starts_with("\"#")) {
      if (has_failed_index(rest_)) {
        return Line::Kind::malformed;
      }
      note(consume(rest_, "\""), Loose::quotes);
      take_comment();
      return Line::Kind::comment;
    }
    return read_term();
  }

 private:
  Line::Kind read_term() {
    if (!read_field(line_.index)) {
      return line_.index.digits.empty() ? Line::Kind::words : Line::Kind::malformed;
    }
    return read_separator() && read_field(line_.value) && read_ending() ? Line::Kind::data
                                                                        : Line::Kind::malformed;
  }

  bool note(bool present, Loose kind) {
    line_.looseness |= present ? flag(kind) : 0;
    return present;
  }

  bool skip_blanks() {
    const std::size_t before = rest_.size();
    while (consume(rest_, " ") || consume(rest_, "\t") || consume(rest_, no_break_space)) {
    }
    return rest_.size() != before;
  }

  bool accept_separator() {
    return note(consume(rest_, ",") || consume(rest_, ";"), Loose::separator);
  }

  bool read_field(Field& field) {
    const bool quoted = note(consume(rest_, "\""), Loose::quotes);
    if (quoted) {
      skip_blanks();
    }
    field.negative = consume(rest_, "-") || note(consume(rest_, unicode_minus), Loose::odd_minus);
    note(!field.negative && consume(rest_, "+"), Loose::spelling);
    field.digits = leading_digits(rest_);
    rest_.remove_prefix(field.digits.size());
    while (note(field.digits.size() > 1 && field.digits[0] == '0', Loose::spelling)) {
      field.digits.remove_prefix(1);
    }
    if (note(field.negative && field.digits == "0", Loose::spelling)) {
      field.negative = false;
    }
    if (quoted) {
      skip_blanks();
    }
    return !field.digits.empty() && (!quoted || consume(rest_, "\""));
  }

  bool read_separator() {
    if (rest_.size() > 1 && rest_[0] == ' ' && is_digit(rest_[1])) {
      rest_.remove_prefix(1);
      return true;
    }
    const std::string_view before = rest_;
    skip_blanks();
    const bool punctuated = accept_separator() || note(consume(rest_, ":"), Loose::colon);
    skip_blanks();
    const std::string_view gap = before.substr(0, before.size() - rest_.size());
    note(!punctuated && gap != " ", Loose::spacing);
    return !gap.empty();
  }

  bool read_ending() {
    if (rest_.empty()) {
      return true;
    }
    const bool padded = skip_blanks();
    while (accept_separator()) {
      skip_blanks();
    }
    if (note(rest_.starts_with('#'), Loose::trailing_comment)) {
      take_comment();
      return true;
    }
    note(padded, Loose::spacing);
    return rest_.empty();
  }

  void take_comment() {
    line_.comment = rest_;
    note(std::ranges::any_of(rest_, [](char c) { return c < ' ' || c > '~'; }), Loose::odd_comment);
  }

  Line& line_;
  std::string_view rest_;
};

std::string_view likely_cause(std::string_view text) {
  const auto only = [&](std::string_view allowed) { return made_of(text, allowed); };
  for (std::string_view rest = text; !rest.empty();) {
    if (is_invisible(take_character(rest))) {
      return "a term with an invisible character in it, as pasting from a page can leave";
    }
  }
  if (text.starts_with("```")) {
    return "a Markdown fence; remove the lines with ```";
  }
  if (text.ends_with('\\')) {
    return "a term wrapped with a backslash, as bc writes them, with its next piece missing";
  }
  if (has_failed_index(text)) {
    return "a row with a spreadsheet's error in place of its index";
  }
  if (text.starts_with("? ") || text.starts_with("gp > ")) {
    return "a line that starts with PARI/GP's prompt; a line of a b-file holds only an index and a "
           "value";
  }
  if (text.find('=') != std::string_view::npos) {
    return "an equation; a term is written as its index, a space and its value";
  }
  if ((text.starts_with(',') || text.starts_with(';')) && only("0123456789-,;\" \t") &&
      text.find_first_of(",;") == text.find_last_of(",;")) {
    return "a value with an empty index; each line of a b-file is an index and a value";
  }
  if (only("0123456789-\"")) {
    return "a value with no index; each line of a b-file is an index and a value";
  }
  if (text.find_first_not_of(",;\" \t", text.find_first_of(",;")) == std::string_view::npos &&
      only("0123456789-,;\"")) {
    return "an index with no value; a b-file ends at its last known term";
  }
  if (only("0123456789-,[]{} \t") && std::ranges::count(text, ',') >= 2) {
    return "a DATA line of terms with no indices; each line of a b-file is an index and a value";
  }
  if (text.find('?') != std::string_view::npos) {
    return "a placeholder for an unknown term; a b-file ends at its last known term";
  }
  if (only("0123456789+-.,;Ee\" \t") && text.find_first_of(".Ee") != std::string_view::npos) {
    return "a rounded or floating-point number, as spreadsheets write them; every digit is needed";
  }
  if (only("0123456789+-,;\" \t")) {
    return "more than two numbers, or digits in groups; a line is one index and one value";
  }
  return "something other than an index and a value; a comment begins with #";
}

}  // namespace

[[gnu::flatten]] void parse_line(Line& line) {
  const std::uint32_t of_line_end = line.looseness;
  line.kind = LineParser(line).parse();
  if (line.kind == Line::Kind::words) {
    line.looseness = of_line_end | (line.looseness & flag(Loose::marked)) | flag(Loose::heading);
  }
}

std::string describe_unreadable(std::string_view text) {
  consume(text, byte_order_mark);
  return formatted("'{}' looks like {}", excerpt(trim(text)), likely_cause(trim(text)));
}

}  // namespace cgtseq
