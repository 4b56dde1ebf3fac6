#include "cgtseq/game/dyadic.hpp"

#include <algorithm>
#include <utility>

#include "cgtseq/error.hpp"
#include "cgtseq/integer/store.hpp"
#include "cgtseq/runtime/limits.hpp"

namespace cgtseq {
namespace {

[[noreturn]] void refuse_denominator() {
  limits::refuse_as("a denominator is too large: the limit is 2^4194304", "2^4194304");
}

// The simplest of the multiples of 2^-bits from low to high, where 0 < low.
Dyadic simplest_positive(const mpz_class& low, const mpz_class* high, std::uint64_t bits) {
  const mpz_class below = low - 1;
  const mpz_class next_integer = (below >> bits) + 1;
  if (high == nullptr || next_integer <= (*high >> bits)) {
    return {next_integer, 0};
  }
  const std::uint64_t first_difference =
      mpz_sizeinbase(mpz_class(below ^ *high).get_mpz_t(), 2) - 1;
  return {*high >> first_difference, bits - first_difference};
}

}  // namespace

Dyadic::Dyadic(mpz_class numerator, std::uint64_t exponent)
    : numerator_(std::move(numerator)), exponent_(exponent) {
  reduce();
}

void Dyadic::reduce() {
  const std::uint64_t twos =
      std::min<std::uint64_t>(exponent_, mpz_scan1(numerator_.get_mpz_t(), 0));
  if (twos != 0) {
    numerator_ >>= twos;
    exponent_ -= twos;
  }
  if (exponent_ > max_exponent) {
    refuse_denominator();
  }
}

mpz_class Dyadic::scaled(std::uint64_t bits) const {
  return bits >= exponent_ ? mpz_class(numerator_ << (bits - exponent_))
                           : mpz_class(numerator_ >> (exponent_ - bits));
}

mpz_class Dyadic::birthday() const {
  return (abs(numerator_) >> exponent_) + gmp_word(is_integer() ? 0 : exponent_ + 1);
}

mpq_class Dyadic::to_mpq() const { return {numerator_, mpz_class(1) << exponent_}; }

std::string Dyadic::to_string() const { return to_mpq().get_str(); }

Dyadic& Dyadic::operator+=(const Dyadic& other) {
  if (other.sign() == 0) {
    return *this;
  }
  if (exponent_ < other.exponent_) {
    numerator_ <<= other.exponent_ - exponent_;
    exponent_ = other.exponent_;
  }
  numerator_ += other.scaled(exponent_);
  reduce();
  return *this;
}

void Dyadic::prepend(int sign) {
  if (sign < 0) {
    negate();
  }
  // 1:x = (x + p) / 2^(p-1), for the least p >= 1 with x + p > 1, or p = 1 at x = 0.
  std::uint64_t steps = 1;
  if (this->sign() < 0) {
    const mpz_class whole = -scaled(0) + (is_integer() ? 2 : 1);
    if (whole > gmp_word(max_exponent + 2)) {
      refuse_denominator();
    }
    steps = whole.get_ui();
  }
  numerator_ += mpz_class(gmp_word(steps)) << exponent_;
  exponent_ += steps - 1;
  reduce();
  if (sign < 0) {
    negate();
  }
}

std::strong_ordering operator<=>(const Dyadic& a, const Dyadic& b) {
  if (a.exponent_ == b.exponent_) {
    return cmp(a.numerator_, b.numerator_) <=> 0;
  }
  return a.exponent_ < b.exponent_ ? cmp(a.scaled(b.exponent_), b.numerator_) <=> 0
                                   : cmp(a.numerator_, b.scaled(a.exponent_)) <=> 0;
}

Dyadic ordinal_sum(const Dyadic& base, Dyadic branch) {
  if (base.sign() * branch.sign() == 0 || (base.is_integer() && base.sign() == branch.sign())) {
    return base + branch;
  }
  // The branch turns back from the base, by less than the base's last step.
  const int towards = -branch.sign();
  branch.prepend(towards);
  branch += -towards;
  return base + Dyadic(branch.numerator(), branch.exponent() + base.exponent());
}

Dyadic simplest_between(IntervalEnd low, IntervalEnd high) {
  const auto exponent = [](IntervalEnd end) {
    return end.value != nullptr ? end.value->exponent() : 0;
  };
  const std::uint64_t bits = std::max(exponent(low), exponent(high)) + 1;
  const mpz_class least =
      low.value != nullptr ? low.value->scaled(bits) + (low.closed ? 0 : 1) : mpz_class();
  const mpz_class most =
      high.value != nullptr ? high.value->scaled(bits) - (high.closed ? 0 : 1) : mpz_class();
  if (least > 0) {
    return simplest_positive(least, high.value != nullptr ? &most : nullptr, bits);
  }
  if (most < 0) {
    const mpz_class mirrored = -least;
    return -simplest_positive(-most, low.value != nullptr ? &mirrored : nullptr, bits);
  }
  return 0;
}

}  // namespace cgtseq
