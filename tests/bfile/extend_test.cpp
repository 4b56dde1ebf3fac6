#include <gmock/gmock.h>

#include "cgtseq/bfile.hpp"
#include "support/files.hpp"
#include "support/shell.hpp"

namespace cgtseq::test {
namespace {

using ::testing::HasSubstr;

TEST(Threads, ExtendingInStepsGivesTheWholeBfile) {
  const Shell shell;
  EXPECT_EQ(shell.out(R"(
    for range in 0..0 ..7 3..500 ..20 501..30000; do
      cgtseq bfile 'edges(n)-3' $range -o b.txt --extend --comment Ours 2>/dev/null || exit
    done; grep -v '^# cgtseq source' b.txt)"),
            shell.out("cgtseq bfile 'edges(n)-3' 0..30000 --comment Ours"));
}

TEST(Extend, WithoutARangeGoesAsFarAsTheUsualBfile) {
  const Shell shell;
  for (const std::string sequence : {"edges", "A065401", "10^n"}) {
    EXPECT_EQ(shell.out("rm -f b.txt; cgtseq bfile '" + sequence +
                        "' -o b.txt --extend 2>/dev/null; tail -n +2 b.txt"),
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
    kill -KILL $!; wait $! 2>/dev/null; tail -n +2 b.txt)"),
            "0 0\n1 1\n2 2\n");
}

TEST(Extend, KeepsTheTermsBeforeAFailure) {
  const Shell shell;
  shell.expect_refusal("cgtseq bfile '6/(3-n)' 0..9 -o b.txt --extend",
                       "b.txt has the terms up to n = 2");
  EXPECT_EQ(shell.out("tail -n +2 b.txt"), "0 2\n1 3\n2 6\n");
  shell.expect_refusal("cgtseq bfile '1/n' 0..9 -o c.txt --extend", "division by zero");
  EXPECT_EQ(shell.out("ls -A | grep -v data | grep -e txt -e cgtseq-"), "b.txt\n");
}

TEST(Extend, MendsTheFormAndTheStatedRange) {
  const Shell shell;
  shell.write("b.txt",
              "\xEF\xBB\xBF# Table of n, a(n) for n = 0..2 (by me)\r\n0\t0\r\n\r\n1  1\r\n2 4");
  EXPECT_EQ(shell.out("cgtseq bfile n^2 ..4 -o b.txt --extend 2>/dev/null; grep -v source: b.txt"),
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

TEST(Extend, IsLockedAgainstEveryOtherWriter) {
  const Shell shell;
  const Result result = shell.run(R"(
    formula='first(k=0, n<3) + n'
    cgtseq bfile "$formula" ..9 -o b.txt --extend --budget none 2>/dev/null &
    for ((i = 0; i < 3000; ++i)); do grep -qs '^2 ' b.txt && break; sleep 0.01; done
    ln -s b.txt link
    cgtseq bfile "$formula" ..2 -o b.txt --extend; echo $?
    cgtseq bfile edges -o link; echo $?
    cgtseq lint b.txt --fix -o b.txt; echo $?
    kill -KILL $!; wait $! 2>/dev/null
    cgtseq bfile n ..3 -o b.txt --extend 2>/dev/null; tail -n +2 b.txt)");
  EXPECT_EQ(result.out, "2\n2\n2\n0 0\n1 1\n2 2\n3 3\n");
  EXPECT_THAT(split(result.err, '\n'), ::testing::Each(HasSubstr("is locked by another run")));
}

TEST(Extend, RacingRunsNeverDamageTheFile) {
  EXPECT_EQ(Shell().out(R"(
    for last in {1..12}000; do
      for run in 1 2 3; do cgtseq bfile edges ..$last -o b.txt --extend 2>/dev/null & done; wait
    done; cgtseq verify b.txt)"),
            "b.txt: A106486, n = 0..12000: 12001 terms match\n");
}

/// Counts the terms that are computed.
struct CountedSquares {
  int calls = 0;
  Sequence sequence{"squares", 0, [this](const Integer& n) {
                      ++calls;
                      return Signed(n * n);
                    }};
};

TEST(Extend, RecomputesEveryTermThatNoRecordCovers) {
  const Shell shell;
  const auto extension = [&](const std::string& before, const std::string& formula) {
    return shell.run("rm -f b.txt; " + before + " 2>/dev/null; cgtseq bfile '" + formula +
                     "' ..200000 -o b.txt --extend");
  };
  const std::string recorded = "cgtseq bfile n ..100000 -o b.txt --extend";
  EXPECT_THAT(extension(recorded, "n+(n==99999)").err, HasSubstr("a(99999) is 100000, but"));
  EXPECT_THAT(extension("cgtseq bfile n ..100000 -o b.txt", "n+(n==99999)").err,
              HasSubstr("a(99999) is"));
  EXPECT_THAT(extension(recorded + " 2>&1; sed -i 's/^99999 .*/99999 5/' b.txt", "n").err,
              HasSubstr("but the file has 5"));
  EXPECT_EQ(extension(recorded, "2*n-n").exit, 0);
  EXPECT_THAT(shell.out("grep '#' b.txt"),
              ::testing::MatchesRegex("# cgtseq source: 2.n-n .check [0-9a-f]{16}.\n"));

  CountedSquares squares;
  const std::string path = split(shell.out("pwd"), '\n')[0] + "/squares.txt";
  extend_bfile(squares.sequence, {Range(0, 9), {}, path});
  squares.calls = 0;
  EXPECT_EQ(extend_bfile(squares.sequence, {Range(0, 11), {}, path}).added, 2);
  EXPECT_GE(squares.calls, 12);
  EXPECT_EQ(shell.out("head -n 1 squares.txt"), "0 0\n");
}

// Term 1 is past the usual budget, so these runs succeed only if they do not recompute it.
TEST(Extend, TakesOldTermsOnTrustOrOnRecord) {
  const Shell shell;
  const std::string extend = "cgtseq bfile 'sum(k=1,if(n==1,10^12,n),1)' -o b.txt --extend ";
  shell.write("b.txt", "0 0\n1 1000000000000\n");
  shell.expect_refusal(extend + "..3",
                       "b.txt is left as it was; if you vouch for them, give --trust");
  EXPECT_EQ(shell.out(extend + "..2 --trust; sed -i 's/$/\\r/' b.txt;" + extend +
                      "..3; tail -n +2 b.txt"),
            "0 0\n1 1000000000000\n2 2\n3 3\n");
  shell.write("b.txt", "0 7\n");
  shell.expect_refusal(extend + "..3 --trust", "a(0) is 0, but the file has 7");
}

TEST(Extend, KeepsTheHeaderTrue) {
  const Shell shell;
  const std::vector<std::pair<std::string, std::string>> lines{
      {"# edges n = 0..2", "# edges n = 0..11"},
      {"# edges, n from 0 to 2.", "# edges, n from 0 to 11."},
      {"# 0 <= n <= 2", "# 0 <= n <= 11"},
      {"# a(0)-a(2), the first 3 terms", "# a(0)-a(11), the first 12 terms"},
      {"# A106486 (b-file synthesized from sequence entry)", ""},
      {"# Terms 0..2 from A. Author", "# Terms 0..2 from A. Author"},
      {"# Each of [0..2] is a sum over k = 0..2", "# Each of [0..2] is a sum over k = 0..2"},
      {"# Rows 0..2, for bases up to 3", "# Rows 0..2, for bases up to 3"}};
  for (const auto& [before, after] : lines) {
    shell.write("b.txt", before + "\n0 0\n1 1\n2 1\n");
    EXPECT_EQ(shell.out("for n in 5 11; do cgtseq bfile edges ..$n -o b.txt --extend; done; "
                        "sed -n '/source:/q;p' b.txt"),
              after.empty() ? "" : after + '\n');
  }
}

TEST(Extend, TakesAFileOfCommentsAndACommentWithNoTerm) {
  const Shell shell;
  shell.write("b.txt", "# Mine\r\n\r\n");
  EXPECT_EQ(
      shell.out("for c in One One Two; do cgtseq bfile edges 2 -o b.txt --extend --comment $c; "
                "done; grep -v source: b.txt"),
      "# Mine\n# One\n# Two\n0 0\n1 1\n");
  shell.write("b.txt", "# A106487 is not meant\n");
  EXPECT_THAT(
      shell.out("cgtseq bfile 'A106486(n)+1' 3 -o f.txt --extend; cgtseq verify f.txt 2>&1; true"),
      HasSubstr("cannot tell which sequence"));
}

TEST(Extend, SaysHowFarTheFileGoesWhenTheDiskIsFull) {
  const Shell shell;
  const Result result = shell.run(
      "cgtseq bfile edges ..1100 -o b.txt 2>/dev/null; ulimit -f 7; cgtseq bfile edges ..1109 -o "
      "b.txt --extend");
  EXPECT_EQ(result.exit, 2);
  EXPECT_THAT(
      result.err,
      HasSubstr(
          "b.txt has the terms up to n = 1100; the later ones are kept in b.txt.rest.partial"));
  EXPECT_EQ(shell.out("cat b.txt b.txt.rest.partial | head -n 1102"),
            shell.out("cgtseq bfile edges ..1101"));
}

}  // namespace
}  // namespace cgtseq::test
