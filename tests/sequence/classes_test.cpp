// The codes of a value or an outcome, which are found by counting, against a scan.
#include <gtest/gtest.h>

#include "cgtseq/cgtseq.hpp"
#include "support/plain_games.hpp"
#include "support/random.hpp"

namespace cgtseq::test {
namespace {

struct Class {
  const char* id;
  unsigned code;           // of the game compared with
  std::string_view signs;  // the results that belong
};

class Classes : public ::testing::TestWithParam<Class> {
 protected:
  bool belongs(const mpz_class& n) {
    const plain::Form form = games.form_of(n);
    const std::size_t sign =
        (games.at_most(form, target) ? 1U : 0U) + (games.at_most(target, form) ? 2U : 0U);
    return GetParam().signs.find(std::string_view("|<>=")[sign]) != std::string_view::npos;
  }

  plain::Games games;
  const plain::Form& target = games[games.tree_of(GetParam().code)];
  Sequence sequence{GetParam().id};
};

TEST_P(Classes, AgreeWithAScan) {
  std::vector<std::uint64_t> scanned;
  for (std::uint64_t n = 0; n < 70'000UL * static_cast<unsigned>(rounds(2)); ++n) {
    if (belongs(n)) {
      scanned.push_back(n);
    }
  }
  std::vector<std::uint64_t> filled(scanned.size());
  sequence.fill(1, filled);
  ASSERT_TRUE(filled == scanned);
  for (std::size_t n = scanned.size(); n > 0; n = n * 9 / 10) {
    EXPECT_EQ(sequence.signed_term(n).magnitude(), scanned[n - 1]);
  }
}

TEST_P(Classes, JumpsLandOnConsecutiveMembers) {
  Random random;
  for (int round = rounds(30); round > 0 && !HasFailure(); --round) {
    const mpz_class n = random.number(200) + 1;
    std::array<Signed, 2> pair;
    sequence.fill(n, pair);
    EXPECT_EQ(Sequence(GetParam().id).signed_term(mpz_class(n + 1)).magnitude(), pair[1]);
    const mpz_class code = pair[0].to_mpz();
    const mpz_class next = pair[1].to_mpz();
    EXPECT_TRUE(belongs(code) && belongs(next) && code < next);
    for (mpz_class between = code + 1; between < next && between < code + 20; ++between) {
      EXPECT_FALSE(belongs(between)) << between;
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Catalogue, Classes,
                         ::testing::Values(Class{"A125991", 0, "="}, Class{"A125992", 1, "="},
                                           Class{"A125993", 2, "="}, Class{"A125994", 3, "="},
                                           Class{"A125995", 4, "="}, Class{"A125996", 6, "="},
                                           Class{"A125997", 9, "="}, Class{"A125998", 12, "="},
                                           Class{"A126001", 0, ">="}, Class{"A126002", 0, "<="},
                                           Class{"A126003", 0, "|"}, Class{"A126004", 0, ">"},
                                           Class{"A126005", 0, "<"}),
                         [](const auto& test) { return test.param.id; });

// Value 0 means that no single option wins, so its n-th code spreads n - 1 over the harmless bits.
TEST(ValueZero, HasAClosedForm) {
  plain::Games games;
  const mpz_class n = power(10, 50).to_mpz();
  mpz_class code;
  mpz_class rest = n - 1;
  for (mpz_class bit = 1; rest != 0; bit *= 2) {
    if (games.equal(games.form_of(bit), {})) {
      code += bit * (rest % 2);
      rest /= 2;
    }
  }
  EXPECT_EQ(Sequence("A125991").signed_term(n).magnitude().to_mpz(), code);
}

}  // namespace
}  // namespace cgtseq::test
