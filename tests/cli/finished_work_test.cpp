// Whatever a command has finished is printed or kept, however the command ends.
#include <gmock/gmock.h>

#include "support/shell.hpp"

namespace cgtseq::test {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

class FinishedWork : public ::testing::Test, protected Shell {
 protected:
  void expect_kept(const std::string& command, const std::string& printed,
                   const std::string& said) {
    const Result result = run("cgtseq " + command);
    EXPECT_EQ(result.exit, 2) << command;
    EXPECT_EQ(result.out, printed) << command;
    EXPECT_THAT(result.err, HasSubstr(said)) << command;
  }
};

// The three formulas go by blocks of words, by a recurrence, and into the budget.
TEST_F(FinishedWork, ThreadsPrintTheTermsBeforeAFailure) {
  for (const std::string formula :
       {"n+0/(3-n)", "a(n)=if(n,a(n-1)+1,0)+0/(3-n)", "sum(k=1,if(n<3,n,10^12),1)"}) {
    for (const std::string range : {" 0..3", " 0..1e6 --threads 3", ""}) {
      const std::string terms = "terms '" + formula + "'" + range;
      const std::string done = "the terms up to n = 2 are done";
      expect_kept(terms, "0, 1, 2\n", done);
      expect_kept(terms + " --format lines", "0\n1\n2\n", done);
      expect_kept(terms + " --format json", "[\"0\",\"1\",\"2\"]\n", done);
      expect_kept(terms + " --format oeis", "%S 0,1,2\n%O 0,3\n%K nonn\n", done);
    }
    expect_kept("bfile '" + formula + "' 0..9", "0 0\n1 1\n2 2\n", "up to n = 2");
    expect_kept("plot '" + formula + "' 0..9", out("cgtseq plot '" + formula + "' 0..2"),
                "the picture has the terms up to n = 2");
  }
  expect_kept("check '1+0/(70-n)' 5..99", "", "there is no counterexample in 5..69");
  expect_kept("plot --grid '0/(7-n)'", out("cgtseq plot --grid '0/(7-n)' 5"), "up to n = 6");
  const Result far = run("cgtseq bfile 'n+0/(300000-n)' 0..1e6 --threads 3 | tail -n 1");
  EXPECT_EQ(far.out, "299999 299999\n");
}

TEST_F(FinishedWork, AFailedBfileIsKeptBesideTheOldOne) {
  write("f", "old\n");
  for (const std::string kept : {"f.partial", "f.partial2"}) {
    expect_kept(
        "bfile 'n+0/(3-n)' 0..9 -o f --comment 'n = 0..9'", "",
        "they are kept in " + kept + "; to go on from there, give -o " + kept + " --extend");
    EXPECT_EQ(out("cat f; grep -v source: " + kept), "old\n# n = 0..2\n0 0\n1 1\n2 2\n");
  }
  expect_kept("bfile 'n+0/(3-n)' -o g", "", "kept in g.partial");
  EXPECT_EQ(out("cgtseq bfile n ..3 -o g.partial --extend; tail -n +2 g.partial"),
            "0 0\n1 1\n2 2\n3 3\n");
}

TEST_F(FinishedWork, ASignalKeepsTheTermsOfABfile) {
  for (const std::string signal : {"INT", "TERM", "XCPU", "USR1", "ALRM"}) {
    const Result result = run(R"(set -m; ulimit -c 0; rm -f f.partial; echo old >f
      cgtseq bfile 'sum(k=1,1000,k*n%7)' 0..1e9 -o f --threads 1 &
      until find . -name '.cgtseq-*' -size +0 | grep -q .; do kill -0 $! || exit; sleep 0.01; done
      kill -)" + signal + " $!; wait $!");
    EXPECT_GT(result.exit, 128);
    EXPECT_THAT(result.err, HasSubstr("kept in f.partial")) << signal;
    EXPECT_EQ(out("cat f; ls -A"), "old\ndata\nf\nf.partial\n");
    EXPECT_THAT(out("cgtseq verify f.partial --sequence 'sum(k=1,1000,k*n%7)'"),
                HasSubstr("terms match"));
  }
}

TEST_F(FinishedWork, AListKeepsItsAnswers) {
  for (const std::string command :
       {"value 1 '*'", "decode 9 5", "hackenbush B GG", "thermograph 1 +-1",
        "value 1 '*' --format svg", "decode 9 --format svg", "hackenbush B --format svg",
        "eval edges 5 6", "encode 1"}) {
    const std::string answers = out("cgtseq " + command);
    expect_kept(command + " '{'", answers, "'{'");
    expect_kept(command + " '{' -o f", "", "the finished results are kept in f.partial");
    EXPECT_EQ(out("test ! -e f && cat f.partial && rm f.partial"), answers) << command;
  }
}

// A Nim heap has its winning move at once, and the long heap of Kayles has too many to go through.
TEST_F(FinishedWork, TheMovesThatAreFoundAreGiven) {
  const std::string command = "value 'heap(nim,100)+heap(kayles,10^9)' --moves";
  const std::string found =
      "outcome: N\nThe first player wins by moving to heap(nim,1) + heap(0.77,1000000000)  \\\\ in "
      "part 1, take 99\n";
  expect_kept(command, found, "too many moves");
  expect_kept(command + " --format json", "", found);
  EXPECT_THAT(run("cgtseq " + command + " --explain").out, StartsWith("value:         *101\n"));
  EXPECT_THAT(run("cgtseq " + command + " --explain --format json").err,
              StartsWith("value:         *101\n"));
  expect_kept("hackenbush $(printf 'B%.0s' {1..1001}) --moves", "",
              "value: 1001; Left starts: wins");
}

}  // namespace
}  // namespace cgtseq::test
