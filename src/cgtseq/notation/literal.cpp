#include "cgtseq/notation/literal.hpp"

#include <algorithm>
#include <cctype>

#include "cgtseq/integer/print.hpp"
#include "cgtseq/integer/radix.hpp"
#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {

namespace {

class LiteralReader {
 public:
  explicit LiteralReader(Scanner& scanner) : scanner_(scanner) {}

  Rational literal() {
    if (scanner_.accept("0x") || scanner_.accept("0X")) {
      return {from_digits(digits("hexadecimal digits", is_hex), 16)};
    }
    if (scanner_.accept("0b") || scanner_.accept("0B")) {
      return {from_digits(digits("binary digits", [](char c) { return c == '0' || c == '1'; }), 2)};
    }
    return decimal();
  }

 private:
  // Its value is mantissa * 10^(raised - lowered).
  Rational decimal() {
    const std::size_t start = scanner_.offset();
    std::string mantissa = digits("a number", is_digit);
    if (scanner_.peek() != '.' && scanner_.peek() != 'e' && scanner_.peek() != 'E') {
      return {from_digits(mantissa)};
    }
    Integer lowered;
    if (scanner_.peek() == '.' && is_digit(scanner_.peek(1))) {
      scanner_.advance(1);
      const std::string fraction = digits("digits", is_digit);
      mantissa += fraction;
      lowered = fraction.size();
    }
    Integer raised;
    const bool has_exponent = scanner_.peek() == 'e' || scanner_.peek() == 'E';
    const char sign = has_exponent ? scanner_.peek(1) : '\0';
    if (has_exponent) {
      scanner_.advance(sign == '+' || sign == '-' ? 2 : 1);
      Integer& shift = sign == '-' ? lowered : raised;
      shift = shift + from_digits(digits("the digits of an exponent", is_digit));
    } else if (lowered == 3 && mantissa.size() <= 6 && mantissa.front() != '0' &&
               (mantissa.back() == '0' || is_whole_text(start))) {
      scanner_.refuse_meanings(
          start, formatted("{} may mean {}, or a number with a decimal point; write an "
                           "integer with no point",
                           scanner_.quote_from(start), mantissa));
    }
    // Programs write the plus sign, and a person seldom types a point, five digits and an exponent.
    if (raised > lowered && (sign == '+' || (lowered != 0 && mantissa.size() >= 5))) {
      scanner_.refuse_meanings(
          start, formatted("{} may have been rounded by a spreadsheet; give all its digits, or if "
                           "it is exact write {}e{}",
                           scanner_.quote_from(start), excerpt(mantissa), brief(raised - lowered)));
    }
    return scaled(mantissa, raised, lowered, start);
  }

  // A number that stands alone must be an integer, while a formula may have fractions in it.
  [[nodiscard]] bool is_whole_text(std::size_t start) const {
    return trim(scanner_.text_between(0, start)).empty() && trim(scanner_.rest()).empty();
  }

  Rational scaled(const std::string& mantissa, const Integer& raised, const Integer& lowered,
                  std::size_t start) const {
    if (made_of(mantissa, "0")) {
      return {0};
    }
    if (raised >= lowered) {
      return {from_digits(mantissa) * power(10, raised - lowered)};
    }
    const std::size_t zeros = mantissa.size() - 1 - mantissa.find_last_not_of('0');
    if (lowered - raised > zeros && is_whole_text(start)) {
      scanner_.fail_at(start, formatted("{} is not an integer", scanner_.quote_from(start)));
    }
    return apply_operation(Operation::divide, {from_digits(mantissa)},
                           {power(10, lowered - raised)});
  }

  static bool is_hex(char c) { return std::isxdigit(static_cast<unsigned char>(c)) != 0; }

  template <class Belongs>
  std::string digits(std::string_view wanted, Belongs belongs) {
    std::string text;
    do {
      const std::string_view rest = scanner_.rest();
      const std::string_view run(rest.begin(), std::ranges::find_if_not(rest, belongs));
      text += run;
      scanner_.advance(run.size());
    } while (skip_wrap());
    if (text.empty()) {
      scanner_.fail_expecting(wanted);
    }
    return text;
  }

  bool skip_wrap() {
    const std::size_t before = scanner_.offset();
    if (scanner_.peek() == '\\' && is_line_end(scanner_.peek(1))) {
      scanner_.skip_space();
    }
    return scanner_.offset() != before;
  }

  Scanner& scanner_;
};

}  // namespace

Rational read_literal(Scanner& scanner) { return LiteralReader(scanner).literal(); }

}  // namespace cgtseq
