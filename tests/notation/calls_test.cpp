#include <map>
#include <set>

#include "cgtseq/cgtseq.hpp"
#include "cgtseq/context.hpp"
#include "cgtseq/games.hpp"
#include "cgtseq/sums.hpp"
#include "support/expect.hpp"

namespace cgtseq::test {
namespace {

using Table = std::map<std::string, std::string>;

TEST(Calls, HaveTheirValues) {
  Games games;
  for (const auto& [text, value] : Table{{"5·{3|1}", "{11|9}"},
                                         {"5 × ^", "^5"},
                                         {"times(5,{3|1})", "{11|9}"},
                                         {"5*{3|1}", "{11|9}"},
                                         {"-2 * ({3|1}+^)", "-4vv"},
                                         {"2*game(129)", "^^"},
                                         {"2*Freeze({2|0})", "2"},
                                         {"game(edges(5))", "*"},
                                         {"1 + game( negation(9) )", "1/2"},
                                         {"heap(kayles,edges(7)+1)", "*4"},
                                         {"subtract({2,5,7},7)", "*3"},
                                         {"vMiny(1)+tiny(1)", "v"},
                                         {"2·3·^+1", "1+^6"},
                                         {"1-2·1:-1", "-1/2"},
                                         {"0·*", "0"},
                                         // These are sums.
                                         {"5*3", "5*3"},
                                         {"5* - 1", "4*"},
                                         {"5* +- 1", "{6*|4*}"},
                                         {"2*Tiny(1)-Tiny(1)", "2*"},
                                         {"hackenbush(BRR+GG)", "1/4*2"},
                                         {"hackenbush(0 a B; a b R) - 1", "-1/2"},
                                         {"octal(0.77,10)", "*2"},
                                         {"octal( .77 , 10^100 )", "*"},
                                         {"heap(grundy,5)", "*2"},
                                         {"subtract([2,5,7],7)", "*3"},
                                         {"subtract(squares,4)", "*2"},
                                         {"{domineering(2,1)|toads(.f)}", "+-1"},
                                         {"cool(domineering(2,2)+domineering(2,2),0)", "0"}}) {
    EXPECT_EQ(games.to_string(games.parse(text)), value) << text;
  }
  EXPECT_EQ(games.encode("{cool({2|0},1),domineering(2,1)|}"), games.encode("{1*,1|}"));
}

TEST(Calls, EachRowHasAnExampleThatUsesItAndRuns) {
  for (const Language language : {Language::formulas, Language::games}) {
    const std::string help = describe_calls(language);
    std::set<std::string_view> names;
    for (const CallInfo& call : calls(language)) {
      SCOPED_TRACE(call.usage);
      EXPECT_TRUE(names.insert(call.name).second);
      EXPECT_NE(call.example.find(std::string(call.name) + '('), std::string_view::npos);
      EXPECT_NE(help.find(call.usage), std::string::npos);
      if (language == Language::games) {
        Games games;
        EXPECT_NO_THROW(static_cast<void>(GameSum(games, call.example).canonical_form()));
      } else {
        EXPECT_NO_THROW(static_cast<void>(Sequence(call.example).signed_term(3)));
      }
    }
    EXPECT_GT(names.size(), 15);
  }
}

TEST(Calls, BothLanguagesReadAHeapInTheSameWay) {
  Games games;
  for (const std::string call :
       {"octal( .137 ,", "heap(dawsons-chess,", "heap(A002188,", "heap({1,4},",
        "Subtract([2^2, 1e1],", "subtract(Primes,", "heap(nim,"}) {
    Sequence values(call + "n)");
    for (int heap = 0; heap < 40; ++heap) {
      EXPECT_EQ(games.parse(call + std::to_string(heap) + ")"),
                games.parse("*" + values.signed_term(heap).to_string()))
          << call << heap;
    }
  }
}

TEST(Calls, AnOperatorCanBeAppliedByName) {
  Games games;
  const std::array arguments{games.parse("{4|0}"), games.parse("1")};
  EXPECT_EQ(games.to_string(games.apply("cool", arguments)), "{3|1}");
  EXPECT_REFUSED(games.apply("freeze", arguments), InputError, "freeze takes 1 argument");
  EXPECT_REFUSED(games.apply("clobber", arguments), InputError, "no operator called 'clobber'");
}

TEST(Calls, HaveTheirFaultsNamed) {
  Games games;
  for (const auto& [text, fault] :
       Table{{"1+cool(*)", "column 3: cool takes 2 arguments, as in cool(G,t)"},
             {"freeze *", "column 9: expected a game"},
             {"1/2·^", "must be an integer"},
             {"^·5", "must be an integer"},
             {"1/2*(^)", "must be an integer"},
             {"5^*(1)", "column 4: expected an operator"},
             {"1+hackenbush(BXR)", "column 14: in the position that starts here"},
             {"hackenbush()", "expected a position"},
             {"hackenbush(BR", "expected ')'"},
             {"octal(0.78,3)", "column 7: "},
             {"octal(grundy,3)", "column 7: "},
             {"subtract(0.77,3)", "column 10: "},
             {"octal(0.77)", "octal takes 2 arguments"},
             {"subtract([2,5,3)", "column 16: expected ']'"},
             {"game(edges(n))", "column 12: expected a number"},
             {"1+game(egdes(5))", "column 8: unknown name 'egdes'; did you mean edges?"},
             {"game(1-edges(5))", "negative"},
             {"game(1/(edges(5)-3))", "in '1/(edges(5)-3)': division by zero"},
             {"heap(wythoff,3)", "column 6: Wythoff's game is played on two heaps"}}) {
    EXPECT_REFUSED(games.parse(text), InputError, fault) << text;
  }
}

TEST(Calls, GiveAHeapTheBudgetOfTheGamesOrOfTheRequest) {
  const char* const heap = "heap(grundy,10^9)";
  EXPECT_REFUSED(Games().parse(heap), BudgetError, "400 MB");
  EXPECT_REFUSED(Games(2).parse(heap), BudgetError, "800 MB");
  const Request request({.budget = 3});
  EXPECT_REFUSED(Games(2).parse(heap), BudgetError, "1200 MB");
}

}  // namespace
}  // namespace cgtseq::test
