#include "cgtseq/cgtseq.hpp"
#include "cgtseq/games.hpp"
#include "support/expect.hpp"
#include "support/plain_codes.hpp"
#include "support/random.hpp"

namespace cgtseq::test {
namespace {

Integer plain_tree_negation(const Integer& n) {
  std::vector<Option> negated;
  for (const Option& option : options(n)) {
    negated.push_back(
        {plain_tree_negation(option.game), option.side == Side::left ? Side::right : Side::left});
  }
  return from_options(negated);
}

std::uint64_t plain_tree_count(const Integer& n, bool only_leaves) {
  std::uint64_t total = only_leaves && n == 0 ? 1 : 0;
  for (const Option& option : options(n)) {
    total += (only_leaves ? 0 : 1) + plain_tree_count(option.game, only_leaves);
  }
  return total;
}

TEST(Counts, OfWords) {
  Random random;
  for (std::uint64_t i = 0; i < 6000 && !HasFailure(); ++i) {
    const std::uint64_t n = i < 3000 ? i : random.word() >> random.below(64);
    EXPECT_EQ(edges(n), plain::edges(n));
    EXPECT_EQ(leaves(n), plain::leaves(n));
    EXPECT_EQ(negation(n).to_mpz(), plain::negation(n));
  }
}

TEST(Counts, OfLargeNumbers) {
  Random random;
  for (int round = rounds(150); round > 0 && !HasFailure(); --round) {
    const mpz_class n = random.number(20000);
    EXPECT_EQ(edges(n), plain::edges(n));
    EXPECT_EQ(leaves(n), plain::leaves(n));
    EXPECT_EQ(edges(Integer(n)), edges(n));
    EXPECT_EQ(leaves(Integer(n)), leaves(n));
    EXPECT_EQ(negation(n), plain_tree_negation(n));
    const mpz_class low = n % (mpz_class(1) << 512);
    EXPECT_EQ(negation(low).to_mpz(), plain::negation(low));
  }
}

TEST(Counts, OfTowers) {
  Random random;
  for (int round = rounds(500); round > 0 && !HasFailure(); --round) {
    const Integer n = random.tree(8);
    EXPECT_EQ(edges(n), plain_tree_count(n, false));
    EXPECT_EQ(leaves(n), plain_tree_count(n, true));
    EXPECT_EQ(negation(n), plain_tree_negation(n));
  }
}

TEST(Counts, OutgrowAWordThroughSharedSubtrees) {
  const Integer star = Games().encode("*50");
  EXPECT_EQ(edges(star), power(3, 50) - 1);
  EXPECT_EQ(leaves(star), 2 * power(3, 49));
  EXPECT_EQ(negation(star), star);
}

TEST(Counts, RefuseNegativeNumbers) {
  EXPECT_REFUSED(edges(-1), InputError, "negative");
  EXPECT_REFUSED(leaves(mpz_class(-1)), InputError, "negative");
  EXPECT_REFUSED(negation(-1), InputError, "negative");
}

TEST(Negation, LeavesAWordAndThenEveryMemory) {
  EXPECT_EQ(negation(256), power_of_two(65));
  EXPECT_EQ(to_string(negation(power_of_two(512))), "2^(2^66+1)");
}

TEST(Negation, TwiceThroughThePrintedFormGivesTheNumberBack) {
  Random random;
  for (const Integer& n : {Integer(random.dense(100'000)), Games().encode("5000")}) {
    EXPECT_EQ(negation(parse_integer(to_string(negation(n)))), n);
  }
}

}  // namespace
}  // namespace cgtseq::test
