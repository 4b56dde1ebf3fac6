// sum = product {(+|-) product};  product = factor {* factor};
// factor = {+|-} (literal | "(" sum ")") [(^|**) factor]
#include "cgtseq/code/parse.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <string>
#include <utility>
#include <vector>

#include "cgtseq/base/abandon.hpp"
#include "cgtseq/base/format.hpp"
#include "cgtseq/base/stack.hpp"
#include "cgtseq/base/text.hpp"
#include "cgtseq/code/arithmetic.hpp"
#include "cgtseq/code/print.hpp"
#include "cgtseq/code/store.hpp"

namespace cgtseq {
namespace {

Integer from_base(std::string digits, int base) {
  std::uint64_t word = 0;
  if (digits.size() <= 64 &&
      std::from_chars(digits.data(), digits.data() + digits.size(), word, base).ec == std::errc{}) {
    return word;
  }
  const std::uint64_t bits = 4 * digits.size();
  return unless_cancelled(bits, [text = std::move(digits), base] { return mpz_class(text, base); });
}

/// A partial result. A power of two keeps its exponent, so that a long sum builds no tower a term.
struct Operand {
  Integer number;
  bool is_exponent = false;
  bool negative = false;

  [[nodiscard]] Integer magnitude() const { return is_exponent ? power_of_two(number) : number; }
};

class SignedSum {
 public:
  void add(const Operand& term, bool subtract) {
    Sum& sum = term.negative == subtract ? added_ : subtracted_;
    if (term.is_exponent && term.number >= 128) {
      sum.add_bit(option_of(term.number));
    } else {
      sum.add(term.magnitude());
    }
  }

  Operand total() && {
    const Integer plus = std::move(added_).total();
    const Integer minus = std::move(subtracted_).total();
    return plus >= minus ? Operand{plus - minus} : Operand{minus - plus, false, true};
  }

 private:
  Sum added_;
  Sum subtracted_;
};

class Parser {
 public:
  Parser(Scanner& scanner, Wrapping wrapping) : scanner_(scanner), wrapping_(wrapping) {}

  Operand sum() {
    Operand first = product();
    bool subtract = false;
    if (!accept_sign(subtract)) {
      return first;
    }
    SignedSum terms;
    terms.add(first, false);
    do {
      terms.add(product(), subtract);
    } while (accept_sign(subtract));
    return std::move(terms).total();
  }

 private:
  bool accept_sign(bool& minus) {
    minus = scanner_.accept_minus();
    return minus || scanner_.accept("+");
  }

  bool accept_times() { return scanner_.accept("*") || scanner_.accept("×"); }

  Operand product() {
    Operand first = factor();
    if (!accept_times()) {
      return first;
    }
    std::vector<Operand> factors{std::move(first)};
    do {
      factors.push_back(factor());
    } while (accept_times());
    return multiply(factors);
  }

  // By halves, since a long product taken in order is quadratic.
  static Operand multiply(std::span<const Operand> factors) {
    if (factors.size() == 1) {
      return factors.front();
    }
    const Operand a = multiply(factors.first(factors.size() / 2));
    const Operand b = multiply(factors.subspan(factors.size() / 2));
    return {a.magnitude() * b.magnitude(), false, a.negative != b.negative};
  }

  Operand factor() {
    descend();
    bool negate = false;
    for (bool minus = false; accept_sign(minus);) {
      negate = negate != minus;
    }
    Operand result;
    if (scanner_.accept("(")) {
      result = sum();
      scanner_.expect(")");

    } else {
      result.number = literal();
    }
    if (scanner_.accept("^") || scanner_.accept("**")) {
      const std::size_t at = scanner_.offset();
      raise(result, factor(), at);
    }
    result.negative = result.negative != negate;
    return result;
  }

  void raise(Operand& base, const Operand& exponent, std::size_t at) const {
    const Integer times = exponent.magnitude();
    if (exponent.negative && times != 0) {
      scanner_.fail_at(at, "a negative exponent gives no integer");
    }
    const Integer magnitude = base.magnitude();
    const bool negative = base.negative && is_odd(times);
    base = magnitude == 2 ? Operand{times, true, negative}
                          : Operand{power(magnitude, times), false, negative};
  }

  Integer literal() {
    if (scanner_.accept("0x") || scanner_.accept("0X")) {
      return from_base(digits("hexadecimal digits", is_hex), 16);
    }
    if (scanner_.accept("0b") || scanner_.accept("0B")) {
      return from_base(digits("binary digits", [](char c) { return c == '0' || c == '1'; }), 2);
    }
    return decimal();
  }

  // Its value is mantissa * 10^(raised - lowered).
  Integer decimal() {
    const std::size_t start = scanner_.offset();
    std::string mantissa = digits("a number", is_digit);
    if (scanner_.peek() != '.' && scanner_.peek() != 'e' && scanner_.peek() != 'E') {
      return from_base(std::move(mantissa), 10);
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
      shift = shift + from_base(digits("the digits of an exponent", is_digit), 10);
    } else if (lowered == 3 && mantissa.size() <= 6 && mantissa.front() != '0') {
      scanner_.fail_at(start,
                       formatted("{} may mean {}, or a number with a decimal point; write an "
                                 "integer with no point",
                                 scanner_.quote_from(start), mantissa));
    }
    // Programs write the plus sign, and a person seldom types five digits and then an exponent.
    const bool looks_rounded = raised > lowered && (sign == '+' || mantissa.size() >= 5);
    const Integer value = scaled(mantissa, raised, lowered, start);
    if (looks_rounded && scanner_.wants_notes()) {
      scanner_.note(
          formatted("{} is read as exactly {}; if a spreadsheet rounded it, give all its digits",
                    scanner_.quote_from(start), brief(value)));
    }
    return value;
  }

  Integer scaled(std::string mantissa, const Integer& raised, const Integer& lowered,
                 std::size_t start) const {
    if (made_of(mantissa, "0")) {
      return 0;
    }
    if (raised >= lowered) {
      return from_base(mantissa, 10) * power(10, raised - lowered);
    }
    const std::size_t zeros = mantissa.size() - 1 - mantissa.find_last_not_of('0');
    if (lowered - raised > zeros) {
      scanner_.fail_at(start, formatted("{} is not an integer", scanner_.quote_from(start)));
    }
    mantissa.resize(mantissa.size() - (lowered - raised).low_word());
    return from_base(mantissa, 10);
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
    if (wrapping_ == Wrapping::any_space || scanner_.peek() == '\\') {
      scanner_.skip_space();
    }
    return scanner_.offset() != before;
  }

  Scanner& scanner_;
  Wrapping wrapping_;
};

Integer parse_whole(std::string_view text, Wrapping wrapping) {
  std::uint64_t word = 0;  // as most lines of a long list are
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), word);
  if (error == std::errc{} && end == text.data() + text.size()) {
    return word;
  }
  Scanner scanner(text);
  Integer n = read_integer(scanner, wrapping);
  scanner.expect_end();
  return n;
}

}  // namespace

Integer from_digits(std::string_view digits) { return from_base(std::string(digits), 10); }

Integer read_integer(Scanner& scanner, Wrapping wrapping) {
  const Operand result = Parser(scanner, wrapping).sum();
  Integer n = result.magnitude();
  if (result.negative && n != 0) {
    detail::refuse_negative();
  }
  return n;
}

Integer parse_integer(std::string_view text) { return parse_whole(text, Wrapping::backslash); }

Integer parse_wrapped_integer(std::string_view text) {
  return parse_whole(text, Wrapping::any_space);
}

}  // namespace cgtseq
