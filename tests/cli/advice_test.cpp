// A note says why a fact is missing or slow, and an error says what was probably meant.
#include <gmock/gmock.h>

#include "support/files.hpp"
#include "support/shell.hpp"

namespace cgtseq::test {
namespace {

using ::testing::HasSubstr;

class Advice : public ::testing::Test, protected Shell {
 protected:
  void expect_note(const std::string& script, const std::string& printed, const std::string& note) {
    const Result result = run(script);
    EXPECT_EQ(result.exit, 0) << script;
    EXPECT_THAT(result.out, HasSubstr(printed)) << script;
    EXPECT_THAT(result.err, HasSubstr(note)) << script;
  }
  void expect_no_note(const std::string& script, const std::string& printed) {
    const Result result = run(script);
    EXPECT_EQ(result.out + result.err, printed) << script;
  }
};

TEST_F(Advice, WhatIsPrintedReadsBack) {
  const Result result =
      run("cgtseq terms A126011 0..6000 --format lines | sed 's/.*/game(&)+5\\/2+^3\\ngame(&)/' | "
          "cgtseq value - >values; cgtseq value - <values | cmp - values; "
          "cgtseq eval negation 2^512 3^300 | cgtseq eval negation - >/dev/null");
  EXPECT_EQ(result.out + result.err, "");
}

TEST_F(Advice, AHashMayBeALength) {
  expect_no_note("echo 'vecsum([1, #[7,8,9], 5]) # nine' | cgtseq eval n -", "9\n");
  expect_no_note(R"(printf '1 + # one\n2 # and [two]\n' >f; cgtseq eval n @f)", "3\n");
  expect_no_note(R"(printf '# in C:\\\n5\n' | cgtseq eval n -)", "5\n");
}

TEST_F(Advice, APointMayPartThousands) {
  expect_no_note("cgtseq eval swap-sides 1.50e1 15.0 1500e-2 1.5E+1 1.5e3",
                 "15\n15\n15\n15\n2796\n");
  expect_refusal("cgtseq eval edges 1.000", "may mean 1000");
}

TEST_F(Advice, SayWhyAFactIsMissing) {
  const std::string deep = "g=*; for i in {1..26}; do g=\"{0,*|0}:(-1:($g))\"; done; ";
  expect_note(deep + "cgtseq value \"$g\" --format json",
              R"({"value":null,"code":null,"outcome":")",
              "the value is left out: the value is too long to print");
  expect_note("cgtseq hackenbush BRGBRGBRGBRGBRGBRGBRGBRGBRGBRGBRGBRG --format json",
              R"({"value":null,"outcome":"L")", "too long to print");
  expect_note(
      "cgtseq decode 2^2^29-1 --format json", R"("value":null)",
      "the value is left out: the work outgrows the budget of 300 million steps; --budget none");
}

TEST_F(Advice, EveryCommandThatCanReachTheBudgetCanRaiseIt) {
  expect_refusal("cgtseq eval A126012 2^2^29-1", "300 million steps; --budget none");
  expect_refusal("cgtseq terms A126012 2^2^30-1..2^2^30-1 --budget 2",
                 "600 million steps; --budget none");
  for (const std::string command : {"eval A125999 9", "terms A125999", "bfile A125999",
                                    "plot A125999", "verify data/oeis/terms/b125999.txt"}) {
    EXPECT_EQ(out("cgtseq " + command + " --budget none --memory 1G"), out("cgtseq " + command));
  }
}

TEST_F(Advice, WarnOfWhatTheOeisWouldRefuse) {
  expect_note("cgtseq bfile edges 1 --comment $(printf %01200d 0)", "", "has 1202 characters");
  expect_note(
      "cgtseq bfile edges 1e997..1e997", "",
      "has " + split(out("cgtseq bfile edges 1e997..1e997 | wc -L"), '\n')[0] + " characters");
  expect_note("cgtseq bfile edges 2e6 2>/dev/null | cgtseq lint -", "in the strict form",
              "too large");
  expect_note("printf '# n = 1..9\\n1,5' | cgtseq lint - --fix -o f", "", "f:1: stale header");
  expect_no_note("cgtseq bfile edges 5..5", "5 3\n");
}

TEST_F(Advice, ComeBeforeMinutesOfDecimalDigits) {
  EXPECT_THAT(out("exec 3< <(exec cgtseq eval swap-sides 2^2^30-1 2>&1); head -n 1 <&3; kill $!"),
              ::testing::AllOf(HasSubstr("323 million decimal digits"), HasSubstr("--as hex")));
}

TEST_F(Advice, ErrorsSuggestWhatWasMeant) {
  expect_refusal("cgtseq hackenbush 'BR BR R'", "join them with +, as in BR+BR+R");
  expect_refusal("cgtseq hackenbush 'BR, GG'", "as in BR+GG");
  expect_refusal("cgtseq hackenbush pos.txt", "write @pos.txt");
  expect_refusal("echo 1 >game; cgtseq value game", "write @game");
  expect_refusal("printf '0 a B\\na b R' | cgtseq hackenbush - >/dev/null", "@- reads all");
  expect_refusal("cgtseq eval edges 0..20", "`cgtseq terms SEQ 0..20`");
  expect_refusal("cgtseq eval edges 10,000", "no commas");
  expect_refusal("cgtseq terms edges 0-20", "as in 0..20");
  expect_refusal("cgtseq terms b106487.txt", "did you mean A106487?");
  expect_refusal("cgtseq A106486", "`cgtseq terms A106486`");
  expect_refusal("cgtseq value tis", "write a{{|a}|}");
  expect_refusal("cgtseq value '{up|0}'", "write ^");
}

TEST_F(Advice, OrdinarySignsAndFoldersAreRead) {
  expect_no_note("cgtseq value ⇑ ⇓⋆ ½ -¾ -1½* ↑⇑ –1 1⁄4",
                 "^^\nvv*\n1/2\n-3/4\n-3/2*\n^3\n-1\n1/4\n");
  expect_refusal("cgtseq value ⅓", "not a short game");
  write("A106486.seq", "%S A106486 0,1\n%O A106486 0,4\n");
  expect_no_note("mkdir f; mv A1* f; cgtseq verify f",
                 "f/A106486.seq: A106486, n = 0..1: 2 terms match\n");
  expect_note("echo 1 5 >f/b000001.txt; cgtseq lint f", "1 term, in the strict form",
              "f/A106486.seq");
}

}  // namespace
}  // namespace cgtseq::test
