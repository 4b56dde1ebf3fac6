// The spellings, formats and exit codes that scripts depend on.
#include <gmock/gmock.h>

#include "support/shell.hpp"

namespace cgtseq::test {
namespace {

using ::testing::HasSubstr;

class Commands : public ::testing::Test, protected Shell {};

TEST_F(Commands, Terms) {
  EXPECT_EQ(out("cgtseq terms a106486 4"), "0, 1, 1, 2\n");
  EXPECT_EQ(out("cgtseq terms 125991 ..2 --format lines"), "0\n8\n");
  EXPECT_EQ(out("cgtseq terms negation 1..2 --format json"), "[\"2\",\"1\"]\n");
  EXPECT_EQ(out("cgtseq terms edges | tr -d '\\n' | wc -c"), "260\n");
  EXPECT_EQ(out("cgtseq list | wc -l"), "285\n");
  EXPECT_EQ(out("cgtseq list --family trees | wc -l"), "40\n");
}

TEST_F(Commands, EvalReadsArgumentsLinesFilesAndBytes) {
  write("wrapped",
        "\xEF\xBB\xBF"
        "5\\\r\n12\r\n");
  write("bytes", std::string("\0\2\0", 3));
  EXPECT_EQ(out("printf '1\\r\\n\\n0x3' | cgtseq eval edges 7 - @wrapped"), "4\n1\n2\n3\n");
  EXPECT_EQ(out("cgtseq eval edges --raw bytes; cgtseq eval swap-sides --raw - <bytes"),
            "3\n256\n");
  EXPECT_EQ(out("(dd bs=1 count=1 of=/dev/null; cgtseq eval edges --raw -) <bytes"), "1\n");
  const std::string from_file = out("seq 200000 >long; cgtseq eval edges --raw long");
  EXPECT_EQ(out("cat long | cgtseq eval edges --raw -"), from_file);
  EXPECT_EQ(out("head -c 100 /dev/zero | cgtseq eval leaves --raw -"), "1\n");
  EXPECT_EQ(out("cgtseq eval negation 256 --as hex"), "0x20000000000000000\n");
}

TEST_F(Commands, BfileSaysWhatItWroteAndWhereItStopped) {
  const Result written = run("cgtseq bfile edges -o b.txt --comment one --comment $'two\\n3'");
  EXPECT_THAT(written.err, HasSubstr("Table of n, a(n) for n = 0..10000"));
  EXPECT_EQ(written.out + out("head -n 4 b.txt"), "# one\n# two\n# 3\n0 0\n");
  const Result stopped = run("cgtseq bfile A065401");
  EXPECT_EQ(stopped.exit, 0);
  EXPECT_THAT(stopped.err, HasSubstr("stops at n = 3"));
  EXPECT_THAT(run("cgtseq bfile edges 0..2e6 >/dev/null").err, HasSubstr("10 MB"));
  EXPECT_THAT(run("cgtseq bfile A126011 4708..4708").err, HasSubstr("at most 1000"));
}

TEST_F(Commands, TheGravestExitCodeWins) {
  write("B106486 (1).TXT", "0 0\n");
  write("b106487.txt", "0 2\n");
  EXPECT_EQ(run("cgtseq verify B*").exit, 0);
  EXPECT_EQ(run("cgtseq verify b106487.txt B*").exit, 1);
  EXPECT_EQ(run("cgtseq verify absent b106487.txt B*").exit, 2);
  EXPECT_EQ(run("cgtseq verify - --sequence leaves <B*").exit, 1);
  EXPECT_EQ(run("printf '0\\t0\\n' | cgtseq lint - B*").exit, 1);
}

TEST_F(Commands, JsonKeys) {
  EXPECT_EQ(out("cgtseq decode 9 --format json"),
            R"({"code":"9","braces":"{{|}|{{|}|}}","edges":"3","leaves":"2","height":2,)"
            R"("negation":"18","value":"1/2"})"
            "\n");
  EXPECT_EQ(
      out("cgtseq value '*50+{1|0}' --format json"),
      R"({"value":"{1*50|*50}","code":null,"outcome":"L","birthday":"52","left_stop":"1",)"
      R"("right_stop":"0","mean":"1/2","temperature":"1/2","atomic_weight":null,"uptimal":null,)"
      R"("left_incentives":["{1|0}"],"right_incentives":["{1|0}"],)"
      R"("left_starts":"win","right_starts":"loss"})"
      "\n");
  EXPECT_EQ(out("cgtseq hackenbush BR --format json"),
            R"({"value":"1/2","outcome":"L","left_move":1,"right_move":null,"parts":["1/2"]})"
            "\n");
  write("\"b106486\".txt", "0 0\n");
  EXPECT_EQ(
      out("cgtseq verify *.txt --format json"),
      R"({"file":"\"b106486\".txt","status":"ok","sequence":"A106486","first":"0","last":"0",)"
      R"("terms":1,"wrong_terms":0,"messages":[{"line":null,)"
      R"("text":"A106486, n = 0..0: 1 term matches"}]})"
      "\n");
}

TEST_F(Commands, AnExplanationSaysWhyThePartsValueIsLeftOut) {
  const std::string shown =
      out("cgtseq value --explain 'hackenbush(BRGBRGBRGBRGBRGBRGBRGBRGBRGBRGBRGBRG) + 1' 2>&1");
  EXPECT_THAT(shown, HasSubstr("has the value (too large to show)\nPart 1 has the value 1\n"));
  EXPECT_THAT(shown, HasSubstr("the value of a part is left out: "));
}

TEST_F(Commands, HackenbushNamesTheWinnerOfAValueTooLongToPrint) {
  const std::string command = "cgtseq hackenbush BRGBRGBRGBRGBRGBRGBRGBRGBRGBRGBRGBRG";
  EXPECT_THAT(out(command), HasSubstr("value: (too large to show)\nLeft starts: Left wins"));
  expect_refusal(command + " --format value", "too long to print");
}

TEST_F(Commands, GamesMayBeginWithAMinusSign) {
  EXPECT_EQ(out("cgtseq value -1/2 -^ -v -{1\\|0}"), "-1/2\nv\n^\n{0|-1}\n");
  EXPECT_EQ(out("for g in -1 0 1 '*'; do cgtseq compare \"$g\" 0; done"), "<\n=\n>\n||\n");
}

TEST_F(Commands, OptionsMeanWhatTheySay) {
  EXPECT_EQ(out("cgtseq bfile edges 1 --comment '--by hand' --comment= --comment [1,2]"),
            "# --by hand\n#\n# [1,2]\n0 0\n");
  EXPECT_EQ(out("cgtseq value -- --1 -\\*"), "1\n*\n");
  EXPECT_EQ(out("cgtseq decode 2^2^100 --depth 010"), out("cgtseq decode 2^2^100 --depth=10"));
  expect_refusal("cgtseq bfile edges --output= 3", "empty");
  expect_refusal("cgtseq bfile edges -o '' 3", "empty");
  expect_refusal("cgtseq bfile edges -o --threads 3", "not '--threads'");
  expect_refusal("cgtseq terms edges --format xml", "data, lines, json");
  expect_refusal("cgtseq terms edges --forma lines", "did you mean --format?");
  expect_refusal("cgtseq terms edges --format", "--format needs a value");
  expect_refusal("cgtseq terms edges --as hex --as dec", "--as is given twice");
  expect_refusal("cgtseq terms edges 0 9", "'9' was not expected");
  expect_refusal("cgtseq bfile", "SEQ is required");
  expect_refusal("cgtseq terms", "either SEQ or --file");
  expect_refusal("echo 1,5 >f; cgtseq lint f --fix=false -o f", "--fix takes no value");
  expect_refusal("cgtseq lint f -o f", "-o goes with --fix");
  EXPECT_EQ(out("cat f; ls"), "1,5\ndata\nf\n");
}

TEST_F(Commands, NotesAndWarningsGoToStandardError) {
  const Result result = run("cgtseq bfile born-by --time");
  EXPECT_EQ(result.out, "0 1\n1 4\n2 22\n3 1474\n");
  EXPECT_THAT(result.err, ::testing::AllOf(HasSubstr("stops at n = 3"), HasSubstr("took")));
}

TEST_F(Commands, BadInputGetsOneLine) {
  write("empty", "");
  expect_refusal("cgtseq term edges", "did you mean terms?");
  expect_refusal("cgtseq terms edgs", "did you mean edges?");
  expect_refusal("cgtseq terms edges --fromat json", "did you mean --format?");
  expect_refusal("cgtseq terms edges 5..1", "reversed");
  expect_refusal("cgtseq eval edges -5", "negative");
  expect_refusal("cgtseq eval edges $'1\\n2x'", "column");
  expect_refusal("cgtseq eval edges @absent", "absent: cannot open");
  expect_refusal("cgtseq eval edges @empty", "empty");
  expect_refusal("cgtseq eval edges --raw empty", "empty");
  expect_refusal("cgtseq bfile edges 5 --threads 0", "--threads");
  expect_refusal("cgtseq verify empty", "empty");
  expect_refusal("mkdir folder; cgtseq verify folder", "no b-file");
  expect_refusal("cgtseq compare 1", "two games");
  expect_refusal("cgtseq hackenbush '0 a Y'", "unknown colour");
}

}  // namespace
}  // namespace cgtseq::test
