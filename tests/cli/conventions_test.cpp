// Misere and loopy play on the command line. The manual's examples cover the usual output.
#include <gmock/gmock.h>

#include "support/shell.hpp"

namespace cgtseq::test {
namespace {

using ::testing::EndsWith;
using ::testing::HasSubstr;

TEST(Conventions, JsonSaysWhatEachStartGives) {
  const Shell shell;
  EXPECT_EQ(shell.out("cgtseq value 'a{{|a}|}' --format json"),
            R"({"outcome":"PHat","left_starts":"draw","right_starts":"loss","value":"1 & 0",)"
            R"("onside":"1","offside":"0","degree":null})"
            "\n");
  EXPECT_EQ(shell.out("cgtseq value '*2+*2' --misere --format json"),
            R"({"outcome":"P","left_starts":"loss","right_starts":"loss","value":"{*3,*2}",)"
            R"("genus":"0^0","misere_nim_value":"0"})"
            "\n");
  EXPECT_THAT(shell.out("cgtseq value 0 --misere --moves --format json"),
              HasSubstr(R"({"outcome":"N","left_moves":[],)"));
  EXPECT_THAT(shell.out("cgtseq value dud --moves --format json"),
              HasSubstr(R"("left_drawing_moves":["dud"])"));
  EXPECT_THAT(
      shell.out("cgtseq heap 0.07 --misere --up-to 10 --format json"),
      HasSubstr(R"("computed_to":10,"order":12,"p_elements":3,"period":null,"preperiod":null)"));
}

TEST(Conventions, APartialQuotientIsPrintedWhenTheBudgetEnds) {
  const Shell shell;
  EXPECT_THAT(shell.out("cgtseq heap 0.07 --misere --memory 20M"),
              HasSubstr("heaps up to 33 only"));
  const Result asked = shell.run("cgtseq heap 0.07 --misere --up-to 50 --memory 20M");
  EXPECT_EQ(asked.exit, 2);
  EXPECT_THAT(asked.out, HasSubstr("order:         638"));
}

TEST(Conventions, PlayKnowsWhoWins) {
  const Shell shell;
  EXPECT_THAT(shell.out("cgtseq play '*2' --misere --second <<< 1"),
              EndsWith("Right has no move\nRight wins\n"));
  EXPECT_THAT(shell.run("cgtseq play dud <<< hint").out, HasSubstr("Hint: move 1 draws"));
}

TEST(Conventions, WhatHasNoMeaningIsRefused) {
  const Shell shell;
  shell.expect_refusal("cgtseq value 'domineering(2,2)' --misere", "only an impartial game");
  shell.expect_refusal("cgtseq table 'nim_value(cram(2,n))' 1..3 --misere",
                       "rests on the values of normal play");
  shell.expect_refusal("cgtseq period 'heap(kayles,n)' --misere", "in the outcomes");
  shell.expect_refusal("cgtseq thermograph over", "over is loopy");
  shell.expect_refusal("cgtseq encode over", "loopy");
}

}  // namespace
}  // namespace cgtseq::test
