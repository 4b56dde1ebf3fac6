// Another program drives one cgtseq, line by line.
#include <gmock/gmock.h>

#include "support/files.hpp"
#include "support/shell.hpp"

namespace cgtseq::test {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::StartsWith;

TEST(KeepGoing, ReportsEachBadItemAndDoesTheRest) {
  const Shell shell;
  const Result result =
      shell.run(R"(printf '3\nx\n512\n' | cgtseq eval edges - @none 1 --keep-going)");
  EXPECT_EQ(result.exit, 2);
  EXPECT_EQ(result.out, "2\n3\n1\n");
  EXPECT_THAT(split(result.err, '\n'),
              ElementsAre(HasSubstr("input:2: column 1"), HasSubstr("none: cannot open")));
  for (const char* command : {"eval edges", "value", "encode", "decode"}) {
    const Result json =
        shell.run(std::string("cgtseq ") + command + " 1 '?' 2 --keep-going --format json");
    EXPECT_EQ(json.exit, 2);
    EXPECT_THAT(split(json.out, '\n'),
                ElementsAre(StartsWith("{"), StartsWith("{\"error\":"), StartsWith("{")));
  }
  EXPECT_EQ(shell.out("cgtseq value 1 2 --keep-going"), "1\n2\n");
}

TEST(KeepGoing, KeepsAFileIfNothingWasDoneAndStopsAtAFailedWrite) {
  const Shell shell;
  EXPECT_EQ(shell.out("echo old >f; cgtseq hackenbush '?' --keep-going -o f; cat f"), "old\n");
  EXPECT_EQ(shell.out("cgtseq hackenbush '?' B --format value --keep-going -o f; cat f"), "1\n");
  shell.expect_refusal("seq 1000000 | cgtseq eval edges - --keep-going >/dev/full", "cannot write");
}

TEST(Compare, AnswersEachPairBeforeTheNextIsWritten) {
  const Shell shell;
  EXPECT_EQ(shell.out(R"(
    coproc cgtseq compare - --keep-going --format json
    for pair in '^\n*' '?\n1' '1\n?' '1; 2' '2\n1'; do
      printf "$pair\n" >&"${COPROC[1]}"
      read -r -t 20 answer <&"${COPROC[0]}" && echo "${answer:2:10}"
    done)"),
            "order\":\"||\nerror\":\"st\nerror\":\"st\norder\":\"<\"\norder\":\">\"\n");
  const Result odd = shell.run("seq 3 | cgtseq compare -");
  EXPECT_EQ(odd.out, "<\n");
  EXPECT_THAT(odd.err, HasSubstr("no partner"));
}

TEST(LongLists, AreAnsweredAsTheirLinesWouldBeOneByOne) {
  const Shell shell;
  const std::string list =
      R"({ seq 0 30000; printf '007\n\n9\r\n9999999999999999999\n99999999999999999999\n5'; })";
  EXPECT_TRUE(shell.out(list + " | cgtseq eval leaves -") ==
              shell.out(list + " | cgtseq eval 'leaves(n)+0' -"));
  EXPECT_NE(shell.run("{ seq 900; echo x; } | cgtseq eval edges -").err.find("input:901:"),
            std::string::npos);
}

}  // namespace
}  // namespace cgtseq::test
