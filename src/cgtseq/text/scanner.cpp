#include "cgtseq/text/scanner.hpp"

#include <algorithm>
#include <utility>

#include "cgtseq/error.hpp"
#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {

void Scanner::skip_some_space() {
  while (true) {
    if (is_space(peek()) || (peek() == '\\' && is_line_end(peek(1)))) {
      advance(1);
    } else if (peek() == no_break_space[0] && peek(1) == no_break_space[1]) {
      advance(2);
    } else if (peek() == '\\' && is_at_comment()) {
      advance(std::min(rest().find_first_of("\r\n"), rest().size()));
    } else {
      return;
    }
  }
}

// Whoever writes n\\2 or n \\ 2 has probably doubled the sign of a division.
bool Scanner::is_at_comment() const {
  if (!rest().starts_with("\\\\")) {
    return false;
  }
  std::string_view words = rest().substr(2);
  words = take_line(words);
  const std::size_t last = text_.substr(0, offset_).find_last_not_of(" \t");
  if (last == std::string_view::npos || is_space(text_[last]) || text_[last] == ';') {
    return true;
  }
  const bool is_set_apart = last + 1 != offset_ || words.empty() || is_space(words[0]);
  return is_set_apart &&
         (leading_digits(trim(words)).empty() || std::ranges::any_of(words, is_letter));
}

bool Scanner::accept_minus() {
  return accept("-") || accept(unicode_minus) || accept("–");  // a word processor's en dash
}

std::string Scanner::quote_from(std::size_t offset) const {
  return excerpt(trim(text_.substr(offset, offset_ - offset)));
}

void Scanner::expect(std::string_view token) {
  if (!accept(token)) {
    fail_expecting(formatted("'{}'", token));
  }
}

void Scanner::expect_end() {
  skip_space();
  if (!rest().empty()) {
    fail_expecting("an operator or the end");
  }
}

std::string_view Scanner::rest_of_call() const {
  const std::string_view text = rest();
  std::size_t open = 1;
  return {text.begin(), std::ranges::find_if(text, [&open](char c) {
            open += c == '(' ? 1 : 0;
            return c == ')' && --open == 0;
          })};
}

void Scanner::require_one_item(std::string_view signs) const {
  Scanner ahead = *this;
  ahead.skip_space();
  const std::string_view all = trim(ahead.rest());
  if (all.find('\n') == std::string_view::npos && all.find('\r') == std::string_view::npos) {
    return;
  }
  std::ptrdiff_t open = 0;
  for (std::string_view rest = all;;) {
    std::string_view line = take_line(rest);
    line = trim(line.substr(0, line.find("\\\\", 1)));
    for (rest = trim(rest); rest.starts_with("\\\\"); rest = trim(rest)) {
      take_line(rest);
    }
    if (rest.empty()) {
      return;
    }
    for (const char c : line) {
      open += static_cast<int>(c == '(' || c == '{' || c == '[') -
              static_cast<int>(c == ')' || c == '}' || c == ']');
    }
    const bool goes_on = open > 0 || line.ends_with('\\') ||
                         signs.find(line.back()) != std::string_view::npos ||
                         (rest.starts_with('+') && !rest.starts_with("+-"));
    if (!goes_on) {
      Finding fault = fault_at(static_cast<std::size_t>(rest.data() - text_.data()),
                               "this line may continue the one above, or be an item of its own; "
                               "to join two lines, end the first with a backslash");
      fault.cause = Cause::may_be_list;
      throw InputError(std::move(fault));
    }
  }
}

void Scanner::refuse_meanings(std::size_t offset, std::string_view problem, bool is_cgsuite) const {
  Finding fault = fault_at(offset, problem);
  fault.cause = Cause::two_meanings;
  if (is_cgsuite) {
    fault.values["notation"] = "cgsuite";
  }
  throw InputError(std::move(fault));
}

Finding Scanner::fault_at(std::size_t offset, std::string_view problem) const {
  const std::string_view before = last_page(text_.substr(0, offset));
  const std::size_t page_end = text_.find(page_break, offset);
  const auto line = 1 + static_cast<std::uint64_t>(std::ranges::count(before, '\n'));
  const std::uint64_t column = 1 + count_characters(before.substr(before.rfind('\n') + 1));
  const bool has_lines = line != 1 || text_.find('\n', offset) < page_end;
  return {Cause::syntax,
          formatted("{}{}column {}: {}", page_end != std::string_view::npos ? "in the rules, " : "",
                    has_lines ? formatted("line {}, ", line) : "", column, problem),
          line, column};
}

void Scanner::fail_at(std::size_t offset, std::string_view problem) const {
  throw InputError(fault_at(offset, problem));
}

void Scanner::fail_expecting(std::string_view wanted) const {
  std::string_view after = rest();
  if (!after.empty()) {
    take_character(after);
  }
  const std::string found(rest().begin(), after.begin());
  Finding fault = fault_at(
      offset_, found.empty() ? formatted("expected {}, but the text ends", wanted)
                             : formatted("expected {}, found '{}'", wanted, excerpt(found)));
  fault.values = {{"expected", std::string(wanted)}, {"found", found}};
  throw InputError(std::move(fault));
}

void Scanner::fail_in_file(std::string_view path, const Error& error) const {
  Finding fault = fault_at(
      offset_, formatted("{}: {}", path == "-" ? "standard input" : excerpt(path), error.what()));
  fault.cause = error.finding().cause;
  fault.values = error.finding().values;
  error.rethrow_as(std::move(fault));
}

}  // namespace cgtseq
