// The operations of formulas on machine words.
#pragma once

#include <algorithm>
#include <cmath>
#include <numeric>

#include "cgtseq/integer/nim.hpp"
#include "cgtseq/integer/number_theory.hpp"
#include "cgtseq/integer/rational.hpp"
#include "cgtseq/runtime/bits.hpp"

namespace cgtseq {

/// No word is -2^63, so each can be negated. That value stands for a result that is not a word.
using Word = std::int64_t;
inline constexpr Word no_word = INT64_MIN;

namespace word {

inline std::uint64_t magnitude(Word x) { return static_cast<std::uint64_t>(std::abs(x)); }
inline Word of(std::uint64_t x) { return x < bit(63) ? static_cast<Word>(x) : no_word; }
inline Word truth(bool holds) { return holds ? 1 : 0; }

inline Word sum(Word x, Word y) {
  Word result = 0;
  return __builtin_add_overflow(x, y, &result) ? no_word : result;
}
inline Word product(Word x, Word y) {
  Word result = 0;
  return __builtin_mul_overflow(x, y, &result) ? no_word : result;
}
inline Word exact_quotient(Word x, Word y) { return y != 0 && x % y == 0 ? x / y : no_word; }
inline Word quotient(Word x, Word y) {
  const Word towards = y > 0 ? -1 : 1;
  return y == 0 ? no_word : (x / y) + (towards * truth(x % y < 0));
}
inline Word remainder(Word x, Word y) {
  return y == 0 ? no_word : (x % y) + (std::abs(y) * truth(x % y < 0));
}
inline Word power(Word base, Word times) {
  Word result = 1;
  bool fails = times < 0;
  for (; times > 0 && !fails; times /= 2) {
    fails = (times % 2 != 0 && __builtin_mul_overflow(result, base, &result)) ||
            (times > 1 && __builtin_mul_overflow(base, base, &base));
  }
  return fails ? no_word : result;
}
inline Word shifted(Word x, Word bits) {
  if (std::abs(bits) > 62) {
    return no_word;
  }
  return bits >= 0 ? product(x, Word{1} << bits) : x / (Word{1} << -bits);
}
// The root of the nearest double is never too small, and is at most 1 too large.
inline Word square_root(Word x) {
  if (x < 0) {
    return no_word;
  }
  const auto root = static_cast<std::uint64_t>(std::sqrt(static_cast<double>(x)));
  return of(root * root > magnitude(x) ? root - 1 : root);
}
inline Word logarithm(Word x, Word base) {
  if (x < 1 || base < 2) {
    return no_word;
  }
  Word count = 0;
  for (Word next = base; next != no_word && next <= x; next = product(next, base)) {
    ++count;
  }
  return count;
}
inline Word valuation(Word x, Word base) {
  if (x == 0 || base < 2) {
    return no_word;
  }
  Word count = 0;
  for (; base != 2 && x % base == 0; x /= base) {
    ++count;
  }
  return base == 2 ? lowest_bit(magnitude(x)) : count;
}
inline Word fibonacci(Word x) {
  static constexpr auto numbers = [] {
    std::array<Word, 93> all{0, 1};
    for (std::size_t i = 2; i < all.size(); ++i) {
      all[i] = all[i - 1] + all[i - 2];
    }
    return all;
  }();
  return x >= 0 && x < std::ssize(numbers) ? numbers[magnitude(x)] : no_word;
}
inline Word binomial(Word x, Word k) {
  if (k < 0 || k > x) {
    return x < 0 ? no_word : 0;
  }
  Word result = 1;
  for (Word i = 0; i < std::min(k, x - k); ++i) {
    if (result = product(result, x - i); result == no_word) {
      return no_word;
    }
    result /= i + 1;
  }
  return result;
}

/// This is Stein's method, with no branch in its loop that is hard to predict.
[[nodiscard]] inline Word gcd(Word x, Word y) {
  std::uint64_t a = magnitude(x);
  std::uint64_t b = magnitude(y);
  if (a == 0 || b == 0) {
    return of(a | b);
  }
  const int twos = std::countr_zero(a | b);
  a >>= std::countr_zero(a);
  while (b != 0) {
    b >>= std::countr_zero(b);
    const auto gap = static_cast<Word>(b - a);
    a = std::min(a, b);
    b = magnitude(gap);
  }
  return of(a << twos);
}

}  // namespace word

/// Gives what apply_operation() does, or else no_word. It may decline even if the result fits.
[[gnu::always_inline]] inline Word apply_to_words(Operation operation, Word x, Word y) {
  using word::magnitude;
  using word::truth;
  switch (operation) {
      // clang-format off
    case Operation::negate:         return -x;
    case Operation::logical_not:    return truth(x == 0);
    case Operation::abs:            return std::abs(x);
    case Operation::hamming_weight: return count_bits(magnitude(x));
    case Operation::numerator:
    case Operation::floor:
    case Operation::ceiling:
    case Operation::round:          return x;
    case Operation::denominator:    return 1;
    case Operation::sign:           return truth(x > 0) - truth(x < 0);
    case Operation::square_root:    return word::square_root(x);
    case Operation::factorial:      return no_word;
    case Operation::fibonacci:      return word::fibonacci(x);
    case Operation::is_prime:       return truth(x > 0 && is_prime_word(magnitude(x)));
    case Operation::nim_inverse:    return x <= 0 ? no_word : word::of(nim_power_of_word(magnitude(x), UINT64_MAX - 1));
    case Operation::add:            return word::sum(x, y);
    case Operation::subtract:       return word::sum(x, -y);
    case Operation::multiply:       return word::product(x, y);
    case Operation::divide:         return word::exact_quotient(x, y);
    case Operation::quotient:       return word::quotient(x, y);
    case Operation::remainder:      return word::remainder(x, y);
    case Operation::power:          return word::power(x, y);
    case Operation::min:            return std::min(x, y);
    case Operation::max:            return std::max(x, y);
    case Operation::gcd:            return word::gcd(x, y);
    case Operation::bit_and:        return x & y;
    case Operation::bit_or:         return x | y;
    case Operation::bit_xor:        return x ^ y;
    case Operation::bit_test:       return y < 0 ? 0 : (x >> std::min<Word>(y, 63)) & 1;
    case Operation::shift_left:     return word::shifted(x, y);
    case Operation::shift_right:    return word::shifted(x, -y);
    case Operation::logarithm:      return word::logarithm(x, y);
    case Operation::valuation:      return word::valuation(x, y);
    case Operation::binomial:       return word::binomial(x, y);
    case Operation::nim_product:    return (x | y) < 0 ? no_word : word::of(nim_product_of_words(magnitude(x), magnitude(y)));
    case Operation::nim_power:      return (x | y) < 0 ? no_word : word::of(nim_power_of_word(magnitude(x), magnitude(y)));
    case Operation::equal:          return truth(x == y);
    case Operation::unequal:        return truth(x != y);
    case Operation::less:           return truth(x < y);
    case Operation::at_most:        return truth(x <= y);
    case Operation::greater:        return truth(x > y);
    case Operation::at_least:       break;
      // clang-format on
  }
  return truth(x >= y);
}

/// About how many ticks apply_to_words() takes. A tick is a 64th of a step.
constexpr unsigned ticks_of(Operation operation) {
  switch (operation) {
    case Operation::is_prime:
    case Operation::nim_inverse:
    case Operation::nim_power:
      return 1024;
    case Operation::gcd:
    case Operation::binomial:
      return 256;
    case Operation::logarithm:
    case Operation::nim_product:
      return 64;
    default:
      return 16;
  }
}

}  // namespace cgtseq
