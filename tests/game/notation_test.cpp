#include <map>

#include "cgtseq/cgtseq.hpp"
#include "cgtseq/draw.hpp"
#include "cgtseq/games.hpp"
#include "support/expect.hpp"
#include "support/random.hpp"

namespace cgtseq::test {
namespace {

std::string nested(std::size_t depth) {
  std::string text(depth, '{');
  for (std::size_t i = 0; i < depth; ++i) {
    text += "|}";
  }
  return text;
}

TEST(Notation, PrintsByTheFirstRuleThatApplies) {
  const std::map<std::string, std::string> printed{{"{0|^}", "^^*"},
                                                   {"{1|1}", "1*"},
                                                   {"3 +- 1", "{4|2}"},
                                                   {"{1|{0|-1}}", "{1||0|-1}"},
                                                   {"{0||0|-2}+1", "1Tiny(2)"},
                                                   {"{0|v*}", "^<2>"},
                                                   {"{0,^*|0}", "^[2]*"},
                                                   {"{0|*2}", "^*3"},
                                                   {"1:-1", "1/2"},
                                                   {"^2", "^^"},
                                                   {"^^^", "^3"},
                                                   {"-0.75", "-3/4"},
                                                   {"1 ↑ ∗", "1^*"},
                                                   {"±1", "+-1"},
                                                   {"1*2", "1*2"},
                                                   {"-1/2-^3+*2", "-1/2v3*2"},
                                                   {"{1*|-1*}", "+-(1*)"},
                                                   {"{^,*|v,*}", "+-{*,^}"},
                                                   {"-Tiny(1*)", "Miny(1*)"},
                                                   {"^+^<2>+^<3>", "^[3]"},
                                                   {"game(129)", "^"},
                                                   {"{|}", "0"},
                                                   {"2/4", "1/2"},
                                                   {"{5|4||3|||2||||1}", "{5|4||3|||2||||1}"}};
  Games games;
  for (const auto& [typed, wanted] : printed) {
    EXPECT_EQ(games.to_string(games.parse(typed)), wanted) << typed;
    EXPECT_EQ(games.parse(wanted), games.parse(typed)) << typed;
  }
}

TEST(Notation, AValueOfMillionsOfTermsReadsBack) {
  Games games;
  const Game game = games.parse("^^*:9*:90^*7:5");
  const std::string printed = games.to_string(game);
  EXPECT_GT(printed.size(), 20'000'000);
  EXPECT_EQ(games.parse(printed), game);
}

TEST(Notation, PointsAtTheFault) {
  Games games;
  EXPECT_REFUSED(games.parse("1/3"), InputError, "not a short game");
  EXPECT_REFUSED(games.parse("0.1"), InputError, "not a short game");
  EXPECT_REFUSED(games.parse("1/0"), InputError, "division by zero");
  EXPECT_REFUSED(games.parse("{1|0|-1}"), InputError, "column 5: two runs of bars tie");
  EXPECT_REFUSED(games.parse("1,2"), InputError, "needs a bar");
  EXPECT_REFUSED(games.parse("{↑|x}"), InputError, "column 4");
  EXPECT_REFUSED(games.parse("{1|0"), InputError, "the text ends");
}

TEST(Notation, BoundsTheNesting) {
  Games games;
  EXPECT_EQ(games.to_string(games.parse(nested(5001))), "5000");
  EXPECT_EQ(edges(games.encode(nested(5001))), 5000);
  EXPECT_REFUSED(games.encode(nested(5002)), LimitError, "5000 levels");
  EXPECT_REFUSED(games.parse(nested(1'000'000)), LimitError, "5000 levels");
}

TEST(Encode, NamesAndSumsStandForTheirCanonicalTrees) {
  const std::map<std::string, std::string> codes{
      {"0", "0"},     {"1", "1"},        {"-1", "2"},     {"2", "4"},    {"1/2", "9"},
      {"*", "3"},     {"1/4", "524289"}, {"1*", "12"},    {"*2", "195"}, {"^", "129"},
      {"4", "2^512"}, {"5", "2^2^513"},  {"1/2+1/2", "1"}};
  for (const auto& [game, code] : codes) {
    EXPECT_EQ(Games().encode(game), parse_integer(code)) << game;
  }
}

TEST(Encode, BracesAreNotSimplified) {
  Games games;
  EXPECT_EQ(games.encode("{0,1|}"), 5);
  EXPECT_EQ(games.encode("{1,0,1|}"), 5);
  EXPECT_EQ(games.encode("{game(5)|}"), 1024);
  EXPECT_EQ(games.encode("{{0,1|}|{0,1|}+0}"), games.encode("{game(5)|2}"));
  EXPECT_EQ(games.encode("-{0,1|}"), negation(5));
  Random random;
  for (int round = rounds(300); round > 0; --round) {
    const Integer code = random.tree(7);
    EXPECT_EQ(games.encode(braces_within(code, 1'000'000).value_or("")), code);
  }
}

}  // namespace
}  // namespace cgtseq::test
