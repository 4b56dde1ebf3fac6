#include <fmt/format.h>
#include <algorithm>
#include <map>
#include <numeric>

#include "cgtseq/cgtseq.hpp"
#include "cgtseq/context.hpp"
#include "support/expect.hpp"

namespace cgtseq::test {
namespace {

using Terms = std::vector<std::int64_t>;

Terms scanned_terms(const std::string& formula, std::size_t count) {
  Sequence sequence(formula);
  Terms terms(count);
  sequence.fill(sequence.info().offset, std::span(terms));
  return terms;
}

// Each transform of some values from n = 0, by its definition.
std::map<std::string, Terms> transforms_of(const Terms& values) {
  std::map<std::string, Terms> made;
  std::partial_sum(values.begin(), values.end(), std::back_inserter(made["partial_sums"]));
  for (std::size_t n = 0; n < values.size(); ++n) {
    if (values[n] != 0) {
      made["where"].push_back(static_cast<std::int64_t>(n));
    }
    if (n == 0 || values[n] > made["records"].back()) {
      made["records"].push_back(values[n]);
      made["record_places"].push_back(static_cast<std::int64_t>(n));
    }
    if (n != 0) {
      made["differences"].push_back(values[n] - values[n - 1]);
    }
  }
  for (std::int64_t value = 0; std::ranges::count(values, value) != 0 && value < 50; ++value) {
    made["least"].push_back(std::ranges::find(values, value) - values.begin());
  }
  return made;
}

// Only every few sums are integers, so blocks of words are declined again and again.
TEST(Scans, KeepFractionsExact) {
  const Terms sums = transforms_of(scanned_terms("edges(n)-7", 70'000))["partial_sums"];
  EXPECT_TRUE(scanned_terms("3*partial_sums((edges(n)-7)/3)", sums.size()) == sums);
}

TEST(Chains, AreTheirComparisonsTogether) {
  for (const std::string first : {"<", "<="}) {
    for (const std::string second : {"<", "<="}) {
      const std::string each = fmt::format("n%7{}edges(n)&&edges(n){}n%23&&n%23<20", first, second);
      EXPECT_TRUE(scanned_terms(fmt::format("n%7{}edges(n){}n%23<20", first, second), 5000) ==
                  scanned_terms(each, 5000));
    }
  }
}

TEST(Scans, FollowTheirDefinitionsOnAnyNumberOfThreads) {
  for (const std::string formula : {"edges(n)-2*leaves(n)", "edges(n)==20", "(n*2^64+n^2)%1009"}) {
    for (const auto& [name, expected] : transforms_of(scanned_terms(formula, 140'000))) {
      for (const unsigned threads : {1U, 3U}) {
        const Request request({.threads = threads});
        const std::string text = std::string(name).append("(").append(formula).append(")");
        EXPECT_TRUE(scanned_terms(text, expected.size()) == expected) << text;
        Sequence backwards(text);
        for (std::size_t i = expected.size(); i > 0; i /= 3) {
          EXPECT_EQ(backwards.signed_term(i - 1 + backwards.info().offset).to_int64(),
                    expected[i - 1])
              << text;
        }
      }
    }
  }
}

TEST(Scans, NestAndStandInsideFormulas) {
  EXPECT_EQ(scanned_terms("differences(where(n%3==1))", 3), (Terms{3, 3, 3}));
  EXPECT_EQ(scanned_terms("1+partial_sums(n)(2*n)", 4), (Terms{1, 4, 11, 22}));
  EXPECT_EQ(scanned_terms("where(value_zero(n)>0)", 2), (Terms{2, 3}));
}

TEST(Scans, StopAtTheSamePlaceOfTheBudgetOnAnyNumberOfThreads) {
  std::vector<std::string> places;
  for (const unsigned threads : {1U, 3U}) {
    const Request request({.threads = threads});
    try {
      // A term of this is counted as far dearer than it is, so the budget ends soon.
      static_cast<void>(
          Sequence("where(game_sum(0,0)+game_sum(0,game(0*n))+(n<2))").signed_term(3));
    } catch (const BudgetError& error) {
      places.push_back(error.finding().values.at("scanned_to"));
    }
  }
  ASSERT_EQ(places.size(), 2);
  EXPECT_EQ(places[0], places[1]);
}

TEST(Scans, MeetAFaultOnlyIfItComesBeforeTheTerm) {
  EXPECT_EQ(Sequence("where(1\\(n-5000)||1)").signed_term(5000), 4999);
  EXPECT_REFUSED(Sequence("where(1\\(n-5000)||1)").signed_term(5001), InputError, "n = 5000");
}

TEST(Check, GivesTheLeastCounterexampleOnAnyNumberOfThreads) {
  for (const unsigned threads : {1U, 4U}) {
    const Request request({.threads = threads});
    EXPECT_FALSE(check(Sequence("edges(n)>=leaves(n)-1"), {0, 1'000'000}));
    const Counterexample found =
        check(Sequence("n%300007/2<150003"), {0, 3'000'000}).value_or(Counterexample{});
    EXPECT_EQ(found.n, 300'006);
    ASSERT_EQ(found.sides.size(), 2);
    EXPECT_EQ(found.sides[0].text, "n%300007/2");
    EXPECT_EQ(found.sides[0].value, "150003");
  }
  const Integer word = parse_integer("2^64");
  EXPECT_EQ(check(Sequence("n<2^64"), {word - 9, word + 9}).value_or(Counterexample{}).n, word);
  EXPECT_FALSE(check(Sequence("n<2^64"), {word - 9, word - 1}));
}

TEST(Identify, GivesTheFirstPlaceInEachSequence) {
  const std::vector<Match> matches = identify(std::vector<Signed>{5, 18, 66});
  ASSERT_EQ(matches.size(), 1);
  EXPECT_EQ(matches[0].id, "A005753");
  EXPECT_EQ(matches[0].start, 3);
  EXPECT_TRUE(identify(std::vector<Signed>{1, 2, 5, 18, 67}).empty());
}

}  // namespace
}  // namespace cgtseq::test
