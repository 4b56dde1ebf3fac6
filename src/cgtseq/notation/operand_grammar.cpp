// The grammar of literals, lists, and the signs before and after an operand.
#include <algorithm>

#include "cgtseq/notation/game_name.hpp"
#include "cgtseq/notation/literal.hpp"
#include "cgtseq/notation/names.hpp"
#include "cgtseq/notation/parser.hpp"
#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {

void Parser::operand(std::size_t begin) {
  if (!is_in_game_ && is_digit(scanner_.peek())) {
    literal(begin);
  } else if (scanner_.accept("(")) {
    expression(Rank::logic);
    scanner_.expect(")");
  } else if (scanner_.accept("[")) {
    list(begin);
  } else if (scanner_.peek() == '"') {
    text(begin);
  } else if (scanner_.peek() == '\'' || scanner_.rest().starts_with("“")) {
    scanner_.fail_at(begin, "a text stands between straight double quotes, as in \"xo.\"");
  } else if (!game_operand(begin) && !signed_operand(begin)) {
    if (is_letter(scanner_.peek())) {
      named_operand(begin);
    } else if (is_in_game_ && !is_digit(scanner_.peek())) {
      refuse_name(scanner_);
    } else {
      literal(begin);
    }
  }
  suffixes(begin);
}

void Parser::literal(std::size_t begin) {
  const Scanner start = scanner_;
  Rational value = read_literal(scanner_);
  if (!is_in_game_ && goes_on_as_game_name(scanner_)) {
    scanner_ = start;
    game_name(begin);
    return;
  }
  builder_.constant(std::move(value), begin);
  end_of_literal_ = scanner_.offset();
}

void Parser::text(std::size_t begin) {
  scanner_.advance(1);
  while (scanner_.peek() >= ' ' && scanner_.peek() <= '~' && scanner_.peek() != '"') {
    scanner_.advance(1);
  }
  if (scanner_.peek() != '"') {
    scanner_.fail_expecting("'\"' to end the text, which may hold only printable ASCII");
  }
  const std::string_view letters = scanner_.text_between(begin + 1, scanner_.offset());
  scanner_.advance(1);
  builder_.add({.kind = Kind::text, .name = letters}, 0, begin);
}

// Space is passed only if a suffix follows, since a backslash after a space is read differently.
void Parser::suffixes(std::size_t begin) {
  while (true) {
    Scanner ahead = scanner_;
    ahead.skip_space();
    const auto is_at_factorial = [&ahead](std::size_t i) {
      return ahead.peek(i) == '!' && (ahead.peek(i + 1) != '=' || ahead.peek(i + 2) == '=');
    };
    if (is_at_factorial(0) && is_at_factorial(1)) {
      ahead.refuse_meanings(
          ahead.offset(),
          "x!! may be the double factorial; write (x!)! or prod(k=0,(x-1)\\2,x-2*k)");
    }
    if (is_at_factorial(0)) {
      scanner_.expect("!");
      builder_.operation(Operation::factorial, 1, begin);
    } else if (ahead.peek() == '[') {
      scanner_.expect("[");
      expression(Rank::logic, false);
      const bool is_slice = scanner_.accept("..");
      if (is_slice) {
        expression(Rank::logic, false);
      }
      scanner_.expect("]");
      builder_.add({.kind = is_slice ? Kind::slice : Kind::element}, is_slice ? 3 : 2, begin);
    } else {
      return;
    }
  }
}

void Parser::list(std::size_t begin) {
  Kind kind = Kind::list;
  std::size_t count = 0;
  builder_.begin_lazy();
  scanner_.skip_space();
  for (bool has_more = scanner_.peek() != ']'; has_more; has_more = scanner_.accept(",")) {
    expression(Rank::logic);
    ++count;
  }
  if (count == 1 && scanner_.accept("..")) {
    kind = Kind::range;
    expression(Rank::logic);
    ++count;
  } else if (count == 1 && scanner_.accept("|")) {
    kind = Kind::comprehension;
    for (bool has_more = true; has_more; has_more = scanner_.accept(";"), ++count) {
      generator();
    }
  }
  builder_.end_lazy();
  scanner_.expect("]");
  builder_.add({.kind = kind}, count, begin);
}

void Parser::generator() {
  scanner_.skip_space();
  const std::size_t begin = scanner_.offset();
  const std::string_view variable = take_name(scanner_);
  if (variable.empty() || !scanner_.accept("<-")) {
    scanner_.fail_expecting("a variable and '<-', as in [k^2 | k <- [1..n]]");
  }
  expression(Rank::logic, false);
  const bool has_test = scanner_.accept(",");
  // GP would read a second generator here as the test `j < -...`.
  if (Scanner ahead = scanner_;
      has_test && !take_name(ahead).empty() && ahead.accept("<-") && ahead.accept("[")) {
    scanner_.fail_at(scanner_.offset() - 1,
                     "write ';' before another variable, as in [i+j | i <- [1..n]; j <- [1..i]]");
  }
  if (has_test) {
    expression(Rank::logic, false);
  }
  builder_.add({.kind = Kind::generator, .name = variable}, has_test ? 2 : 1, begin);
}

bool Parser::signed_operand(std::size_t begin) {
  bool negates = false;
  for (bool minus = false; (minus = scanner_.accept_minus()) || scanner_.accept("+");) {
    negates = negates != minus;
    if (switch_sign_length(scanner_) != 0 || is_at_game_name()) {
      break;
    }
  }
  if (scanner_.offset() != begin) {
    expression(Rank::sign);
    if (negates) {
      builder_.operation(Operation::negate, 1, begin);
    }
  } else if (scanner_.accept("!")) {
    prefixed(begin);
    builder_.operation(Operation::logical_not, 1, begin);
  } else if (scanner_.accept("#")) {
    prefixed(begin);
    builder_.add({.kind = Kind::length}, 1, begin);
  }
  return scanner_.offset() != begin;
}

// Reads the operand of the ! or # that stands at `begin`.
void Parser::prefixed(std::size_t begin) {
  expression(Rank::logical_not, false);
  if (const std::string_view text = trim(scanner_.text_between(begin, scanner_.offset()));
      text.ends_with('!')) {
    scanner_.refuse_meanings(
        begin,
        formatted("the factorial may come first or last; write ({})! as PARI/GP reads it, "
                  "or {}({})",
                  excerpt(text.substr(0, text.size() - 1)), text[0], excerpt(text.substr(1))));
  }
}

}  // namespace cgtseq
