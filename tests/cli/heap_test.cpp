#include <gmock/gmock.h>

#include "support/shell.hpp"

namespace cgtseq::test {
namespace {

using ::testing::HasSubstr;

TEST(HeapCommand, GivesAPeriodOnlyWhenItIsProved) {
  const Shell shell;
  EXPECT_EQ(shell.out("cgtseq heap .77 --up-to 167 --format json"),
            R"({"rule":"0.77","computed_to":167,"period":12,"preperiod":71,)"
            R"("largest_value":8,"largest_at":27})"
            "\n");
  EXPECT_THAT(shell.out("cgtseq heap 0.77 --up-to 166 --format json"),
              HasSubstr(R"("computed_to":166,"period":null,"preperiod":null)"));
}

TEST(HeapCommand, SolvesAPosition) {
  const Shell shell;
  EXPECT_EQ(shell.out("printf '4\\n3\\n' | cgtseq heap grundy - --format json"),
            R"({"rule":"grundy","nim_value":1,"outcome":"N",)"
            R"("move":{"heap":2,"size":"3","take":"0","leave":["1","2"]}})"
            "\n");
  EXPECT_EQ(shell.out("cgtseq heap 0.77 5 5"), "nim-value: 0\noutcome:   the second player wins\n");
}

TEST(HeapCommand, TakesNamesAndSaysHowToLookFurther) {
  const Shell shell;
  EXPECT_EQ(shell.out("for r in '{1,3,4}' kayles A002187 take-squares; do cgtseq heap $r --up-to 9 "
                      "| sed -n 1p; done | tr -s ' '"),
            "rule: [1,3,4]\nrule: 0.77\nrule: 0.137\nrule: squares\n");
  EXPECT_EQ(shell.out("cgtseq heap nim 3 5 7 | tail -n 1; cgtseq heap wythoff 4 4 | tail -n 1"),
            "move:      take 1 from the heap of 3, leaving 2\nmove:      take 4 from both heaps, "
            "leaving nothing\n");
  EXPECT_THAT(shell.out("cgtseq heap 0.376 --up-to 99"),
              ::testing::HasSubstr("to look further, give --up-to"));
}

TEST(HeapCommand, NamesTheCauseOfARefusal) {
  const Shell shell;
  for (const auto& [command, cause] :
       {std::pair{"heap 0.78", "the digit 8"},
        {"heap grundy 1e9", "400 MB, and needs at least 2065 MB; --memory"},
        {"heap nim", "give the sizes"},
        {"heap wythoff 5", "two heaps, not 1"},
        {"heap edges", "A106486 does not list the nim-values"},
        {"heap 0.77 3 --up-to 9", "either --up-to or the sizes"},
        {"heap 0.77 -3", "negative"},
        {"terms 'octal(0.8,n)'", "column 7: '0.8' is not an octal code"},
        {"terms 'octal(0.7)'", "an example is octal(0.77,10)"},
        {"terms 'subtract([2,n],n)'", "at least 1 counter"},
        {"terms 'subtract([2,-5],n)'", "at least 1"},
        {"terms 'subtract(square,n)'", "did you mean squares?"},
        {"terms 'octal(0.77,n-1)'", "at n = 0"}}) {
    shell.expect_refusal(std::string("cgtseq ") + command, cause);
  }
}

TEST(HeapCommand, AListThatEndsSaysHowFarItWasSearched) {
  const auto result = Shell().run("cgtseq bfile A137295 | tail -n 1");
  EXPECT_EQ(result.out, "13 407\n");
  EXPECT_THAT(result.err, HasSubstr("no term 14 among the heaps up to 250000"));
  EXPECT_THAT(Shell().run("cgtseq terms A019307").err, HasSubstr("stop at n = 15"));
}

}  // namespace
}  // namespace cgtseq::test
