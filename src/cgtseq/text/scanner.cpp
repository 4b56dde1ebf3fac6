#include "cgtseq/text/scanner.hpp"

#include <algorithm>
#include <utility>

#include "cgtseq/error.hpp"
#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {

void Scanner::skip_space() {
  while (true) {
    if (is_space(peek()) || (peek() == '\\' && is_line_end(peek(1)))) {
      advance(1);
    } else if (peek() == no_break_space[0] && peek(1) == no_break_space[1]) {
      advance(2);
    } else {
      return;
    }
  }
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
  const std::string_view all = trim(text_);
  if (all.find('\n') == std::string_view::npos && all.find('\r') == std::string_view::npos) {
    return;
  }
  std::ptrdiff_t open = 0;
  for (std::string_view rest = all;;) {
    const std::string_view line = trim(take_line(rest));
    rest = trim(rest);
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
  const std::string_view before = text_.substr(0, offset);
  const auto line = 1 + static_cast<std::uint64_t>(std::ranges::count(before, '\n'));
  const std::uint64_t column = 1 + count_characters(before.substr(before.rfind('\n') + 1));
  return {Cause::syntax,
          line == 1 ? formatted("column {}: {}", column, problem)
                    : formatted("line {}, column {}: {}", line, column, problem),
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

}  // namespace cgtseq
