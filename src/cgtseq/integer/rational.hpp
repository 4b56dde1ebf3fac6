// The exact values that formulas compute, and their operations. Each operation has the meaning that
// PARI/GP gives it.
#pragma once

#include "cgtseq/integer/integer.hpp"

namespace cgtseq {

/// A fraction in lowest terms.
struct Rational {
  Signed numerator;
  Integer denominator = 1;

  [[nodiscard]] static Rational of(const mpq_class& fraction) {
    return {Signed(fraction.get_num()), fraction.get_den()};
  }
  [[nodiscard]] bool is_integer() const { return denominator == 1; }
  [[nodiscard]] bool is_zero() const { return numerator.magnitude() == 0; }
  /// Throws InputError for a fraction.
  [[nodiscard]] const Signed& integer() const;
  /// Throws InputError for a fraction or a negative number.
  [[nodiscard]] const Integer& natural() const;
  [[nodiscard]] std::string to_string() const;
  /// Writes the value in at most a few dozen characters, for a message.
  [[nodiscard]] std::string brief() const;

  friend bool operator==(const Rational&, const Rational&) = default;
  friend std::strong_ordering operator<=>(const Rational& a, const Rational& b);
};

/// The memory that a fraction points to.
[[nodiscard]] std::uint64_t bytes_of(const Rational& value);

enum class Operation : std::uint8_t {
  // These take one operand.
  negate,
  logical_not,
  abs,
  hamming_weight,
  numerator,
  denominator,
  floor,
  ceiling,
  round,
  sign,
  square_root,
  factorial,
  fibonacci,
  is_prime,
  nim_inverse,
  // These take two operands.
  add,
  subtract,
  multiply,
  divide,
  quotient,
  remainder,
  power,
  min,
  max,
  gcd,
  bit_and,
  bit_or,
  bit_xor,
  bit_test,
  shift_left,
  shift_right,
  logarithm,
  valuation,
  binomial,
  nim_product,
  nim_power,
  // These take two operands, and give 1 or 0.
  equal,
  unequal,
  less,
  at_most,
  greater,
  at_least,
};

[[nodiscard]] constexpr bool is_comparison(Operation operation) {
  return operation >= Operation::equal;
}

/// Throws InputError where there is no exact value, and LimitError where it cannot be held.
[[nodiscard]] Rational apply_operation(Operation operation, const Rational& a, const Rational& b);

}  // namespace cgtseq
