// Nim arithmetic, and the everyday functions at the sizes where their methods change.
#include "cgtseq/integer/nim.hpp"

#include <set>

#include "cgtseq/cgtseq.hpp"
#include "support/expect.hpp"
#include "support/random.hpp"

namespace cgtseq::test {
namespace {

Integer nim_sum(const Integer& a, const Integer& b) { return (Signed(a) ^ Signed(b)).magnitude(); }

// Multiplies by F = 2^2^k one bit at a time, from the rule that F squared is F + F/2.
mpz_class times_power(const mpz_class& a, std::size_t exponent) {
  if (exponent == 0) {
    return a;
  }
  const std::size_t width = std::bit_floor(exponent);
  mpz_class with_fermat;
  mpz_class without;
  for (std::size_t i = 0; i < mpz_sizeinbase(a.get_mpz_t(), 2); ++i) {
    if (mpz_tstbit(a.get_mpz_t(), i) != 0) {
      mpz_setbit(((i & width) != 0 ? with_fermat : without).get_mpz_t(), i);
    }
  }
  const mpz_class by_fermat =
      (without << width) ^ with_fermat ^
      (with_fermat == 0 ? mpz_class(0) : times_power(with_fermat >> width, width - 1));
  return times_power(by_fermat, exponent - width);
}

TEST(NimArithmetic, FollowsConwaysDefinition) {
  constexpr std::size_t size = 48;
  std::array<std::array<std::uint64_t, size>, size> table{};
  for (std::size_t cell = 0; cell < size * size; ++cell) {
    const std::size_t a = cell / size;
    const std::size_t b = cell % size;
    std::set<std::uint64_t> options;
    for (std::size_t pair = 0; pair < a * b; ++pair) {
      options.insert(table[pair / b][b] ^ table[a][pair % b] ^ table[pair / b][pair % b]);
    }
    while (options.contains(table[a][b])) {
      ++table[a][b];
    }
    ASSERT_EQ(nim_product(a, b), table[a][b]) << a << ' ' << b;
  }
}

TEST(NimArithmetic, FollowsTheRuleForFermatPowers) {
  Random random;
  for (const std::uint64_t bits : {15U, 16U, 17U, 32U, 33U, 63U, 64U, 65U, 128U, 129U, 257U}) {
    const mpz_class a = random.dense(bits);
    const mpz_class b = random.dense(bits - random.below(bits));
    mpz_class product;
    for (std::size_t i = 0; i < bits; ++i) {
      product ^= mpz_tstbit(b.get_mpz_t(), i) != 0 ? times_power(a, i) : mpz_class(0);
    }
    EXPECT_EQ(nim_product(a, b), Integer(product)) << bits;
  }
}

TEST(NimArithmetic, MakesAFieldAtEverySize) {
  Random random;
  for (int round = rounds(60); round > 0; --round) {
    const std::uint64_t bits = random.pick(std::vector<std::uint64_t>{16, 32, 64, 130, 600});
    const Integer a = mpz_class(random.dense(bits) + 1);
    const Integer b = random.number(bits);
    const Integer c = random.dense(bits);
    EXPECT_EQ(nim_product(a, nim_sum(b, c)), nim_sum(nim_product(b, a), nim_product(a, c)));
    EXPECT_EQ(nim_product(nim_product(a, b), c), nim_product(a, nim_product(b, c)));
    EXPECT_EQ(nim_product(a, nim_inverse(a)), 1);
    const Integer exponent = random.dense(bits < 100 ? 80 : 6);
    EXPECT_EQ(nim_power(a, exponent + 2), nim_product(nim_power(a, exponent), nim_product(a, a)));
  }
  const Integer fermat = parse_integer("2^2^100");
  EXPECT_EQ(nim_product(fermat, fermat), fermat + (fermat / 2));
  EXPECT_EQ(parse_integer("nim_power(0,0) + nim_power(0,65535) + 10*nim_power(4,-1)"), 151);
  EXPECT_REFUSED(parse_integer("nim_inverse(0)"), InputError, "division by zero");
}

TEST(Functions, HoldAtTheirBoundaries) {
  for (const char* const truth :
       {"sqrtint(n^2-1)==n-1 && sqrtint(n^2)==n", "logint(n^3,n)==3 && logint(n^3-1,n)==2",
        "valuation(n^2*(n+1),n)==2", "binomial(n,3)==n*(n-1)*(n-2)/6", "(-n)>>1==-(n\\2)"}) {
    for (const char* const middle :
         {"500", "2^21", "94906266", "3037000500", "2^63", "2^64", "3^200"}) {
      const Integer n = parse_integer(middle);
      EXPECT_FALSE(check(Sequence(truth), {n - 400, n + 400})) << truth << " near " << middle;
    }
  }
  EXPECT_FALSE(check(Sequence("fibonacci(n+2)==fibonacci(n+1)+fibonacci(n) && (n+1)! == (n+1)*n!"),
                     {0, 300}));
  EXPECT_EQ(parse_integer("logint(2^2^100+5,4) + valuation(2^2^100+2^2^99,2)"), power(2, 100));
  EXPECT_REFUSED(parse_integer("(10^12)!"), LimitError, "too large");
}

TEST(Functions, IsPrimeIsProvedOrRefused) {
  Sequence is_prime("isprime(n)");
  for (const char* const middle :
       {"3000", "3215031751", "2^32", "3825123056546413051", "2^64", "318665857834031151167461"}) {
    for (Integer n = parse_integer(middle) - 3000; n < parse_integer(middle) + 300; n = n + 1) {
      ASSERT_EQ(is_prime.signed_term(n) == 1, mpz_probab_prime_p(n.to_mpz().get_mpz_t(), 25) != 0)
          << n;
    }
  }
  EXPECT_EQ(parse_integer("isprime(2^128+1)"), 0);
  EXPECT_REFUSED(parse_integer("isprime(3317044064679887385961981)"), LimitError, "probably prime");
}

}  // namespace
}  // namespace cgtseq::test
