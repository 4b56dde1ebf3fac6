// Converts long decimal numbers on several threads, where GMP would use one.
//
// Since n = high * 10^k + low, the two halves can be converted at the same time. One product joins
// them, and one division parts them. That uses 5^k and a shift by k bits, which is cheaper than
// using 10^k.
#include "cgtseq/integer/radix.hpp"

#include <charconv>

#include "cgtseq/integer/store.hpp"
#include "cgtseq/runtime/gmp_call.hpp"

namespace cgtseq {

namespace {

// Below this, a second thread saves less than it costs.
constexpr std::size_t digits_worth_sharing = 100'000;

mpz_class power_of_five(std::size_t exponent) {
  mpz_class power;
  mpz_ui_pow_ui(power.get_mpz_t(), 5, exponent);
  return power;
}

mpz_class read_decimal(std::string_view digits, unsigned threads) {
  if (threads < 2 || digits.size() < digits_worth_sharing) {
    return mpz_class(std::string(digits), 10);
  }
  // The thread with the low part also finds the power, so that part is a little shorter.
  const std::size_t low_digits = digits.size() / 100 * 48;
  const std::size_t high_digits = digits.size() - low_digits;
  mpz_class high;
  mpz_class low;
  mpz_class power;
  side_by_side([&] { high = read_decimal(digits.substr(0, high_digits), threads / 2); },
               [&] {
                 low = read_decimal(digits.substr(high_digits), threads - (threads / 2));
                 power = power_of_five(low_digits);
               });

  const mp_bitcnt_t half = mpz_size(high.get_mpz_t()) / 2 * 64;
  mpz_class top;
  mpz_class bottom;
  side_by_side([&] { top = ((high >> half) * power) << (half + low_digits); },
               [&] {
                 mpz_tdiv_r_2exp(bottom.get_mpz_t(), high.get_mpz_t(), half);
                 bottom = ((bottom * power) << low_digits) + low;
               });
  return top + bottom;
}

std::string write_decimal(const mpz_class& n, unsigned threads) {
  const std::size_t digits = mpz_sizeinbase(n.get_mpz_t(), 10);
  if (threads < 2 || digits < digits_worth_sharing) {
    return n.get_str();
  }
  const std::size_t low_digits = digits / 2;
  mpz_class high = n >> low_digits;
  mpz_class low;
  mpz_tdiv_qr(high.get_mpz_t(), low.get_mpz_t(), high.get_mpz_t(),
              power_of_five(low_digits).get_mpz_t());
  std::string text;
  std::string tail;
  side_by_side([&] { text = write_decimal(high, threads / 2); },
               [&] {
                 mpz_class shifted_out;
                 mpz_tdiv_r_2exp(shifted_out.get_mpz_t(), n.get_mpz_t(), low_digits);
                 tail = write_decimal((low << low_digits) + shifted_out, threads - (threads / 2));
               });
  text.append(low_digits - tail.size(), '0').append(tail);
  return text;
}

unsigned threads_for(int base, std::size_t digits) {
  return base == 10 && digits >= digits_worth_sharing ? allowed_threads() : 1;
}

}  // namespace

Integer from_digits(std::string_view digits, int base) {
  std::uint64_t word = 0;
  if (digits.size() <= 64 &&
      std::from_chars(digits.data(), digits.data() + digits.size(), word, base).ec == std::errc{}) {
    return word;
  }
  const unsigned threads = threads_for(base, digits.size());
  return long_gmp_call(4 * digits.size(), 8, [text = std::string(digits), base, threads] {
    return threads == 1 ? mpz_class(text, base) : read_decimal(text, threads);
  });
}

std::string digits_of(const Integer& n, int base) {
  const unsigned threads = threads_for(base, bit_length(n) / 3);
  return long_gmp_call(bit_length(n), base == 10 ? 10 : 5, [n, base, threads] {
    return threads == 1 ? Dense(n).value().get_str(base) : write_decimal(Dense(n).value(), threads);
  });
}

}  // namespace cgtseq
