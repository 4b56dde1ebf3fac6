#pragma once

#include <gmpxx.h>

#include <compare>
#include <cstdint>
#include <optional>
#include <string>

namespace cgtseq {

/// The number numerator / 2^exponent, in lowest terms.
class Dyadic {
 public:
  /// Bounds the exponent, and so the length of a sign expansion past its integer part.
  static constexpr std::uint64_t max_exponent = std::uint64_t{1} << 22;

  Dyadic() = default;
  Dyadic(long integer) : numerator_(integer) {}
  /// Throws LimitError past max_exponent.
  Dyadic(mpz_class numerator, std::uint64_t exponent);

  /// Takes a fraction in lowest terms. Returns nothing unless its denominator is a power of 2.
  [[nodiscard]] static std::optional<Dyadic> from_mpq(const mpq_class& fraction) {
    if (mpz_popcount(fraction.get_den_mpz_t()) != 1) {
      return std::nullopt;
    }
    return Dyadic(fraction.get_num(), mpz_scan1(fraction.get_den_mpz_t(), 0));
  }

  [[nodiscard]] const mpz_class& numerator() const { return numerator_; }
  [[nodiscard]] std::uint64_t exponent() const { return exponent_; }
  [[nodiscard]] int sign() const { return sgn(numerator_); }
  [[nodiscard]] bool is_integer() const { return exponent_ == 0; }
  /// This number times 2^bits, rounded down.
  [[nodiscard]] mpz_class scaled(std::uint64_t bits) const;
  [[nodiscard]] Dyadic half() const { return {numerator_, exponent_ + 1}; }
  /// About how many bytes this number takes from the allocator.
  [[nodiscard]] std::uint64_t bytes() const { return 32 + (8 * mpz_size(numerator_.get_mpz_t())); }
  [[nodiscard]] mpz_class birthday() const;
  [[nodiscard]] mpq_class to_mpq() const;
  [[nodiscard]] std::string to_string() const;

  void negate() { mpz_neg(numerator_.get_mpz_t(), numerator_.get_mpz_t()); }
  Dyadic& operator+=(const Dyadic& other);
  /// Becomes the ordinal sum 1:x for a positive `sign`, and -1:x for a negative one.
  void prepend(int sign);

  friend bool operator==(const Dyadic& a, const Dyadic& b) {
    return a.exponent_ == b.exponent_ && a.numerator_ == b.numerator_;
  }
  friend std::strong_ordering operator<=>(const Dyadic& a, const Dyadic& b);

 private:
  void reduce();

  mpz_class numerator_;
  std::uint64_t exponent_ = 0;
};

[[nodiscard]] inline Dyadic operator-(Dyadic x) {
  x.negate();
  return x;
}
[[nodiscard]] inline Dyadic operator+(Dyadic a, const Dyadic& b) {
  a += b;
  return a;
}
[[nodiscard]] inline Dyadic operator-(const Dyadic& a, const Dyadic& b) { return -b + a; }

/// The number whose sign expansion is that of `base`, then that of `branch`.
[[nodiscard]] Dyadic ordinal_sum(const Dyadic& base, Dyadic branch);

/// One end of an interval. An end with no value is unbounded.
struct IntervalEnd {
  const Dyadic* value = nullptr;
  bool closed = false;
};

/// The number of least birthday in an interval that is not empty.
[[nodiscard]] Dyadic simplest_between(IntervalEnd low, IntervalEnd high);

}  // namespace cgtseq
