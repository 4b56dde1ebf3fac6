#include <gmock/gmock.h>

#include "support/shell.hpp"

namespace cgtseq::test {
namespace {

using ::testing::HasSubstr;

// This waits until the file has 2000 lines, or the last job has ended.
const std::string wait_for_lines =
    "until [ \"$(cat s 2>/dev/null | wc -l)\" -gt 2000 ] || ! kill -0 $!; do sleep 0.02; done; ";

TEST(State, SurvivesAKillAndKeepsASecondRunOut) {
  const Shell shell;
  const Result killed =
      shell.run("cgtseq value 'cram(5,8)' --threads 1 --state s & " + wait_for_lines +
                "kill -STOP $!; cgtseq value 0 --state s; kill -9 $!; wait $!");
  EXPECT_EQ(killed.exit, 137);
  EXPECT_THAT(killed.err, HasSubstr("s is locked by another run"));
  EXPECT_EQ(shell.out("cp s before; cgtseq value 'cram(5,8)' --state s; cmp -n $(wc -c <before) s "
                      "before; ls s*"),
            "*\ns\n");
}

TEST(State, WaitsForARunThatIsEnding) {
  EXPECT_EQ(Shell().out("{ flock 9; sleep 0.3 & } 9>s; cgtseq value 'cram(2,3)' --state s"), "*\n");
}

TEST(State, ServesTheTermsOfABfile) {
  const Shell shell;
  const std::string extend =
      "cgtseq bfile 'nim_value(cram(3,n+1))' 13 -o terms.txt --extend --state s";
  EXPECT_EQ(shell.run(extend + " --threads 1 & " + wait_for_lines + "kill -9 $!; wait $!").exit,
            137);
  EXPECT_EQ(shell.out(extend + "; grep -v '^#' terms.txt | cut -d ' ' -f 2 | xargs"),
            "1 1 0 1 1 4 1 3 1 2 0 1 2\n");
}

TEST(State, OpensAsAnEditorSavesIt) {
  const Shell shell;
  const std::string search = "cgtseq value 'cram(4,9)' --threads 1 --state ";
  const Result resumed =
      shell.run(search + R"(s; printf '\xef\xbb\xbf' >t; sed 's/$/ \r/' s | head -c -2 >>t; )" +
                "cp t before; " + search + "t; cmp t before");
  EXPECT_EQ(resumed.exit, 0);
  EXPECT_EQ(resumed.out + resumed.err, "*\n*\n");
  const Result damaged =
      shell.run("sed -i '1s/state/stale/; $s/is \\*1/is *2/' s; " + search + "s");
  EXPECT_EQ(damaged.out, "*\n");
  EXPECT_THAT(damaged.err, HasSubstr("s: 1 damaged line passed over"));
}

TEST(State, LeavesOtherFilesAlone) {
  const Shell shell;
  shell.write("terms", "0 0\n1 1\n");
  shell.write("later", "# cgtseq state, version 2\n");
  shell.expect_refusal("cgtseq value 0 --state terms", "terms is not a state file");
  shell.expect_refusal("cgtseq value 0 --state later", "version 2, which needs a later cgtseq");
  shell.expect_refusal("cgtseq value 0 --state /dev/null", "must be a regular file");
  shell.expect_refusal("cgtseq value 0 --state missing/s", "cannot write missing/s");
  shell.expect_refusal("cgtseq value 0 --state s -o s", "s is not written");
  shell.expect_refusal("cgtseq bfile edges --state s -o s", "s is locked");
  EXPECT_EQ(shell.out("cat terms later s"),
            "0 0\n1 1\n# cgtseq state, version 2\n# cgtseq state, version 1\n");
}

TEST(State, AFullDiskStopsTheSearchAndLosesNothing) {
  const Shell shell;
  shell.expect_refusal("ulimit -f 20; cgtseq value 'cram(4,9)' --state s", "cannot write s");
  EXPECT_EQ(shell.out("cgtseq value 'cram(4,9)' --state s"), "*\n");
}

class Mpi : public ::testing::Test {
 protected:
  void SetUp() override {
    if (!shell.has("cgtseq-mpi") || !shell.has("mpirun")) {
      GTEST_SKIP() << "cgtseq-mpi needs Open MPI";
    }
  }

  // The processes stay on this machine. Open MPI does not free all that it holds at exit.
  static std::string on(int processes, const std::string& command) {
    return "ASAN_OPTIONS=detect_leaks=0 mpirun --allow-run-as-root --oversubscribe --quiet --mca "
           "btl self,vader "
           "--mca oob_tcp_if_include lo -n " +
           std::to_string(processes) + " cgtseq-mpi " + command;
  }

  Shell shell;
};

TEST_F(Mpi, PrintsEachAnswerOnce) {
  const std::string command =
      "value 'cram(4,9) + *' 'domineering(6,8)' 'clobber(xoxox/oxoxo/xoxox/oxoxo)' --format "
      "outcome";
  for (const int processes : {1, 3}) {
    EXPECT_EQ(shell.out(on(processes, command)), "P\nR\nN\n");
  }
  const Result timed =
      shell.run(on(2, "value 'cram(4,9)' --threads 1 --time -o found") + " && cat found");
  EXPECT_EQ(timed.out, "*\n");
  EXPECT_THAT(timed.err,
              ::testing::ContainsRegex("the job took [1-9][0-9]+ steps, and sent [1-9][0-9]{4}"));
  const Result refused = shell.run(on(2, "value 'cram(4,9'"));
  EXPECT_EQ(refused.exit, 2);
  EXPECT_EQ(refused.err, shell.run("cgtseq value 'cram(4,9'").err);
}

TEST_F(Mpi, ExtendsABfile) {
  const std::string extend = "bfile 'nim_value(cram(3,n+1))' -o terms.txt --extend --state s ";
  EXPECT_EQ(
      shell.out("mkdir tmp; export TMPDIR=$PWD/tmp; cgtseq " + extend + "8; " +
                on(2, extend + "12") +
                "; grep -v '^#' terms.txt | cut -d ' ' -f 2 | xargs; find tmp -name 'cgtseq-*'"),
      "1 1 0 1 1 4 1 3 1 2 0 1\n");
}

TEST_F(Mpi, GoesOnAfterAProcessIsKilled) {
  const std::string command = "value 'cram(5,8)' --threads 1 --state s";
  const Result killed =
      shell.run(on(3, command) + " & " + wait_for_lines + "pkill -9 --newest --parent $!; wait $!");
  EXPECT_NE(killed.exit, 0);
  EXPECT_EQ(killed.out, "");
  EXPECT_EQ(
      shell.out("flock s cp s before; " + on(2, command) + "; cmp -n $(wc -c <before) s before"),
      "*\n");
}

}  // namespace
}  // namespace cgtseq::test
