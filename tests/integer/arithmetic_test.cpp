#include <thread>

#include "cgtseq/integer/arithmetic.hpp"
#include "cgtseq/integer/block_product.hpp"
#include "cgtseq/integer/store.hpp"
#include "support/expect.hpp"
#include "support/plain_codes.hpp"
#include "support/random.hpp"

namespace cgtseq::test {
namespace {

// The same value, in the one size that the value has.
void expect_same(const Integer& found, const mpz_class& wanted) {
  EXPECT_EQ(found.to_mpz(), wanted);
  EXPECT_EQ(found, Integer(wanted));
  EXPECT_EQ(found.hash(), Integer(wanted).hash());
}

TEST(Arithmetic, AgreesWithGmpInEverySize) {
  Random random;
  int towers = 0;
  for (int round = rounds(4000); round > 0 && !HasFailure(); --round) {
    const mpz_class a = random.number(20000);
    const mpz_class b = random.one_in(8) ? mpz_class(a + random.number(100)) : random.number(20000);
    const Integer x = a;
    const Integer y = b;
    towers += is_tower(x) ? 1 : 0;
    expect_same(x + y, a + b);
    expect_same(x * y, a * b);
    expect_same(a < b ? y - x : x - y, abs(a - b));
    expect_same(power(x, 3), a * a * a);
    EXPECT_EQ(x < y, a < b);
    EXPECT_EQ(x == y, a == b);
    EXPECT_EQ(x.low_word(), a.get_ui());
  }
  EXPECT_GT(towers, 1000);
}

// Blocks are near enough to overlap in a product or far apart, and all ones for long carries.
mpz_class in_blocks(Random& random) {
  mpz_class n = mpz_class(1) << (random.one_in(2) ? 0 : 200'000 + random.below(130));
  for (std::uint64_t blocks = random.below(6); blocks > 0; --blocks) {
    const std::uint64_t bits = random.below(random.one_in(4) ? 1500 : 130);
    const mpz_class block = random.one_in(2) ? random.dense(bits) : (mpz_class(1) << bits) - 1;
    n += block << ((random.below(4) * 64'000) + random.below(random.one_in(2) ? 130 : 2500));
  }
  return n;
}

TEST(Arithmetic, ProductsAndPowersOfBlocksAgreeWithGmp) {
  Random random;
  for (int round = rounds(300); round > 0 && !HasFailure(); --round) {
    const mpz_class a = in_blocks(random);
    const mpz_class b = in_blocks(random);
    expect_same(block_product(a, b, bit(30)).value(), a * b);
    expect_same(Integer(a) * b, a * b);
  }
  for (unsigned times = 2; times < 140; times += 7) {
    const mpz_class base = (mpz_class(1) << 5000) + random.below(8);
    mpz_class wanted;
    mpz_pow_ui(wanted.get_mpz_t(), base.get_mpz_t(), times);
    expect_same(power(base, times), wanted);
  }
  EXPECT_EQ(block_product(power_of_two(9000) + 1, 3, 10), std::nullopt);
}

TEST(Arithmetic, APowerOfATowerIsItsBinomialExpansion) {
  for (const auto& [shift, times] : {std::pair(25U, 65U), {24U, 200U}, {40U, 150U}}) {
    Sum wanted;
    for (unsigned k = 0; k <= times; ++k) {
      mpz_class binomial;
      mpz_bin_uiui(binomial.get_mpz_t(), times, k);
      wanted.add(Integer(binomial) * power_of_two(k * bit(shift)));
    }
    EXPECT_TRUE(power(power_of_two(bit(shift)) + 1, times) == std::move(wanted).total());
  }
  EXPECT_REFUSED(parse_integer("(2^2000+1)^1e9"), LimitError, "too large");
}

TEST(Arithmetic, TowersKeepTheLawsOfNumbers) {
  Random random;
  for (int round = rounds(1000); round > 0 && !HasFailure(); --round) {
    const Integer a = random.tree(7);
    const Integer b = random.tree(7);
    const Integer c = random.tree(6);
    EXPECT_EQ((a + b) + c, a + (c + b));
    EXPECT_EQ(a + a, a * 2);
    EXPECT_EQ(a * (b + c), (a * b) + (c * a));
    EXPECT_EQ((a + b) - b, a);
    EXPECT_EQ(a + c <=> b + c, a <=> b);
    EXPECT_LT(a, a + 1);
  }
}

TEST(Arithmetic, CarriesThroughTowers) {
  EXPECT_EQ(parse_integer("2^2^100 + 2^2^100"), parse_integer("2^(2^100+1)"));
  EXPECT_EQ(parse_integer("2^(2^100-1) * 2"), parse_integer("2^2^100"));
  EXPECT_EQ(parse_integer("2^(2^100+3) - 2^2^100"), parse_integer("7 * 2^2^100"));
  EXPECT_EQ(parse_integer("(2^2^100+1)^2"), parse_integer("2^2^101 + 2^(2^100+1) + 1"));
  EXPECT_EQ(parse_integer("4^2^99"), power_of_two(power_of_two(100)));
}

TEST(Arithmetic, RefusesWhatCannotBeHeld) {
  EXPECT_REFUSED(Integer(-1), InputError, "negative");
  EXPECT_REFUSED(Integer(3) - 4, InputError, "negative");
  EXPECT_REFUSED(parse_integer("3^3^3^3"), LimitError, "too large");
  EXPECT_REFUSED(parse_integer("2^2^100-1"), LimitError, "too large");
  EXPECT_REFUSED(parse_integer("2^2^2^2^100"), LimitError, "a node of its tree");
  EXPECT_REFUSED(parse_integer("2^2^100").to_mpz(), LimitError, "2^32 bits");
}

TEST(Store, OptionsAreTheSetBits) {
  Random random;
  for (int round = rounds(500); round > 0 && !HasFailure(); --round) {
    const mpz_class n = random.number(5000);
    std::vector<Option> wanted;
    std::size_t tallest = 0;
    for (const std::uint64_t i : plain::set_bits(n)) {
      wanted.push_back({i / 2, i % 2 == 0 ? Side::left : Side::right});
      tallest = std::max(tallest, 1 + height(i / 2));
    }
    EXPECT_EQ(options(n), wanted);
    EXPECT_EQ(height(n), tallest);
    const std::vector<Option> once = wanted;
    wanted.insert(wanted.end(), once.rbegin(), once.rend());
    expect_same(from_options(wanted), n);
  }
}

TEST(Store, KeepsHugeDenseNumbersDenseAndSparseOnesAsTrees) {
  EXPECT_FALSE(is_tower(parse_integer("2^2^24-1")));
  EXPECT_TRUE(is_tower(parse_integer("2^2^24+1")));
}

TEST(StoreThreads, ShareTowers) {
  std::array<Integer, 4> sums;
  {
    std::vector<std::jthread> threads;
    threads.reserve(sums.size());
    for (Integer& sum : sums) {
      threads.emplace_back([&sum] {
        Random random;
        for (int round = 0; round < 200; ++round) {
          sum = sum + random.tree(7);
        }
      });
    }
  }
  EXPECT_TRUE(is_tower(sums[0]));
  EXPECT_THAT(sums, ::testing::Each(sums[0]));
}

TEST(Arithmetic, ATowerHasARemainderByAWord) {
  Random random;
  const mpz_class two = 2;
  for (int round = rounds(300); round > 0 && !HasFailure(); --round) {
    const mpz_class modulus = 1 + random.below(std::uint64_t{1} << (1 + random.below(31)));
    const mpz_class exponent = (mpz_class(1) << (33 + random.below(3000))) + random.number(900);
    const mpz_class rest = random.number(90);
    mpz_class wanted;
    mpz_powm(wanted.get_mpz_t(), two.get_mpz_t(), exponent.get_mpz_t(), modulus.get_mpz_t());
    EXPECT_EQ(
        parse_integer("(2^" + exponent.get_str() + "+" + rest.get_str() + ")%" + modulus.get_str()),
        mpz_class((wanted + rest) % modulus));
  }
  // Every tower of six twos or more ends in these digits.
  EXPECT_EQ(parse_integer("2^2^2^2^2^2%10^4"), 8736);
}

}  // namespace
}  // namespace cgtseq::test
