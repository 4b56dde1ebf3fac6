// Reading a whole text as one number.
#include <charconv>

#include "cgtseq/formula/exact.hpp"
#include "cgtseq/integer.hpp"
#include "cgtseq/notation/formula_grammar.hpp"

namespace cgtseq {
namespace {

Rational value_of_whole(std::string_view text) {
  Scanner scanner(text);
  scanner.require_one_item("+-*/^%");
  const Expression expression = read_expression(scanner);
  if (expression.is_constant()) {
    scanner.expect_end();
    return expression.root().value;
  }
  const Formula formula = bind_names(expression, scanner, 0, Variables::none);
  scanner.expect_end();
  return Exact(formula).constant();
}

}  // namespace

Integer parse_integer(std::string_view text) {
  std::uint64_t word = 0;  // as most lines of a long list are
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), word);
  return error == std::errc{} && end == text.data() + text.size() ? word
                                                                  : as_code(value_of_whole(text));
}

Signed parse_signed(std::string_view text) { return value_of_whole(text).integer(); }

}  // namespace cgtseq
