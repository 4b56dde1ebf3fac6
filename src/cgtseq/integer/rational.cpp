#include "cgtseq/integer/rational.hpp"

#include "cgtseq/integer/division.hpp"
#include "cgtseq/integer/nim.hpp"
#include "cgtseq/integer/number_theory.hpp"
#include "cgtseq/integer/print.hpp"
#include "cgtseq/integer/store.hpp"
#include "cgtseq/runtime/limits.hpp"
#include "formatted.hpp"

namespace cgtseq {

namespace {

[[noreturn]] void refuse(std::string problem) {
  throw InputError({Cause::no_value, std::move(problem)});
}

void require_divisor(const Rational& divisor) {
  if (divisor.is_zero()) {
    refuse("division by zero");
  }
}

Rational reduced(const Signed& numerator, const Integer& denominator) {
  if (denominator == 1) {
    return {numerator};
  }
  const Integer common = gcd_of(numerator.magnitude(), denominator);
  return {{quotient_of(numerator.magnitude(), common), numerator.is_negative()},
          quotient_of(denominator, common)};
}

Rational negative(const Rational& a) { return {-a.numerator, a.denominator}; }

Rational inverse(const Rational& a) {
  require_divisor(a);
  return {{a.denominator, a.numerator.is_negative()}, a.numerator.magnitude()};
}

Rational sum(const Rational& a, const Rational& b) {
  if (a.denominator == b.denominator) {
    return reduced(a.numerator + b.numerator, a.denominator);
  }
  return reduced((a.numerator * b.denominator) + (b.numerator * a.denominator),
                 a.denominator * b.denominator);
}

Rational product(const Rational& a, const Rational& b) {
  return reduced(a.numerator * b.numerator, a.denominator * b.denominator);
}

// The Euclidean quotient, which leaves a remainder that is at least 0 and less than |b|.
Signed quotient(const Rational& a, const Rational& b) {
  require_divisor(b);
  const Integer above = a.numerator.magnitude() * b.denominator;
  const Integer below = b.numerator.magnitude() * a.denominator;
  const bool rounds_away = a.numerator.is_negative() && remainder_of(above, below) != 0;
  return {quotient_of(above, below) + (rounds_away ? 1 : 0),
          a.numerator.is_negative() != b.numerator.is_negative()};
}

Integer residue(const Signed& a, const Integer& modulus) {
  const Integer rest = remainder_of(a.magnitude(), modulus);
  return a.is_negative() && rest != 0 ? modulus - rest : rest;
}

// Modulo an integer, a fraction stands for its numerator times the inverse of its denominator.
Rational remainder(const Rational& a, const Rational& b) {
  require_divisor(b);
  if (!b.is_integer()) {
    return sum(a, negative(product({quotient(a, b)}, b)));
  }
  const Integer& modulus = b.numerator.magnitude();
  if (a.is_integer()) {
    return {residue(a.numerator, modulus)};
  }
  mpz_class factor;
  if (mpz_invert(factor.get_mpz_t(), Dense(a.denominator).value().get_mpz_t(),
                 Dense(modulus).value().get_mpz_t()) == 0) {
    refuse(formatted("{} has no inverse modulo {}", brief(a.denominator), brief(modulus)));
  }
  return {residue(a.numerator * Signed(factor), modulus)};
}

Rational raised(const Rational& a, const Signed& exponent) {
  const Rational base = exponent.is_negative() ? inverse(a) : a;
  const Integer& times = exponent.magnitude();
  return {{power(base.numerator.magnitude(), times), base.numerator.is_negative() && is_odd(times)},
          power(base.denominator, times)};
}

Rational gcd(const Rational& a, const Rational& b) {
  return {gcd_of(a.numerator.magnitude(), b.numerator.magnitude()),
          quotient_of(a.denominator, gcd_of(a.denominator, b.denominator)) * b.denominator};
}

Signed floor_of(const Rational& a) { return quotient(a, {1}); }

// An integer is rounded towards 0, and a fraction is not rounded.
Rational shifted(const Rational& a, const Signed& bits) {
  const Integer factor = power_of_two(bits.magnitude());
  if (!bits.is_negative()) {
    return product(a, {factor});
  }
  return a.is_integer() ? Rational{{a.numerator.magnitude() / factor, a.numerator.is_negative()}}
                        : product(a, {1, factor});
}

Integer floor_from(const Rational& a, unsigned least) {
  if (a < Rational{least}) {
    refuse(formatted("the argument {} is below {}", a.brief(), least));
  }
  return floor_of(a).magnitude();
}

Rational valuation_of(const Rational& a, const Rational& b) {
  if (a.is_zero()) {
    refuse("the valuation of 0 is infinite");
  }
  const Integer base = floor_from({b.integer().magnitude()}, 2);
  return {Signed(valuation(a.numerator.magnitude(), base)) - valuation(a.denominator, base)};
}

Rational binomial_of(const Rational& a, const Signed& k) {
  constexpr std::uint64_t most_factors = 10'000;
  const Integer& count = k.magnitude();
  if (k.is_negative()) {
    return {0};
  }
  if (const Integer& n = a.numerator.magnitude(); a.is_integer()) {
    return {a.numerator.is_negative() ? Signed(binomial(n + count - 1, count), is_odd(count))
                                      : Signed(binomial(n, count))};
  }
  if (count > most_factors) {
    limits::refuse("the binomial of a fraction is too long", most_factors, "factors");
  }
  Signed falling = 1;
  for (std::uint64_t i = 0; i < count; ++i) {
    poll_cancelled();
    falling = falling * (a.numerator - (a.denominator * i));
  }
  return reduced(falling, power(a.denominator, count) * factorial(count));
}

Integer nim_reciprocal(const Rational& a) {
  require_divisor(a);
  return nim_inverse(a.natural());
}

Rational truth(bool holds) { return {holds ? 1 : 0}; }

// A negative number is taken in two's complement, and a negative place has the bit 0.
bool bit_of(const Signed& x, const Signed& place) {
  const Integer bits = x.is_negative() ? x.magnitude() - 1 : x.magnitude();
  return !place.is_negative() && is_odd(shifted({bits}, -place).natural()) != x.is_negative();
}

// A huge number is written as a sum of powers, which needs brackets within a fraction.
std::string over(const std::string& numerator, const std::string& denominator) {
  const auto whole = [](const std::string& text) {
    return text.find('+') == std::string::npos ? text : formatted("({})", text);
  };
  return formatted("{}/{}", whole(numerator), whole(denominator));
}

}  // namespace

const Signed& Rational::integer() const {
  if (!is_integer()) {
    refuse(formatted("{} is not an integer", brief()));
  }
  return numerator;
}

const Integer& Rational::natural() const {
  if (integer().is_negative()) {
    throw InputError({Cause::outside_domain, formatted("the argument {} is negative", brief())});
  }
  return numerator.magnitude();
}

std::string Rational::to_string() const {
  return is_integer() ? numerator.to_string()
                      : over(numerator.to_string(), cgtseq::to_string(denominator));
}

std::string Rational::brief() const {
  return is_integer() ? brief_signed(numerator)
                      : over(brief_signed(numerator), cgtseq::brief(denominator));
}

std::uint64_t bytes_of(const Rational& value) {
  const auto bytes = [](const Integer& n) -> std::uint64_t {
    if (is_small(n)) {
      return 0;
    }
    return sizeof(detail::Node) +
           (is_tower(n) ? option_count(n) * sizeof(Option) : bit_length(n) / 8);
  };
  return bytes(value.numerator.magnitude()) + bytes(value.denominator);
}

std::strong_ordering operator<=>(const Rational& a, const Rational& b) {
  return a.denominator == b.denominator
             ? a.numerator <=> b.numerator
             : a.numerator * b.denominator <=> b.numerator * a.denominator;
}

Rational apply_operation(Operation operation, const Rational& a, const Rational& b) {
  switch (operation) {
    case Operation::negate:
      return negative(a);
    case Operation::logical_not:
      return truth(a.is_zero());
    case Operation::abs:
      return {a.numerator.magnitude(), a.denominator};
    case Operation::hamming_weight:
      return {option_count(a.integer().magnitude())};
    case Operation::numerator:
      return {a.numerator};
    case Operation::denominator:
      return {a.denominator};
    case Operation::floor:
      return {floor_of(a)};
    case Operation::ceiling:
      return {-floor_of(negative(a))};
    case Operation::round:
      return {floor_of(sum(a, {1, 2}))};
    case Operation::sign:
      return {{a.is_zero() ? 0 : 1, a.numerator.is_negative()}};
    case Operation::square_root:
      return {square_root(floor_from(a, 0))};
    case Operation::factorial:
      return {factorial(a.natural())};
    case Operation::fibonacci: {
      const Integer& n = a.integer().magnitude();
      return {{fibonacci(n), a.numerator.is_negative() && !is_odd(n)}};
    }
    case Operation::is_prime:
      return truth(!a.integer().is_negative() && is_prime(a.natural()));
    case Operation::nim_inverse:
      return {nim_reciprocal(a)};
    case Operation::add:
      return sum(a, b);
    case Operation::subtract:
      return sum(a, negative(b));
    case Operation::multiply:
      return product(a, b);
    case Operation::divide:
      return product(a, inverse(b));
    case Operation::quotient:
      return {quotient(a, b)};
    case Operation::remainder:
      return remainder(a, b);
    case Operation::power:
      return raised(a, b.integer());
    case Operation::min:
      return std::min(a, b);
    case Operation::max:
      return std::max(a, b);
    case Operation::gcd:
      return gcd(a, b);
    case Operation::bit_and:
      return {a.integer() & b.integer()};
    case Operation::bit_or:
      return {a.integer() | b.integer()};
    case Operation::bit_xor:
      return {a.integer() ^ b.integer()};
    case Operation::bit_test:
      return truth(bit_of(a.integer(), b.integer()));
    case Operation::shift_left:
      return shifted(a, b.integer());
    case Operation::shift_right:
      return shifted(a, -b.integer());
    case Operation::logarithm:
      return {logarithm(floor_from(a, 1), floor_from({b.integer()}, 2))};
    case Operation::valuation:
      return valuation_of(a, b);
    case Operation::binomial:
      return binomial_of(a, b.integer());
    case Operation::nim_product:
      return {nim_product(a.natural(), b.natural())};
    case Operation::nim_power:
      return {nim_power(b.integer().is_negative() ? nim_reciprocal(a) : a.natural(),
                        b.numerator.magnitude())};
    case Operation::equal:
      return truth(a == b);
    case Operation::unequal:
      return truth(a != b);
    case Operation::less:
      return truth(a < b);
    case Operation::at_most:
      return truth(a <= b);
    case Operation::greater:
      return truth(a > b);
    case Operation::at_least:
      break;
  }
  return truth(a >= b);
}

}  // namespace cgtseq
