#include <map>

#include "cgtseq/context.hpp"
#include "cgtseq/games.hpp"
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

TEST(Calls, HaveTheirFaultsNamed) {
  Games games;
  for (const auto& [text, fault] :
       Table{{"1+cool(*)", "column 3: cool takes 2 arguments, as in cool(G,t)"},
             {"freeze *", "column 8: expected '('"},
             {"1/2·^", "must be an integer"},
             {"^·5", "must be an integer"},
             {"1/2*(^)", "must be an integer"},
             {"5^*(1)", "column 4: expected an operator"},
             {"*(1)", "column 2: expected an operator"},
             {"1+hackenbush(BXR)", "column 14: in the position that starts here"},
             {"hackenbush()", "expected a position"},
             {"hackenbush(BR", "expected ')'"},
             {"octal(0.78,3)", "column 7: "},
             {"octal(grundy,3)", "column 7: "},
             {"subtract(0.77,3)", "column 10: "},
             {"octal(0.77)", "expected ','"},
             {"subtract([2,5,3)", "column 10: "}}) {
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
