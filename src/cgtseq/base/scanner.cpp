#include "cgtseq/base/scanner.hpp"

#include <algorithm>
#include <utility>

#include "cgtseq/base/format.hpp"
#include "cgtseq/base/request.hpp"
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
  for (const std::string& text : notes_) {
    report_note({Cause::two_meanings, text});
  }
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
