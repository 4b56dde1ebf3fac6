// Each sequence against its definition, far past the published terms.
#include <functional>
#include <map>

#include "cgtseq/cgtseq.hpp"
#include "cgtseq/runtime/bits.hpp"
#include "support/expect.hpp"
#include "support/plain_codes.hpp"
#include "support/plain_games.hpp"
#include "support/random.hpp"

namespace cgtseq::test {
namespace {

using Formula = std::function<Integer(const mpz_class&)>;

mpz_class flip(const mpz_class& n, std::uint64_t mask) {
  return plain::move_bits(n, [mask](std::uint64_t i) { return i ^ mask; });
}

mpz_class flip_upper_pairs(const mpz_class& n) { return (n % 4) + (4 * flip(n / 4, 2)); }

// Games d-h and h, for term d(d+1)/2 + h.
std::pair<plain::Form, plain::Form> antidiagonal(plain::Games& games, const mpz_class& n) {
  const mpz_class d = (sqrt((8 * n) + 1) - 1) / 2;
  const mpz_class h = n - (d * (d + 1) / 2);
  return {games.form_of(d - h), games.form_of(h)};
}

std::map<std::string, Formula> formulas(plain::Games& games) {
  const auto truth = [](bool holds) { return Integer(holds ? 1 : 0); };
  return {
      {"A106486", plain::edges},
      {"A106487", plain::leaves},
      {"A057300", [](const mpz_class& n) { return flip(n, 1); }},
      {"A126006", [](const mpz_class& n) { return flip(n, 2); }},
      {"A126007", flip_upper_pairs},
      {"A126008", [](const mpz_class& n) { return flip(flip_upper_pairs(n), 1); }},
      {"A034798", plain::grundy},
      {"A236677", [=](const mpz_class& n) { return truth(plain::grundy(n) == 0); }},
      {"A115971", [=](const mpz_class& n) { return truth(plain::grundy(n) != 0); }},
      {"A320006",
       [=, &games](const mpz_class& n) { return truth(games.at_most({}, games.form_of(n))); }},
      {"A320007",
       [=, &games](const mpz_class& n) { return truth(!games.at_most(games.form_of(n), {})); }},
      {"A126012", [&](const mpz_class& n) { return games.code_of(games.value(games.form_of(n))); }},
      {"A125999",
       [=, &games](const mpz_class& n) {
         const auto [g, h] = antidiagonal(games, n);
         return truth(games.at_most(h, g));
       }},
      {"A126010", [=, &games](const mpz_class& n) {
         const auto [g, h] = antidiagonal(games, n);
         return truth(games.equal(g, h));
       }}};
}

void expect_range(Sequence& sequence, const Formula& formula, const mpz_class& first,
                  std::size_t count) {
  std::vector<Signed> terms(count);
  sequence.fill(first, terms);
  for (std::size_t i = 0; i < count; ++i) {
    ASSERT_EQ(terms[i], formula(first + i)) << sequence.info().id << " at " << first + i;
  }
  EXPECT_EQ(sequence.signed_term(first).magnitude(), terms.front());
}

TEST(Catalogue, FormulasHoldFromZeroAndAcrossBoundaries) {
  plain::Games games;
  for (const auto& [id, formula] : formulas(games)) {
    Sequence sequence(id);
    expect_range(sequence, formula, 0, 9000);
    for (const unsigned bits : {16U, 17U, 32U, 48U, 63U, 64U, 128U}) {
      expect_range(sequence, formula, (mpz_class(1) << bits) - 20, 40);
    }
  }
}

TEST(Catalogue, FormulasHoldAtLargeRandomIndices) {
  plain::Games games;
  for (const auto& [id, formula] : formulas(games)) {
    Random random;
    Sequence sequence(id);
    for (int round = rounds(40); round > 0 && !HasFailure(); --round) {
      expect_range(sequence, formula, random.number(2500), 2);
    }
  }
}

TEST(Catalogue, GrundyZeroIsListedAndCounted) {
  Sequence codes("A079599");
  Sequence counts("A236678");
  std::uint64_t count = 0;
  for (std::uint64_t n = 0; n < 140'000; ++n) {
    if (plain::grundy(n) == 0) {
      ASSERT_EQ(codes.signed_term(count++).magnitude(), n);
    }
    ASSERT_EQ(counts.signed_term(n).magnitude(), count);
  }
  Random random;
  for (int round = rounds(50); round > 0; --round) {
    const Integer n = mpz_class(random.number(500) + 1);
    const Integer code = codes.signed_term(n).magnitude();
    EXPECT_EQ(plain::grundy(code.to_mpz()), 0);
    EXPECT_EQ(counts.signed_term(code).magnitude(), n + 1);
    EXPECT_EQ(counts.signed_term(code - 1).magnitude(), n);
  }
}

TEST(Catalogue, RecurrencesClimbIntoTowers) {
  Sequence by_height("A114561");
  Sequence by_grundy("A034797");
  for (unsigned n = 0; n < 12; ++n) {
    EXPECT_EQ(by_height.signed_term(n + 1).magnitude(),
              power(4, by_height.signed_term(n).magnitude()));
    EXPECT_EQ(height(by_height.signed_term(n).magnitude()), n);
    EXPECT_EQ(
        by_grundy.signed_term(n + 1).magnitude(),
        by_grundy.signed_term(n).magnitude() + power_of_two(by_grundy.signed_term(n).magnitude()));
    EXPECT_EQ(Sequence("A034798").signed_term(by_grundy.signed_term(n).magnitude()).magnitude(), n);
  }
}

TEST(Catalogue, WhereProgramsFittedToThePublishedTermsFail) {
  EXPECT_EQ(Sequence("A106486").signed_term(512).magnitude(), 3);
  EXPECT_EQ(Sequence("A106487").signed_term(128).magnitude(), 2);
  EXPECT_EQ(Sequence("A125991").signed_term(65).magnitude(), 4096);
  EXPECT_EQ(Sequence("A125998").signed_term(65).magnitude(), 16396);
  EXPECT_EQ(Sequence("A126003").signed_term(673).magnitude(), 1026);
  EXPECT_EQ(Sequence("A126006").signed_term(64).magnitude(), 16);
  EXPECT_EQ(Sequence("A320006").signed_term(131072).magnitude(), 0);
  EXPECT_NE(Sequence("A320007").signed_term(power_of_two(64)).magnitude(),
            Sequence("A115971").signed_term(power_of_two(64)).magnitude());
}

TEST(Catalogue, FindsEachSequenceByNumberAndName) {
  ASSERT_EQ(sequences().size(), 285);
  EXPECT_TRUE(std::ranges::is_sorted(sequences(), {}, &SequenceInfo::id));
  for (const SequenceInfo& info : sequences()) {
    EXPECT_EQ(Sequence(info.name).info().id, info.id);
    EXPECT_EQ(Sequence(info.id.substr(1)).info().id, info.id);
  }
  EXPECT_REFUSED(Sequence("egdes"), InputError, "did you mean edges?");
}

TEST(Catalogue, RefusesWhatIsOutOfReach) {
  EXPECT_REFUSED(Sequence("A125991").signed_term(0).magnitude(), InputError, "offset");
  EXPECT_REFUSED(Sequence("A065401").signed_term(4).magnitude(), LimitError, "n = 3");
  EXPECT_REFUSED(Sequence("A126009").signed_term(1474).magnitude(), LimitError, "n = 1473");
  EXPECT_REFUSED(Sequence("A126011").signed_term(power(10, 30)).magnitude(), LimitError,
                 "n = 20000000");
}

TEST(Catalogue, AnyNMeansAnyN) {
  Random random;
  std::vector<Integer> indices{parse_integer("2^2^2^100"), parse_integer("2^2^24-1"),
                               Sequence("A114561").signed_term(5000).magnitude()};
  for (int round = rounds(30); round > 0; --round) {
    indices.push_back(random.tree(8));
  }
  int stated = 0;
  for (const SequenceInfo& info : sequences(Family::trees)) {
    if (info.reach == "any n") {
      ++stated;
      for (const Integer& n : indices) {
        EXPECT_NO_THROW(static_cast<void>(Sequence(info.id).signed_term(n).magnitude())) << info.id;
      }
    }
  }
  EXPECT_EQ(stated, 9);
  EXPECT_REFUSED(Sequence("A126007").signed_term(indices[0]).magnitude(), LimitError,
                 "in the term of A126007");
}

TEST(Long, AnyNMeansAnyHeap) {
  int stated = 0;
  for (const SequenceInfo& info : sequences(Family::heaps)) {
    if (info.reach == "any n") {
      ++stated;
      EXPECT_NO_THROW(static_cast<void>(
          Sequence(info.id).signed_term(parse_integer("2^2^2^100+7")).magnitude()))
          << info.id;
    }
  }
  EXPECT_EQ(stated, 53);
}

TEST(Catalogue, ReachesTheEndOfATable) {
  const Integer diagonal = power_of_two(bit(23) - 1) - 1;
  const Integer last_of_diagonal = mpz_class(mpz_class((diagonal * (diagonal + 3)).to_mpz()) / 2);
  // That term compares game 0 with game `diagonal`, in which either player can move to 0.
  EXPECT_EQ(Sequence("A125999").signed_term(last_of_diagonal).magnitude(), 0);
}

TEST(Catalogue, TheTableOfCodesGoesOnAsItJumps) {
  std::vector<Signed> terms(45'000);
  Sequence("A126000").fill(1, terms);
  Sequence jumping("A126000");
  for (std::size_t n = terms.size(); n > 0; n = n * 49 / 50) {
    ASSERT_EQ(jumping.signed_term(n).magnitude(), terms[n - 1]) << n;
  }
}

TEST(Catalogue, FillsWordsWhileTheTermsFit) {
  std::vector<std::uint64_t> words(5000);
  Sequence("edges").fill(power_of_two(200) - 2500, words);
  for (std::size_t i = 0; i < words.size(); i += 49) {
    EXPECT_EQ(words[i], plain::edges((mpz_class(1) << 200) - 2500 + i));
  }
  EXPECT_REFUSED(Sequence("negation").fill(0, words), LimitError, "64 bits");
}

}  // namespace
}  // namespace cgtseq::test
