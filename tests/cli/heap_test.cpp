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

TEST(HeapCommand, NamesTheCauseOfARefusal) {
  const Shell shell;
  for (const auto& [command, cause] :
       {std::pair{"heap 0.78", "the digit 8"},
        {"heap grundy 1e9", "400 MB after heap 167999999; raise it with --budget"},
        {"heap 0.77 3 --up-to 9", "--up-to is for a rule alone"},
        {"heap 0.77 -3", "negative"},
        {"terms 'octal(0.8,n)'", "column 7: '0.8' is no octal code"},
        {"terms 'octal(0.7)'", "as in octal(0.77,n)"},
        {"terms 'subtract([2,n],n)'", "only numbers"},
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
