#include "cgtseq/integer/number_theory.hpp"

#include <algorithm>
#include <cmath>

#include "cgtseq/integer/arithmetic.hpp"
#include "cgtseq/integer/print.hpp"
#include "cgtseq/integer/store.hpp"
#include "cgtseq/runtime/gmp_call.hpp"
#include "cgtseq/runtime/limits.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

/// Calls make(result) for a result of about this many bits.
Integer made_by_gmp(double bits, const auto& make) {
  if (bits > static_cast<double>(limits::dense_bits)) {
    refuse_size();
  }
  return long_gmp_call(static_cast<std::uint64_t>(bits), 8, [make] {
    mpz_class result;
    make(result.get_mpz_t());
    return result;
  });
}

// A count that is past a word makes a result that is past every limit.
double as_count(const Integer& n) { return n.is_word() ? static_cast<double>(n.low_word()) : 1e30; }

// Miller and Rabin's test with these bases is a proof below the bound in is_prime(), as Sorenson
// and Webster showed. The first four suffice below 3215031751.
constexpr std::array<unsigned, 13> witnesses{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41};

template <class Number>
bool passes_strong_test(const Number& n, unsigned witness, auto&& times) {
  Number odd = n - 1;
  unsigned twos = 0;
  for (; odd % 2 == 0; odd /= 2) {
    ++twos;
  }
  Number x = 1;
  for (Number square = witness; odd != 0; odd /= 2, square = times(square, square)) {
    poll_cancelled();
    x = odd % 2 == 1 ? times(x, square) : x;
  }
  bool passes = x == 1;
  for (; twos != 0 && !passes; --twos, x = times(x, x)) {
    poll_cancelled();
    passes = x == n - 1;
  }
  return passes;
}

}  // namespace

Integer square_root(const Integer& n) {
  return made_by_gmp(static_cast<double>(bit_length(n)),
                     [n](mpz_ptr root) { mpz_sqrt(root, Dense(n).value().get_mpz_t()); });
}

Integer logarithm(const Integer& n, const Integer& base) {
  if (n < base) {
    return 0;
  }
  if (option_count(base) == 1) {
    const auto top = [](const Integer& x) {
      return is_tower(x) ? position_of(tower_options(x).back()) : Integer(bit_length(x) - 1);
    };
    return top(n) / top(base);
  }
  // The estimate is wrong by far less than 1/2, so the answer is its nearest integer or one less.
  const Integer nearest = std::llround(log2_of(n.to_mpz()) / log2_of(base.to_mpz()));
  return power(base, nearest) <= n ? nearest : nearest - 1;
}

Integer valuation(const Integer& n, const Integer& base) {
  if (is_tower(n) && option_count(base) == 1) {
    return position_of(tower_options(n).front()) / logarithm(base, 2);
  }
  if (n % base != 0) {
    return 0;
  }
  return made_by_gmp(static_cast<double>(bit_length(n)), [n, base](mpz_ptr result) {
    mpz_set_ui(result,
               mpz_remove(result, Dense(n).value().get_mpz_t(), Dense(base).value().get_mpz_t()));
  });
}

Integer factorial(const Integer& n) {
  return made_by_gmp(as_count(n) * std::log2(1 + (as_count(n) / 2)),
                     [n](mpz_ptr result) { mpz_fac_ui(result, n.low_word()); });
}

Integer fibonacci(const Integer& n) {
  return made_by_gmp(0.7 * as_count(n), [n](mpz_ptr result) { mpz_fib_ui(result, n.low_word()); });
}

Integer binomial(const Integer& n, const Integer& k) {
  if (k > n) {
    return 0;
  }
  const Integer fewer = k + k > n ? n - k : k;
  if (fewer <= 1) {
    return fewer == 0 ? 1 : n;
  }
  // GMP has a far quicker method for an n that is a word.
  const double bits =
      as_count(fewer) * (static_cast<double>(bit_length(n) - bit_length(fewer)) + 3);
  return made_by_gmp(bits, [n, fewer](mpz_ptr result) {
    if (n.is_word()) {
      mpz_bin_uiui(result, n.low_word(), fewer.low_word());
    } else {
      mpz_bin_ui(result, Dense(n).value().get_mpz_t(), fewer.low_word());
    }
  });
}

bool is_prime_word(std::uint64_t n) {
  for (const unsigned prime : witnesses) {
    if (n % prime == 0 || n == 1) {
      return n == prime;
    }
  }
  const auto times = [n](std::uint64_t a, std::uint64_t b) {
    return n < bit(32) ? a * b % n : static_cast<std::uint64_t>(Wide{a} * b % n);
  };
  return std::ranges::all_of(
      std::span(witnesses).first(n < 3'215'031'751 ? 4 : witnesses.size()),
      [&](unsigned witness) { return passes_strong_test(n, witness, times); });
}

bool is_prime(const Integer& n) {
  constexpr std::uint64_t most_bits = 20'000;
  if (n.is_word()) {
    return is_prime_word(n.low_word());
  }
  if (std::ranges::any_of(witnesses, [&](unsigned prime) { return n % prime == 0; })) {
    return false;
  }
  if (bit_length(n) > most_bits) {
    limits::refuse("the number is too long to test for a prime", most_bits, "bits");
  }
  const mpz_class dense = n.to_mpz();
  const auto times = [&](const mpz_class& a, const mpz_class& b) -> mpz_class {
    return a * b % dense;
  };
  if (!std::ranges::all_of(
          witnesses, [&](unsigned witness) { return passes_strong_test(dense, witness, times); })) {
    return false;
  }
  if (dense >= mpz_class("3317044064679887385961981")) {
    limits::refuse_as(
        formatted("{} is probably prime, but the test is a proof only below 3.3e24", brief(n)),
        "3.3e24");
  }
  return true;
}

}  // namespace cgtseq
