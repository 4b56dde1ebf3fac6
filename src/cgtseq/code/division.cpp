#include "cgtseq/code/division.hpp"

#include <algorithm>
#include <iterator>
#include <numeric>

#include "cgtseq/base/abandon.hpp"
#include "cgtseq/code/arithmetic.hpp"
#include "cgtseq/code/store.hpp"

namespace cgtseq {

namespace {

bool is_power_of_two(const Integer& n) { return option_count(n) == 1; }

template <class Operation>
Integer by_gmp(const Integer& a, const Integer& b, Operation operation) {
  return unless_cancelled(std::min(bit_length(a), bit_length(b)), [a, b, operation] {
    mpz_class result;
    operation(result.get_mpz_t(), Dense(a).value().get_mpz_t(), Dense(b).value().get_mpz_t());
    return result;
  });
}

// Each set bit is a power of 2, which GMP reduces from its exponent alone.
Integer remainder_of_tower(const Integer& a, const Integer& b) {
  const Dense modulus(b);
  const mpz_class two = 2;
  mpz_class sum;
  mpz_class residue;
  for_each_option(a, [&](const Option& option) {
    mpz_powm(residue.get_mpz_t(), two.get_mpz_t(), Dense(position_of(option)).value().get_mpz_t(),
             modulus.value().get_mpz_t());
    sum += residue;
  });
  return mpz_class(sum % modulus.value());
}

}  // namespace

Integer quotient_of(const Integer& a, const Integer& b) {
  if (is_small(a) && is_small(b)) {
    return from_wide(to_wide(a) / to_wide(b));
  }
  if (a <= b) {
    return a == b ? 1 : 0;
  }
  if (b == 1) {
    return a;
  }
  if (!is_tower(a) || !is_power_of_two(b)) {
    return by_gmp(a, b, mpz_tdiv_q);
  }
  const Option divisor = options(b).front();
  const Integer shift = position_of(divisor);
  std::vector<Option> bits;
  for_each_option(a, [&](const Option& option) {
    if (option >= divisor) {
      bits.push_back(option_of(position_of(option) - shift));
    }
  });
  return from_sorted_options(std::move(bits));
}

Integer remainder_of(const Integer& a, const Integer& b) {
  if (is_small(a) && is_small(b)) {
    return from_wide(to_wide(a) % to_wide(b));
  }
  if (a <= b) {
    return a == b ? 0 : a;
  }
  if (is_tower(a) && is_power_of_two(b)) {
    const std::vector<Option>& bits = tower_options(a);
    return from_sorted_options({bits.begin(), std::ranges::lower_bound(bits, options(b).front())});
  }
  // A power modulo b takes a product for each bit of its exponent, so b must be short to gain by
  // it.
  const bool by_bits = is_tower(a) && bit_length(b) <= (fits_dense(a) ? 512 : 65'536);
  return by_bits ? remainder_of_tower(a, b) : by_gmp(a, b, mpz_tdiv_r);
}

Integer gcd_of(const Integer& a, const Integer& b) {
  if (a.is_word() && b.is_word()) {
    return std::gcd(a.low_word(), b.low_word());
  }
  const auto& [lesser, greater] = std::minmax(a, b);
  if (lesser == 0) {
    return greater;
  }
  if (is_power_of_two(a) || is_power_of_two(b)) {
    const auto lowest_bit = [](const Integer& n) {
      return is_tower(n) ? tower_options(n).front()
                         : option_at(mpz_scan1(Dense(n).value().get_mpz_t(), 0));
    };
    return from_sorted_options({std::min(lowest_bit(a), lowest_bit(b))});
  }
  if (is_tower(greater)) {
    return gcd_of(lesser, remainder_of(greater, lesser));
  }
  return by_gmp(a, b, mpz_gcd);
}

Signed bitwise(Bitwise kind, const Signed& a, const Signed& b) {
  if (a.is_negative() || b.is_negative() ||
      (!is_tower(a.magnitude()) && !is_tower(b.magnitude()))) {
    constexpr std::array operations{mpz_and, mpz_ior, mpz_xor};
    mpz_class result = a.to_mpz();
    operations.at(static_cast<std::size_t>(kind))(result.get_mpz_t(), result.get_mpz_t(),
                                                  b.to_mpz().get_mpz_t());
    return Signed(std::move(result));
  }
  const std::vector<Option> x = options(a.magnitude());
  const std::vector<Option> y = options(b.magnitude());
  std::vector<Option> bits;
  if (kind == Bitwise::both) {
    std::ranges::set_intersection(x, y, std::back_inserter(bits));
  } else if (kind == Bitwise::either) {
    std::ranges::set_union(x, y, std::back_inserter(bits));
  } else {
    std::ranges::set_symmetric_difference(x, y, std::back_inserter(bits));
  }
  return from_sorted_options(std::move(bits));
}

}  // namespace cgtseq
