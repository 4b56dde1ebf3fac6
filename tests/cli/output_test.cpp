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

TEST_F(Output, CtrlCLeavesNoPartialFile) {
  const Result result = run(R"(set -m
    cgtseq bfile A126011 0..20000000 -o kept --threads 1 & 
    until compgen -G '.cgtseq-*' >/dev/null; do kill -0 $! || exit; sleep 0.01; done
    kill -INT $!; wait $!)");
  EXPECT_EQ(result.exit, 130);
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
