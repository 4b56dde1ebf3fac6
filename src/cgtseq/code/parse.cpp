// sum = product {(+|-) product};  product = factor {* factor};
// factor = {+|-} (literal | "(" sum ")") [(^|**) factor]
#include "cgtseq/code/parse.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <string>
#include <utility>
#include <vector>

#include "cgtseq/base/text.hpp"
#include "cgtseq/code/arithmetic.hpp"
#include "cgtseq/code/store.hpp"

namespace cgtseq {
namespace {

Integer from_base(const std::string& digits, int base) {
  std::uint64_t word = 0;
  if (digits.size() <= 64 &&
      std::from_chars(digits.data(), digits.data() + digits.size(), word, base).ec == std::errc{}) {
    return word;
  }
  return mpz_class(digits, base);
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

  [[gnu::noinline]] Operand total() && {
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

  Operand product() {
    Operand first = factor();
    if (!scanner_.accept("*")) {
      return first;
    }
    std::vector<Operand> factors{std::move(first)};
    do {
      factors.push_back(factor());
    } while (scanner_.accept("*"));
    return multiply(factors);
  }

  // By halves, since a long product taken in order is quadratic.
  [[gnu::noinline]] static Operand multiply(std::span<const Operand> factors) {
    if (factors.size() == 1) {
      return factors.front();
    }
    const Operand a = multiply(factors.first(factors.size() / 2));
    const Operand b = multiply(factors.subspan(factors.size() / 2));
    return {a.magnitude() * b.magnitude(), false, a.negative != b.negative};
  }

  // A parenthesis and an exponent are each a level of nesting, but "^(" is one, as in the tree.
  Operand factor(bool is_exponent = false) {
    bool negate = false;
    for (bool minus = false; accept_sign(minus);) {
      negate = negate != minus;
    }
    Operand result;
    if (scanner_.accept("(")) {
      if (!is_exponent) {
        scanner_.descend();
      }
      result = sum();
      scanner_.expect(")");
      if (!is_exponent) {
        scanner_.ascend();
      }
    } else {
      result.number = literal();
    }
    if (scanner_.accept("^") || scanner_.accept("**")) {
      const std::size_t at = scanner_.offset();
      scanner_.descend();
      raise(result, factor(true), at);
      scanner_.ascend();
    }
    result.negative = result.negative != negate;
    return result;
  }

  [[gnu::noinline]] void raise(Operand& base, const Operand& exponent, std::size_t at) const {
    const Integer times = exponent.magnitude();
    if (exponent.negative && times != 0) {
      scanner_.fail_at(at, "a negative exponent gives no integer");
    }
    const Integer magnitude = base.magnitude();
    const bool negative = base.negative && is_odd(times);
    base = magnitude == 2 ? Operand{times, true, negative}
                          : Operand{power(magnitude, times), false, negative};
  }

  [[gnu::noinline]] Integer literal() {
    const std::size_t start = scanner_.offset();
    if (scanner_.accept("0x") || scanner_.accept("0X")) {
      return from_base(digits("hexadecimal digits", is_hex), 16);
    }
    if (scanner_.accept("0b") || scanner_.accept("0B")) {
      return from_base(digits("binary digits", [](char c) { return c == '0' || c == '1'; }), 2);
    }
    std::string mantissa = digits("a number", is_digit);
    std::size_t decimals = 0;
    if (scanner_.peek() == '.' && is_digit(scanner_.peek(1))) {
      scanner_.advance(1);
      const std::string fraction = digits("digits", is_digit);
      mantissa += fraction;
      decimals = fraction.size();
    }
    Integer exponent;
    if (scanner_.peek() == 'e' || scanner_.peek() == 'E') {
      scanner_.advance(scanner_.peek(1) == '+' ? 2 : 1);
      exponent = from_base(digits("the digits of an exponent", is_digit), 10);
    }
    if (exponent < decimals) {
      scanner_.fail_at(start, "a number with a decimal point is not an integer");
    }
    const Integer value = from_base(mantissa, 10);
    return exponent == decimals || value == 0 ? value : value * power(10, exponent - decimals);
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

Integer parse_integer(std::string_view text, Wrapping wrapping) {
  Scanner scanner(text);
  Integer n = read_integer(scanner, wrapping);
  scanner.expect_end();
  return n;
}

Integer parse_integer(std::string_view text) { return parse_integer(text, Wrapping::backslash); }

}  // namespace cgtseq
