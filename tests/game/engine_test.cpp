#include <fmt/format.h>

#include <algorithm>

#include "cgtseq/cgtseq.hpp"
#include "cgtseq/games.hpp"
#include "support/expect.hpp"
#include "support/plain_games.hpp"
#include "support/random.hpp"
#include "support/values.hpp"

namespace cgtseq::test {
namespace {

TEST_F(Values, CanonicalFormsAgreeWithTheDefinition) {
  for (int round = rounds(3000); round > 0 && !HasFailure(); --round) {
    const Integer code = random_code(4);
    const Game game = games.from_code(code);
    SCOPED_TRACE(games.to_string(game));
    EXPECT_EQ(games.code(game), reference.code_of(plain_value(code)));
    EXPECT_LE(games.code(game), code);
    EXPECT_EQ(games.negative(game), games.from_code(negation(code)));
    EXPECT_EQ(games.birthday(game), height(games.code(game)));
    EXPECT_EQ(games.stop(game, Side::left), plain_stop(game, Side::left));
    EXPECT_EQ(games.stop(game, Side::right), plain_stop(game, Side::right));
    EXPECT_EQ(games.make(games.options(game, Side::left), games.options(game, Side::right)), game);
    EXPECT_EQ(games.parse(games.to_string(game)), game);
  }
}

TEST_F(Values, OrderAndSumsAgreeWithTheDefinition) {
  for (int round = rounds(600); round > 0 && !HasFailure(); --round) {
    const Integer first = random_code(2);
    const Integer second = random_code(2);
    const Game a = games.from_code(first);
    const Game b = games.from_code(second);
    const plain::Id x = plain_value(first);
    const plain::Id y = plain_value(second);
    SCOPED_TRACE(games.to_string(a) + " and " + games.to_string(b));
    EXPECT_EQ(games.at_most(a, b), reference.at_most(reference[x], reference[y]));
    EXPECT_EQ(games.compare(a, b) >= 0, reference.at_most(reference[y], reference[x]));
    EXPECT_EQ(games.code(games.ordinal_sum(a, b)), reference.code_of(reference.ordinal_sum(x, y)));
    const Game sum = games.sum(a, b);
    EXPECT_EQ(games.code(sum), reference.code_of(reference.sum(x, y)));
    EXPECT_EQ(games.parse(games.to_string(sum)), sum);
    EXPECT_EQ(games.mean(sum), games.mean(a) + games.mean(b));
    EXPECT_LE(games.temperature(sum), std::max(games.temperature(a), games.temperature(b)));
    if (const auto u = games.atomic_weight(a), v = games.atomic_weight(b); u && v) {
      // Outside the all-small games, only an integer weight is sure to be found.
      const Game weight = games.sum(*u, *v);
      const std::optional<Game> found = games.atomic_weight(sum);
      EXPECT_TRUE(found ? *found == weight : games.temperature(weight) != -1);
    }
  }
}

// Past 16, a sum leaves out moves in the ups or the nimber. Adding in two steps does not.
TEST_F(Values, LongInfinitesimalsAddAsShortOnesDo) {
  for (int round = rounds(200); round > 0 && !HasFailure(); --round) {
    const Game game = games.from_code(random_code(2));
    for (const auto& [whole, most, rest] :
         {std::array{"*19", "*16", "*3"}, {"^18*", "^9*", "^9"}, {"v17*2", "v16", "v*2"}}) {
      EXPECT_EQ(games.sum(game, games.parse(whole)),
                games.sum(games.sum(game, games.parse(most)), games.parse(rest)))
          << games.to_string(game) << " + " << whole;
    }
  }
}

// Stops are compared in a word, which holds 30 bits on each side of the point.
// Each long value is also added in pieces that are too short for any shortcut.
TEST(LongFollowers, DoNotStopALongInfinitesimalFromBeingAdded) {
  Games games;
  for (const std::string game :
       {"{^20|-1}", "{1*20|*20}", "*25:1", "{2|{v17*|-1}}", "{^16*16|v16}"}) {
    for (const auto& [whole, pieces] :
         {std::pair("*24", "*16+*8"), {"^20", "^10+^10"}, {"v18*17", "v9*16+v9*"}}) {
      EXPECT_EQ(games.parse(game + '+' + whole), games.parse(game + '+' + pieces)) << game << whole;
    }
  }
  EXPECT_EQ(games.to_string(games.parse("{1*20|*20}+*30")), "{1*10|*10}");
}

TEST_F(Values, OrderSurvivesTranslationByHugeAndTinyNumbers) {
  const std::vector<std::string> shifts{"1073741823", "-1073741824", "1/1073741824",
                                        "-3/2147483648", "1000000000000000000000000000000"};
  for (int round = rounds(1000); round > 0 && !HasFailure(); --round) {
    const Game shift = games.parse(random.pick(shifts));
    const Game a = games.from_code(random_code(2));
    const Game b = games.from_code(random_code(2));
    const Game far_a = games.sum(a, shift);
    const Game far_b = games.sum(b, shift);
    EXPECT_EQ(games.compare(far_a, far_b), games.compare(a, b));
    if (const Game both = games.make({&a, 1}, {&b, 1}); games.temperature(both) >= 0) {
      EXPECT_EQ(games.make({&far_a, 1}, {&far_b, 1}), games.sum(both, shift));
    }
  }
}

TEST_F(Values, LargeOnesAreNeverUnrolled) {
  EXPECT_EQ(games.to_string(games.parse("{0|1/4294967296}")), "1/8589934592");
  EXPECT_EQ(games.to_string(games.parse("*5000+{1|0}")), "{1*5000|*5000}");
  EXPECT_EQ(games.to_string(games.parse("^1000000+{1|0}")), "{1+^1000000|^1000000}");
  const std::string huge = "1" + std::string(30, '0');
  EXPECT_EQ(games.birthday(games.parse(fmt::format("{{{}|}}", huge))), mpz_class(huge) + 1);
}

TEST_F(Values, AtomicWeightsBeyondTheAllSmall) {
  EXPECT_EQ(games.atomic_weight(games.parse("Tiny(1)+^^*")), games.parse("2"));
  EXPECT_EQ(games.atomic_weight(games.parse("{2|0||*|-1}+vv*")), games.parse("-2"));
  EXPECT_EQ(games.atomic_weight(games.parse("1^")), std::nullopt);
}

TEST_F(Values, BelongToTheirOwner) {
  EXPECT_REFUSED(Games().outcome(games.parse("1")), InputError, "another Games");
}

TEST_F(Values, StayUsableAfterARefusal) {
  EXPECT_REFUSED(games.parse("*2000000:1"), LimitError, "*1048576");
  EXPECT_EQ(games.to_string(games.parse("{1|0}+{1|0}")), "1");
}

TEST_F(Values, PassToAnotherObjectByAnOutlineThatOnlyTheyDecide) {
  std::vector<Integer> codes(static_cast<std::size_t>(rounds(200)));
  std::ranges::generate(codes, [&] { return random_code(3); });
  Games other;
  std::for_each(codes.rbegin(), codes.rend(),
                [&](const Integer& code) { static_cast<void>(other.from_code(code)); });
  std::vector<Game> ours;
  std::vector<Game> theirs;
  for (const Integer& code : codes) {
    ours.push_back(games.from_code(code));
    theirs.push_back(other.from_code(code));
    EXPECT_EQ(games.outline({&ours.back(), 1}), other.outline({&theirs.back(), 1}));
  }
  EXPECT_EQ(other.from_outline(games.outline(ours)), theirs);
  EXPECT_THAT(other.from_outline(games.outline({})), ::testing::IsEmpty());
  EXPECT_REFUSED(games.from_outline({{}, {{{{0}, {}}}}, {0}}), InputError, "before it defines it");
  EXPECT_REFUSED(games.from_outline({{{0, INT64_MIN, 0}}, {}, {0}}), LimitError, "too many ups");
}

}  // namespace
}  // namespace cgtseq::test
