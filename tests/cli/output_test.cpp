// Nothing is lost, whatever stops a write.
#include <gmock/gmock.h>

#include "support/shell.hpp"

namespace cgtseq::test {
namespace {

class Output : public ::testing::Test, protected Shell {
 protected:
  Output() { write("kept", "old\n"); }
  void expect_untouched() { EXPECT_EQ(out("cat kept; ls -A"), "old\ndata\nkept\n"); }
};

TEST_F(Output, ARefusalKeepsTheOldFile) {
  expect_refusal("cgtseq bfile A126009 0..1474 -o kept", "beyond reach");
  EXPECT_EQ(run("printf '0 0\\n2 1\\n' | cgtseq lint - --fix -o kept").exit, 1);
  expect_untouched();
}

TEST_F(Output, AFailedWriteIsAnError) {
  expect_refusal("ulimit -f 100; cgtseq bfile edges 0..1e6 -o kept", "cannot write kept");
  expect_refusal("cgtseq terms edges >/dev/full", "No space left");
  expect_refusal("cgtseq bfile edges -o absent/b.txt", "cannot write");
  expect_untouched();
}

TEST_F(Output, ASignalLeavesNoHalfMendedFile) {
  EXPECT_GT(run(R"(cgtseq bfile edges 1e12 | cgtseq lint - --fix -o kept &
    until compgen -G '.cgtseq-*' >/dev/null; do kill -0 $! || exit; sleep 0.01; done
    kill -USR1 $!; wait $!)")
                .exit,
            128);
  expect_untouched();
}

TEST_F(Output, EveryCommandTakesTheSharedOptions) {
  write("b106486.txt", "0 0\n");
  for (const std::string command :
       {"list edges", "terms edges", "eval edges 9", "bfile edges 3", "verify b106486.txt",
        "diff b106486.txt b106486.txt", "check 1 0..9", "identify 1,2,5,18,66", "plot edges 9",
        "decode 9", "encode 1", "value 1", "compare 1 2", "thermograph 1", "hackenbush B",
        "play BR <<<1", "heap nim 3 5", "manual", "completion"}) {
    EXPECT_EQ(
        out("cgtseq " + command +
            " --threads 1 --budget 2 --memory 1G --time --keep-going --cgsuite -o f && cat f"),
        out("cgtseq " + command))
        << command;
  }
  EXPECT_EQ(run("cgtseq lint b106486.txt --threads 1 --budget 2 --memory 1G").exit, 0);
  expect_refusal("cgtseq verify kept -o kept", "the command reads it");
  EXPECT_EQ(run("cgtseq value '{' --keep-going --format json -o kept").exit, 2);
  EXPECT_EQ(out("cat kept; cgtseq eval edges 9 -o f.json; cat f.json"), "old\n{\"term\":\"3\"}\n");
}

TEST_F(Output, IsOnTheDiskBeforeItTakesTheName) {
  if (run("strace -o /dev/null true").exit != 0) {
    GTEST_SKIP() << "needs strace";
  }
  EXPECT_EQ(out("ASAN_OPTIONS=detect_leaks=0 strace -o calls cgtseq bfile edges 3 -o kept; "
                "grep -oE '^(fsync|rename)' calls"),
            "fsync\nrename\nfsync\n");
}

TEST_F(Output, KeepsTheOwnerAndGroup) {
  if (run("chown 1234:5678 kept").exit != 0) {
    GTEST_SKIP() << "needs the right to give a file away";
  }
  EXPECT_EQ(out("cgtseq bfile edges 1 -o kept; stat -c %u:%g kept"), "1234:5678\n");
}

TEST_F(Output, GetsNothingThatIsMeantForAClosedStream) {
  EXPECT_EQ(out("cgtseq bfile A126011 -o b 2>&-; cmp b data/generated/b126011.txt"), "");
  EXPECT_EQ(out("echo 1,5 >f; cgtseq lint f --fix -o kept <&- >&- 2>&-; cat kept"), "old\n");
  expect_refusal("cgtseq terms edges >&-", "cannot write standard output");
}

TEST_F(Output, GoesOnFromWhereADescriptorStands) {
  for (const char* sending :
       {"/dev/fd/3 3>>log", "/dev/stderr --time 2>>log >/dev/null", "/dev/stdout >>log",
        "link 3>>log", "/proc/self/fd/3 3>>log", "/proc/$$/fd/4"}) {
    EXPECT_EQ(out(std::string("echo keep >log; ln -sf /dev/fd/3 link; exec 4>>log; ") +
                  "cgtseq bfile A065401 -o " + sending + "; cat log"),
              "keep\n0 1\n1 4\n2 22\n3 1474\n")
        << sending;
  }
  expect_refusal("cgtseq bfile edges -o /dev/stdin <kept", "cannot write");
  expect_refusal("cgtseq bfile A126009 0..1474 -o /dev/stderr", "beyond reach");
  EXPECT_EQ(out("cat kept"), "old\n");
}

TEST_F(Output, OfLintIsTheWholeFixedFileOrNothing) {
  for (const std::string target : {"/dev/stdout", "-", "/dev/fd/3 3>&1"}) {
    const Result fixed = run("echo 1,5 | cgtseq lint - --fix -o " + target);
    EXPECT_EQ(fixed.out, "1 5\n");
    EXPECT_THAT(fixed.err, ::testing::HasSubstr("1 departure"));
    EXPECT_EQ(run("(cgtseq bfile edges 1e5; echo 0 0) | cgtseq lint - --fix -o " + target).out, "");
  }
}

TEST_F(Output, WaitsOnANonBlockingPipe) {
  // Given no output file, dd sets the flag on the pipe that it shares with the next command.
  EXPECT_EQ(out("(dd oflag=nonblock </dev/null 2>/dev/null; cgtseq bfile edges 1e5) | "
                "(dd iflag=nonblock count=0 2>/dev/null; sleep 0.2; cgtseq lint -)"),
            "standard input: n = 0..99999: 100000 terms, in the strict form\n");
  EXPECT_EQ(
      out("(sleep 0.2; echo 7) | (dd iflag=nonblock count=0 2>/dev/null; cgtseq eval edges -)"),
      "4\n");
}

TEST_F(Output, TakesItsFormatFromItsName) {
  EXPECT_EQ(out("cgtseq decode 9 -o t.SVG; cgtseq hackenbush B -o h.gv; cgtseq decode 9 -o t.json; "
                "cgtseq decode 9 -o t.out; cgtseq decode 9 -o u.svg --format braces; "
                "head -qc 2 t.SVG h.gv t.json t.out u.svg; rm [thu].*"),
            "<sgr{\"9\n{{");
  expect_refusal("cgtseq plot edges -o p.png", "end the name in .svg");
  expect_refusal("cgtseq decode 9 -o t.pdf", "no pdf file");
  expect_refusal("cgtseq bfile edges -o b.txt.gz", "no gz file");
  expect_untouched();
}

TEST_F(Output, HeadEndsItQuietly) {
  const Result result = run("cgtseq bfile edges 0..1e15 | head -n 1");
  EXPECT_EQ(result.out + result.err, "0 0\n");
}

TEST_F(Output, ReplacesThroughALinkAndKeepsTheMode) {
  EXPECT_EQ(out("chmod 640 kept; ln -s kept link; cgtseq bfile edges 1 -o link; cat kept; stat -c "
                "%a kept"),
            "0 0\n640\n");
}

TEST_F(Output, LintFixesInPlace) {
  EXPECT_EQ(out("printf '1,5\\r\\n' >b; cgtseq lint b --fix -o b >/dev/null; cat b"), "1 5\n");
}

TEST_F(Output, ProgressShowsOnlyOnATerminal) {
  if (!has("script")) {
    GTEST_SKIP() << "needs script, of util-linux";
  }
  // The input stays open until the bar has had time to show.
  const std::string slow =
      "(for i in 1 2 3; do head -c 600000 /dev/zero; sleep 0.6; done) | cgtseq eval edges --raw -";
  write("slow", slow);
  EXPECT_THAT(out("script -qec 'bash slow' /dev/null"), ::testing::HasSubstr("a second"));
  EXPECT_EQ(run(slow).err, "");
}

}  // namespace
}  // namespace cgtseq::test
