#include "cgtseq/base/scanner.hpp"

#include <algorithm>
#include <utility>

#include "cgtseq/base/format.hpp"
#include "cgtseq/base/limits.hpp"
#include "cgtseq/base/text.hpp"
#include "cgtseq/error.hpp"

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

void Scanner::note(std::string text) {
  if (wants_notes()) {
    notes_.push_back(std::move(text));
  }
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

void Scanner::descend() {
  // The margin lets the text of the tallest tree read back.
  if (++depth_ > limits::nesting + 8) {
    refuse_nesting();
  }
}

void Scanner::fail_at(std::size_t offset, std::string_view problem) const {
  const std::string_view before = text_.substr(0, offset);
  const auto line = std::ranges::count(before, '\n') + 1;
  const auto column = 1 + std::ranges::count_if(before.substr(before.rfind('\n') + 1),
                                                [](char c) { return !is_continuation_byte(c); });
  throw InputError(line == 1 ? formatted("column {}: {}", column, problem)
                             : formatted("line {}, column {}: {}", line, column, problem));
}

void Scanner::fail_expecting(std::string_view wanted) const {
  if (rest().empty()) {
    fail_at(offset_, formatted("expected {}, but the text ends", wanted));
  }
  std::string_view after = rest();
  take_character(after);
  const std::size_t length = rest().size() - after.size();
  fail_at(offset_, formatted("expected {}, found '{}'", wanted, excerpt(rest().substr(0, length))));
}

void refuse_nesting() {
  throw LimitError(formatted("nested too deeply: the limit is {} levels", limits::nesting));
}

}  // namespace cgtseq
