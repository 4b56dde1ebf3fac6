#include "cgtseq/integer/division.hpp"

#include <algorithm>
#include <iterator>
#include <numeric>
#include <unordered_map>

#include "cgtseq/integer/arithmetic.hpp"
#include "cgtseq/integer/store.hpp"
#include "cgtseq/runtime/gmp_call.hpp"
#include "cgtseq/runtime/request.hpp"

namespace cgtseq {

namespace {

const Integer& as_divisor(const Integer& n) {
  if (n == 0) {
    throw InputError({Cause::no_value, "division by zero"});
  }
  return n;
}

bool is_power_of_two(const Integer& n) { return option_count(n) == 1; }

template <class Operation>
Integer by_gmp(const Integer& a, const Integer& b, Operation operation) {
  const auto [shorter, longer] = std::minmax({bit_length(a), bit_length(b)});
  return long_gmp_call(shorter, 9, [a, b, operation, bits = longer] {
    const Dense x(a);
    const Dense y(b);
    require_memory_for(2 * bits);
    mpz_class result;
    operation(result.get_mpz_t(), x.value().get_mpz_t(), y.value().get_mpz_t());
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

std::uint64_t totient(std::uint64_t n) {
  std::uint64_t count = n;
  for (std::uint64_t factor = 2; factor * factor <= n; ++factor) {
    count -= n % factor == 0 ? count / factor : 0;
    while (n % factor == 0) {
      n /= factor;
    }
  }
  return n > 1 ? count - (count / n) : count;
}

/// Remainders of towers of any height, for a modulus m below 2^32. By Euler's theorem 2^e mod m
/// repeats with the period phi(m), once e is at least that. So each level of the tower has the
/// totient of the modulus before it, which is 1 within 33 levels.
class TowerResidues {
 public:
  explicit TowerResidues(std::uint64_t modulus) : moduli_{modulus} {
    while (moduli_.back() != 1) {
      moduli_.push_back(totient(moduli_.back()));
    }
    known_.resize(moduli_.size());
  }

  std::uint64_t of(const Integer& n, std::size_t level = 0) {
    const std::uint64_t modulus = moduli_[level];
    if (modulus == 1 || !is_tower(n)) {
      return modulus == 1 ? 0 : remainder_of(n, modulus).low_word();
    }
    if (const auto found = known_[level].find(n); found != known_[level].end()) {
      return found->second;
    }
    std::uint64_t sum = 0;
    for (const auto& [game, side] : tower_options(n)) {
      poll_cancelled();
      const std::uint64_t half =
          game < bit(32) ? game.low_word() : of(game, level + 1) + moduli_[level + 1];
      sum += power_of_two_mod((2 * half) + (side == Side::right ? 1 : 0), modulus);
    }
    return known_[level][n] = sum % modulus;
  }

 private:
  static std::uint64_t power_of_two_mod(std::uint64_t exponent, std::uint64_t modulus) {
    std::uint64_t result = 1;
    for (std::uint64_t square = 2; exponent != 0; exponent /= 2) {
      result = exponent % 2 != 0 ? result * square % modulus : result;
      square = square * square % modulus;
    }
    return result;
  }

  std::vector<std::uint64_t> moduli_;
  std::vector<std::unordered_map<Integer, std::uint64_t>> known_;
};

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
  const Option divisor = bits_of(b).front();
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
    return from_sorted_options({bits.begin(), std::ranges::lower_bound(bits, bits_of(b).front())});
  }
  if (!fits_dense(a) && b < bit(32)) {
    return TowerResidues(b.low_word()).of(a);
  }
  // GMP's modular power takes one product for each bit of the exponent, so it helps only if b is
  // short.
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

Integer operator/(const Integer& a, const Integer& b) { return quotient_of(a, as_divisor(b)); }
Integer operator%(const Integer& a, const Integer& b) { return remainder_of(a, as_divisor(b)); }

namespace {

enum class Bitwise : std::uint8_t { both, either, one };

Signed bitwise(Bitwise kind, const Signed& a, const Signed& b) {
  if (a.is_negative() || b.is_negative() ||
      (!is_tower(a.magnitude()) && !is_tower(b.magnitude()))) {
    constexpr std::array operations{mpz_and, mpz_ior, mpz_xor};
    mpz_class result = a.to_mpz();
    const mpz_class other = b.to_mpz();
    require_memory_for(2 * std::max(bit_length(a.magnitude()), bit_length(b.magnitude())));
    operations.at(static_cast<std::size_t>(kind))(result.get_mpz_t(), result.get_mpz_t(),
                                                  other.get_mpz_t());
    return Signed(std::move(result));
  }
  const std::vector<Option> x = bits_of(a.magnitude());
  const std::vector<Option> y = bits_of(b.magnitude());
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

}  // namespace

Signed operator&(const Signed& a, const Signed& b) { return bitwise(Bitwise::both, a, b); }
Signed operator|(const Signed& a, const Signed& b) { return bitwise(Bitwise::either, a, b); }
Signed operator^(const Signed& a, const Signed& b) { return bitwise(Bitwise::one, a, b); }

}  // namespace cgtseq
