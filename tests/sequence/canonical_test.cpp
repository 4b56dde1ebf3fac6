// The new b-files in data/generated, each found again by the plain reference alone.
#include <gtest/gtest.h>

#include <algorithm>

#include "cgtseq/cgtseq.hpp"
#include "support/files.hpp"
#include "support/plain_codes.hpp"
#include "support/plain_games.hpp"

namespace cgtseq::test {
namespace {

class Canonical : public ::testing::Test {
 protected:
  bool is_canonical(std::uint64_t code) {
    return games.code_of(games.value(games.form_of(code))) == code;
  }

  /// Every canonical code below 2^bits, ascending: all pairs of antichains are tried.
  std::vector<mpz_class> codes_below_power(std::uint64_t bits) {
    struct Antichain {
      std::vector<plain::Id> games;
      mpz_class left_bits;
    };
    std::vector<Antichain> antichains(1);
    for (std::uint64_t code = 0; 2 * code < bits; ++code) {
      const plain::Form& game = games[games.tree_of(code)];
      for (std::size_t i = is_canonical(code) ? antichains.size() : 0; i-- > 0;) {
        if (std::ranges::none_of(antichains[i].games, [&](plain::Id other) {
              return games.at_most(game, games[other]) || games.at_most(games[other], game);
            })) {
          Antichain longer = antichains[i];
          longer.games.push_back(game.id);
          longer.left_bits += mpz_class(1) << (2 * code);
          antichains.push_back(longer);
        }
      }
    }
    std::vector<mpz_class> codes;
    for (const Antichain& left : antichains) {
      for (const Antichain& right : antichains) {
        if (!games.has_reversible_option({left.games, right.games})) {
          codes.emplace_back(left.left_bits + (2 * right.left_bits));
        }
      }
    }
    std::ranges::sort(codes);
    return codes;
  }

  /// The first codes that equal a canonical one. In such a code no Left option is >= the value and
  /// no Right option is <= it, so only the other bits are counted through.
  std::vector<mpz_class> first_equal_codes(const mpz_class& least, std::size_t count) {
    const plain::Form& value = games[games.keep(games.form_of(least))];
    mpz_class forbidden;
    for (std::uint64_t i = 0; i < mpz_sizeinbase(least.get_mpz_t(), 2) + 200; ++i) {
      const plain::Form& option = games[games.tree_of(i / 2)];
      if (i % 2 == 0 ? games.at_most(value, option) : games.at_most(option, value)) {
        mpz_setbit(forbidden.get_mpz_t(), i);
      }
    }
    std::vector<mpz_class> codes;
    for (mpz_class code = least; codes.size() < count;
         code = ((code | forbidden) + 1) & ~forbidden) {
      if (games.equal(games.form_of(code), value)) {
        codes.push_back(code);
      }
    }
    return codes;
  }

  plain::Games games;
};

TEST_F(Canonical, CodesAndCountsAgreeWithAllPairsOfAntichains) {
  const std::vector<mpz_class> codes = codes_below_power(10'000);
  const std::vector<mpz_class> stored = generated_terms("b126011.txt");
  ASSERT_EQ(stored.size(), 4708);
  ASSERT_GT(codes.size(), stored.size());
  EXPECT_TRUE(std::equal(stored.begin(), stored.end(), codes.begin()));

  const std::vector<mpz_class> counts = generated_terms("b125990.txt");
  ASSERT_EQ(counts.size(), 10'001);
  for (std::size_t n = 0; n < counts.size(); ++n) {
    ASSERT_EQ(counts[n],
              std::ranges::lower_bound(codes, mpz_class(mpz_class(1) << n)) - codes.begin());
  }

  Sequence by_index("A126011");
  Sequence by_code("A126013");
  for (std::size_t n = codes.size() - 1; n >= 13; n -= 13) {
    ASSERT_EQ(by_index.signed_term(n).magnitude().to_mpz(), codes[n]);
    ASSERT_EQ(by_code.signed_term(codes[n]).magnitude(), n);
  }
}

TEST_F(Canonical, IndicesAgreeWithAScan) {
  Sequence indices("A126013");
  std::uint64_t found = 0;
  for (std::uint64_t n = 0; n < 40'000; ++n) {
    ASSERT_EQ(indices.signed_term(n).magnitude(), is_canonical(n) ? found++ : 0) << n;
  }
}

TEST_F(Canonical, NegationsOfDayThree) {
  const std::vector<mpz_class> codes = codes_below_power(512);
  const std::vector<mpz_class> stored = generated_terms("b126009.txt");
  ASSERT_EQ(stored.size(), codes.size());
  for (std::size_t n = 0; n < codes.size(); ++n) {
    EXPECT_EQ(codes.at(stored[n].get_ui()), plain::negation(codes[n]));
  }
  EXPECT_EQ(Sequence("A065401").signed_term(3).magnitude(), codes.size());
  EXPECT_EQ(Sequence("A065402").signed_term(3).magnitude(),
            codes.size() - codes_below_power(8).size());
}

TEST_F(Canonical, TableOfCodesByValue) {
  const std::vector<mpz_class> least = codes_below_power(512);
  const std::vector<mpz_class> stored = generated_terms("b126000.txt");
  ASSERT_EQ(stored.size(), 10'000);
  constexpr std::size_t diagonals = 141;
  for (std::size_t row = 0; row < diagonals; ++row) {
    const std::vector<mpz_class> codes = first_equal_codes(least[row], diagonals - row);
    for (std::size_t d = row; d < diagonals && (d * (d + 1) / 2) + row < stored.size(); ++d) {
      ASSERT_EQ(stored[(d * (d + 1) / 2) + row], codes[d - row]) << "row " << row + 1;
    }
  }
}

TEST_F(Canonical, FarTermsAreCanonicalAndAscend) {
  std::vector<Signed> terms(300);
  Sequence("A126011").fill(200'000, terms);
  EXPECT_EQ(std::ranges::adjacent_find(terms, std::greater_equal<>()), terms.end());
  for (const Signed& term : terms) {
    const plain::Id tree = games.tree_of(term.magnitude());
    EXPECT_EQ(games.value(games[tree]), tree);
  }
}

}  // namespace
}  // namespace cgtseq::test
