#include <gmock/gmock.h>

#include "support/shell.hpp"

namespace cgtseq::test {
namespace {

using ::testing::HasSubstr;

TEST(Threads, ExtendingInStepsGivesTheWholeBfile) {
  const Shell shell;
  EXPECT_EQ(shell.out(R"(
    for range in 0..0 ..7 3..500 ..20 501..30000; do
      cgtseq bfile 'edges(n)-3' $range -o b.txt --extend --comment Ours 2>/dev/null || exit
    done; cat b.txt)"),
            shell.out("cgtseq bfile 'edges(n)-3' 0..30000 --comment Ours"));
}

TEST(Extend, WithoutARangeGoesAsFarAsTheUsualBfile) {
  const Shell shell;
  for (const std::string sequence : {"edges", "A065401", "10^n"}) {
    EXPECT_EQ(shell.out("rm -f b.txt; cgtseq bfile '" + sequence +
                        "' -o b.txt --extend 2>/dev/null; cat b.txt"),
              shell.out("cgtseq bfile '" + sequence + "' 2>/dev/null"));
  }
}

TEST(Extend, LeavesAStrictFileHoweverItIsStopped) {
  EXPECT_EQ(Shell().out(R"(
    cgtseq bfile edges 0..9 -o b.txt 2>/dev/null
    for signal in KILL INT KILL TERM; do
      before=$(wc -l <b.txt)
      cgtseq bfile edges ..1e12 -o b.txt --extend 2>/dev/null &
      while (($(wc -l <b.txt) == before)); do sleep 0.01; done
      kill -$signal $!; sleep 0.05; kill -KILL $! 2>/dev/null; wait $! 2>/dev/null
      cgtseq lint b.txt >/dev/null 2>&1 && cgtseq verify b.txt --sequence edges >/dev/null && echo whole
    done)"),
            "whole\nwhole\nwhole\nwhole\n");
}

TEST(Extend, SavesATermWhileTheNextIsSought) {
  EXPECT_EQ(Shell().out(R"(
    cgtseq bfile 'first(k=0, n<3) + n' ..9 -o b.txt --extend --budget none 2>/dev/null &
    for ((i = 0; i < 3000; ++i)); do grep -qs '^2 ' b.txt && break; sleep 0.01; done
    kill -KILL $!; wait $! 2>/dev/null; cat b.txt)"),
            "0 0\n1 1\n2 2\n");
}

TEST(Extend, KeepsTheTermsBeforeAFailure) {
  const Shell shell;
  shell.expect_refusal("cgtseq bfile '6/(3-n)' 0..9 -o b.txt --extend",
                       "b.txt has the terms up to n = 2");
  EXPECT_EQ(shell.out("cat b.txt"), "0 2\n1 3\n2 6\n");
  shell.expect_refusal("cgtseq bfile '1/n' 0..9 -o c.txt --extend", "division by zero");
  EXPECT_EQ(shell.out("ls -A | grep -v data | grep -e txt -e cgtseq-"), "b.txt\n");
}

TEST(Extend, MendsTheFormAndTheStatedRange) {
  const Shell shell;
  shell.write("b.txt",
              "\xEF\xBB\xBF# Table of n, a(n) for n = 0..2 (by me)\r\n0\t0\r\n\r\n1  1\r\n2 4");
  EXPECT_EQ(shell.out("cgtseq bfile n^2 ..4 -o b.txt --extend 2>/dev/null; cat b.txt"),
            "# Table of n, a(n) for n = 0..4 (by me)\n0 0\n1 1\n2 4\n3 9\n4 16\n");
}

TEST(Extend, RefusesAFileThatIsNotThisSequence) {
  const Shell shell;
  const auto expect_untouched = [&](const std::string& text, const std::string& range,
                                    const std::string& cause) {
    shell.write("b.txt", text);
    shell.expect_refusal("cgtseq bfile n^2 " + range + " -o b.txt --extend", cause);
    EXPECT_EQ(shell.out("cat b.txt"), text);
  };
  expect_untouched("0 0\r\n1 1\r\n2 2\r\n", "..9", "b.txt:3: a(2) is 4, but the file has 2");
  expect_untouched("3 9\n4 16\n5 25\n6 36\n7 49\n8 64\n9 81\n10 10", "3..20", "a(10) is 100");
  expect_untouched("0 0\n1 1\n3 9\n", "..9", "b.txt:3");
  expect_untouched("2 4\n1 1\n0 0\n", "..9", "left as it was");
  expect_untouched("Dear editor,\n", "..9", "left as it was");
  expect_untouched("0 0\n1 1\n", "5..9", "must start in 0..2");
  shell.expect_refusal("cgtseq bfile edges --extend", "-o FILE");
  shell.expect_refusal("cgtseq bfile edges -o /dev/null --extend", "regular file");
  shell.expect_refusal("cgtseq bfile leaves -o b106486.txt --extend", "named for A106486");
  shell.expect_refusal("cgtseq bfile 'edges(n)+(n>70)' -o b106486.txt --extend", "A106486(71)");
}

TEST(Extend, ADraftLinksToItsBfile) {
  const Shell shell;
  EXPECT_THAT(
      shell.out("cgtseq bfile n^2 0..99 >b.txt; cgtseq terms n^2 --format oeis --bfile b.txt"),
      HasSubstr("\n%H Your Name, <a href=\"/A000000/b000000.txt\">Table of n, a(n) for n = "
                "0..99</a>\n%O"));
  shell.expect_refusal("cgtseq terms n^3 --format oeis --bfile b.txt",
                       "b.txt:3: the draft has another term");
  shell.expect_refusal("cgtseq terms n^2 --offset 1 --format oeis --bfile b.txt", "expected n = 1");
}

}  // namespace
}  // namespace cgtseq::test
