// Long work keeps what it has finished, says how far it got, and stays within one budget.
#include <gmock/gmock.h>

#include "support/files.hpp"
#include "support/shell.hpp"

namespace cgtseq::test {
namespace {

using ::testing::ContainsRegex;
using ::testing::HasSubstr;
using ::testing::StartsWith;

// The command would run for hours, and has done its first terms long before the signal.
Result interrupted(const std::string& command, const std::string& signal = "INT") {
  return Shell().run("printf '5\\n6\\n58\\n' | timeout --preserve-status -s " + signal +
                     " 1.5 cgtseq " + command + " --budget none");
}

TEST(Interruption, KeepsTheAnswersThatAreFinished) {
  const Result items = interrupted("eval A316632 - --keep-going");
  EXPECT_EQ(items.exit, 130);
  EXPECT_EQ(items.out, "3\n3\n");
  EXPECT_EQ(items.err, "cgtseq: interrupted: 2 items answered\n");
  const Result lines = interrupted("terms A316632 1..58 --format lines", "TERM");
  EXPECT_EQ(lines.exit, 143);
  EXPECT_THAT(lines.out, StartsWith("2\n1\n1\n0\n3\n3\n"));
  EXPECT_THAT(lines.err,
              HasSubstr("up to n = " + std::to_string(split(lines.out, '\n').size()) + " are"));
}

TEST(Interruption, LeavesWholeLines) {
  const Result bfile = interrupted("bfile A316632 1..58");
  EXPECT_THAT(bfile.out, StartsWith("1 2\n2 1\n3 1\n"));
  EXPECT_THAT(read_file(project_path("data/generated/b316632.txt")), StartsWith(bfile.out));
  EXPECT_EQ(interrupted("bfile 'where(n<3)'").out, "1 0\n2 1\n3 2\n");
  EXPECT_EQ(interrupted("terms 'where(n<3)' --format json").out, "[\"0\",\"1\",\"2\"]\n");
  EXPECT_THAT(interrupted("bfile A316632 1..58 -o f").err, HasSubstr("f is left as it was"));
}

TEST(Interruption, SaysHowFarTheWorkGot) {
  EXPECT_THAT(interrupted("check 'edges(n)>=0' 5..1e18").err,
              ContainsRegex("no counterexample in 5[.][.][0-9]+\n"));
  EXPECT_THAT(interrupted("heap 0.007 --up-to 1e8").err,
              ContainsRegex("heaps of 0.007 up to [0-9]+ are done"));
  EXPECT_THAT(interrupted("eval 'where(n<0)' 1").err, ContainsRegex("had reached n = [0-9]+"));
}

TEST(Interruption, SaysWhatHasBeenVerified) {
  const Result result = Shell().run(
      "printf '0 0\\n1 5\\n2 2\\n' | timeout --preserve-status -s INT 1 cgtseq verify - "
      "--sequence 'first(k=0,n<2)+n' --budget none");
  EXPECT_THAT(result.err, HasSubstr("up to n = 1 are checked, and the first fault is on line 2"));
}

TEST(OneBudget, AdvisesOnlyWhatWouldHelp) {
  const Shell shell;
  using ::testing::Not;
  EXPECT_THAT(shell.run("cgtseq value 'domineering(6,7)' --memory 12M").err,
              Not(HasSubstr("--budget")));
  EXPECT_THAT(shell.run("cgtseq eval 'sum(k=1,n,k)' 1e12").err, Not(HasSubstr("--memory")));
  EXPECT_THAT(shell.run("cgtseq value '3+-1'").err, HasSubstr("--cgsuite"));
  EXPECT_THAT(shell.run("cgtseq eval 'left_wins(cram(2,2)+3+-1)' 0").err,
              Not(HasSubstr("--cgsuite")));
}

TEST(CappedMemory, CountsLargePositions) {
  const Shell shell;
  for (const std::string question :
       {"'chomp(10000,10000) + *' --format outcome", "'chomp(10000,10000)'",
        "'col(complete(4096))'", "'nodekayles(complete(4096))' --moves"}) {
    shell.expect_refusal(
        "/usr/bin/time -q -f %M -o peak cgtseq value " + question + " --memory 40M", "40 MB");
    EXPECT_LT(std::stol(shell.out("cat peak")), 40'000'000 / 1024) << question;
  }
}

// These would take many minutes if the moves in a large graph were not counted as steps.
TEST(Long, LargeGraphsAreAnsweredOrRefusedWithinTheBudget) {
  const Shell shell;
  shell.expect_refusal("timeout 100 cgtseq value 'snort(complete(4096))'", "300 million steps");
  shell.expect_refusal("timeout 100 cgtseq value 'snort(grid(63,63))'", "300 million steps");
  EXPECT_EQ(shell.out("timeout 100 cgtseq value 'nodekayles(complete(4096))' --moves | wc -l"),
            "4097\n");
}

TEST(Long, AMatchGoesOnPastTheBudget) {
  const Result result =
      Shell().run("printf '1\\nhint\\nquit\\n' | cgtseq play 'domineering(10,10)'");
  EXPECT_THAT(result.out,
              ContainsRegex("Right moves to domineering[^ ]* This move is not known to be best"));
  EXPECT_THAT(result.out,
              ContainsRegex("Hint: try move [0-9]+. This move is not known to be best"));
  EXPECT_EQ(result.err, "cgtseq: the game was given up\n");
}

TEST(OneBudget, LiftsStepsAndSetsMemoryApart) {
  const Shell shell;
  shell.expect_refusal("cgtseq value 'domineering(6,6)' --memory 12M --budget none",
                       "budget of 12 MB; --memory 8G gives more");
  shell.expect_refusal("cgtseq eval 'sum(k=1,n,k)' 1e12", "--budget none lifts the limit on steps");
  shell.expect_refusal("cgtseq heap grundy 1e9 --budget none",
                       "400 MB, and needs at least 2065 MB");
  shell.expect_refusal("cgtseq heap wythoff 9000 15000 --memory 9G", "needs at least 379 million");
  shell.expect_refusal("cgtseq heap grundy 3e9 --memory 1.5GiB",
                       "1610 MB, and needs at least 6065");
  for (const char* size : {"8", "G", "1e9", "8X", "-1G", "99999999999999999999G"}) {
    shell.expect_refusal(std::string("cgtseq value 0 --memory=") + size, "such as 500M or 8G");
  }
  shell.expect_refusal("cgtseq value 0 --budget all", "takes none, or");
}

TEST(OneBudget, IsSharedByAllTheTablesOfACall) {
  const Shell shell;
  const std::string one = "subtract([10^7],1500000)";
  const std::string three = one + "+subtract([10^7+1],1500000)+subtract([10^7+2],1500000)";
  for (const std::string command : {"eval n '", "value '"}) {
    EXPECT_EQ(shell.out("cgtseq " + command + one + "' --memory 30M"), "0\n");
    shell.expect_refusal("cgtseq " + command + three + "' --memory 30M", "budget of 30 MB");
    EXPECT_EQ(shell.out("cgtseq " + command + three + "' --memory 60M"), "0\n");
  }
  shell.expect_refusal("cgtseq eval A019307 18 --memory 10M --budget none", "budget of 10 MB");
  EXPECT_EQ(shell.out("cgtseq terms A126000 1..3000 --memory 10M"),
            shell.out("cgtseq terms A126000 1..3000"));
}

// A thread that has gone ahead would scan for a sixth record for ever.
TEST(OneBudgetThreads, CancelsWorkThatIsNoLongerNeeded) {
  EXPECT_EQ(Shell().run("cgtseq check 'records(n%5)<4' 1..100 --budget none --threads 2").out,
            "false at n = 5: records(n%5) is 4, and the constant is 4\n");
}

TEST(OneBudget, LeavesOutIncentivesThatAreSlow) {
  const Result result =
      Shell().run("cgtseq value 'clobber(oxoxoxoxoxoxoxoxoxoxoxoxox)' --format json");
  EXPECT_THAT(result.out, HasSubstr(R"("left_incentives":null)"));
  EXPECT_THAT(result.err, HasSubstr("give --budget 1"));
}

TEST(Long, ADefaultBfileEndsWhereTheBudgetDoes) {
  const Shell shell;
  const Result result = shell.run("cgtseq bfile 'record_places(A002188(n))' -o f; wc -l <f");
  EXPECT_EQ(result.out, "68\n");
  EXPECT_THAT(result.err, ::testing::AllOf(HasSubstr("stops at n = 68"), HasSubstr("--budget")));
}

TEST(Long, EachPeriodThatTheManualListsIsProvedUnasked) {
  const Shell shell;
  EXPECT_THAT(shell.out("cgtseq heap 0.376"), HasSubstr("4, proved"));
  EXPECT_THAT(shell.out("cgtseq heap 0.354"), HasSubstr("1180, proved"));
}

TEST(CappedMemory, IsThatOfAWholeCall) {
  const Shell shell;
  shell.expect_refusal(
      "/usr/bin/time -q -f %M -o peak cgtseq eval "
      "'subtract([2*10^8],n)+subtract([2*10^8+1],n)+subtract([2*10^8+2],n)' 15e7",
      "400 MB");
  EXPECT_LT(std::stol(shell.out("cat peak")), 400'000'000 / 1024);
  shell.expect_refusal("ulimit -v 500000; cgtseq eval edges '3^(2*10^9)'", "the system refuses");
}

}  // namespace
}  // namespace cgtseq::test
