// The numbers below F = 2^2^k form a field. The product of F and a smaller number is the ordinary
// one, and F squared is F XOR F/2. So a number below F^2 is a pair of halves, and Karatsuba's
// method gives the product of two pairs from four products of halves. Numbers of 16 bits use
// logarithms.
#include "cgtseq/integer/nim.hpp"

#include <vector>

#include "cgtseq/integer/arithmetic.hpp"
#include "cgtseq/integer/division.hpp"
#include "cgtseq/integer/store.hpp"
#include "cgtseq/runtime/meter.hpp"
#include "cgtseq/runtime/stack.hpp"

namespace cgtseq {
namespace {

/// The product of two numbers that have twice `bits` bits, from a product for `bits` bits.
template <unsigned bits, class Word>
Word by_halves(Word a, Word b, auto&& product) {
  const auto low = [](Word x) { return static_cast<std::uint64_t>(x % (Word{1} << bits)); };
  const std::uint64_t lows = product(low(a), low(b));
  const std::uint64_t sums = product(low(a ^ (a >> bits)), low(b ^ (b >> bits)));
  const std::uint64_t highs = product(low(a >> bits), low(b >> bits));
  return (Word{sums ^ lows} << bits) | (lows ^ product(highs, bit(bits - 1)));
}

template <unsigned bits>
std::uint64_t plain_nim_product(std::uint64_t a, std::uint64_t b) {
  if constexpr (bits == 1) {
    return a & b;
  } else {
    return by_halves<bits / 2>(a, b, plain_nim_product<bits / 2>);
  }
}

class NimLogarithms {
 public:
  static constexpr std::uint64_t order = 65'535;

  // Multiplying by the generator is linear, so two tables of bytes give each power from the last.
  NimLogarithms() {
    constexpr std::uint64_t generator = 258;
    std::array<std::array<std::uint64_t, 256>, 2> times{};
    for (std::uint64_t byte = 0; byte < 256; ++byte) {
      times[0][byte] = plain_nim_product<16>(byte, generator);
      times[1][byte] = plain_nim_product<16>(byte << 8, generator);
    }
    for (std::uint64_t i = 0, x = 1; i < order; ++i, x = times[0][x % 256] ^ times[1][x / 256]) {
      powers_[i] = powers_[i + order] = static_cast<std::uint16_t>(x);
      logarithms_[x] = static_cast<std::uint16_t>(i);
    }
  }

  [[nodiscard]] static const NimLogarithms& get() {
    static const NimLogarithms tables;
    return tables;
  }

  std::uint64_t operator()(std::uint64_t a, std::uint64_t b) const {
    return a == 0 || b == 0 ? 0 : powers_[std::size_t{logarithms_[a]} + logarithms_[b]];
  }
  [[nodiscard]] std::uint64_t power(std::uint64_t a, std::uint64_t exponent) const {
    return powers_[logarithms_[a] * (exponent % order) % order];
  }

 private:
  std::vector<std::uint16_t> powers_ = std::vector<std::uint16_t>(2 * order);
  std::vector<std::uint16_t> logarithms_ = std::vector<std::uint16_t>(order + 1);
};

Integer nim_sum(const Integer& a, const Integer& b) { return (Signed(a) ^ Signed(b)).magnitude(); }

/// Arithmetic past two words. It uses only what towers can do too, and skips halves that are 0.
class LongNimbers {
 public:
  Integer product(const Integer& a, const Integer& b) {
    meter_.spend(15);
    if (a <= 1 || b <= 1) {
      return a * b;
    }
    if (is_small(a) && is_small(b)) {
      return from_wide(by_halves<64>(to_wide(a), to_wide(b), nim_product_of_words));
    }
    descend();
    const Integer base = fermat_power_in(std::max(a, b));
    const auto [a_high, a_low] = halves(a, base);
    const auto [b_high, b_low] = halves(b, base);
    const Integer lows = product(a_low, b_low);
    const Integer sums = product(nim_sum(a_high, a_low), nim_sum(b_high, b_low));
    const Integer highs = product(product(a_high, b_high), base / 2);
    return (nim_sum(sums, lows) * base) + nim_sum(lows, highs);
  }

  // A number times its conjugate, which has the high half added to the low, lies in the field of
  // halves.
  Integer inverse(const Integer& a) {
    if (a.is_word()) {
      return nim_power_of_word(a.low_word(), UINT64_MAX - 1);
    }
    descend();
    const Integer conjugate = nim_sum(a, halves(a, fermat_power_in(a)).first);
    return product(conjugate, inverse(product(a, conjugate)));
  }

  Integer power(const Integer& a, const Integer& exponent) {
    const Integer base = fermat_power_in(a);
    const Integer field = base * base;
    const mpz_class times = (exponent < field ? exponent : exponent % (field - 1)).to_mpz();
    Integer result = 1;
    for (std::size_t i = mpz_sizeinbase(times.get_mpz_t(), 2); i-- > 0;) {
      result = product(result, result);
      result = mpz_tstbit(times.get_mpz_t(), i) != 0 ? product(result, a) : result;
    }
    return result;
  }

 private:
  static Integer top_bit(const Integer& n) {
    return is_tower(n) ? position_of(tower_options(n).back()) : Integer(bit_length(n) - 1);
  }
  // The largest 2^2^k that is at most n.
  static Integer fermat_power_in(const Integer& n) {
    return power_of_two(power_of_two(top_bit(top_bit(n))));
  }
  std::pair<Integer, Integer> halves(const Integer& n, const Integer& base) {
    meter_.spend(40 + (is_tower(n) ? 10 * option_count(n) : bit_length(n) / 256));
    return {quotient_of(n, base), remainder_of(n, base)};
  }

  Meter meter_;
};

}  // namespace

std::uint64_t nim_product_of_words(std::uint64_t a, std::uint64_t b) {
  const NimLogarithms& of_16 = NimLogarithms::get();
  const auto of_32 = [&of_16](std::uint64_t x, std::uint64_t y) {
    return by_halves<16>(x, y, of_16);
  };
  if ((a | b) < bit(32)) {
    return (a | b) < bit(16) ? of_16(a, b) : of_32(a, b);
  }
  return by_halves<32>(a, b, of_32);
}

std::uint64_t nim_power_of_word(std::uint64_t a, std::uint64_t exponent) {
  if (a < bit(16)) {
    return a == 0 && exponent != 0 ? 0 : NimLogarithms::get().power(a, exponent);
  }
  std::uint64_t result = 1;
  for (exponent %= a < bit(32) ? bit(32) - 1 : UINT64_MAX; exponent != 0; exponent /= 2) {
    result = exponent % 2 == 1 ? nim_product_of_words(result, a) : result;
    a = nim_product_of_words(a, a);
  }
  return result;
}

Integer nim_product(const Integer& a, const Integer& b) { return LongNimbers().product(a, b); }

Integer nim_power(const Integer& a, const Integer& exponent) {
  if (a <= 1) {
    return exponent == 0 ? 1 : a;
  }
  return a.is_word() ? nim_power_of_word(a.low_word(), (exponent % UINT64_MAX).low_word())
                     : LongNimbers().power(a, exponent);
}

Integer nim_inverse(const Integer& a) { return LongNimbers().inverse(a); }

}  // namespace cgtseq
