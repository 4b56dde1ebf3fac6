#include <fmt/format.h>
#include <gmock/gmock.h>

#include <sstream>

#include "cgtseq/bfile.hpp"
#include "support/random.hpp"
#include "support/shell.hpp"

namespace cgtseq::test {
namespace {

using ::testing::HasSubstr;

Report diff_of(const std::string& a, const std::string& b) {
  std::istringstream first(a);
  std::istringstream second(b);
  return diff(first, second);
}

std::string lines(int first, int last, const char* between = " ", const char* end = "\n") {
  std::string text;
  for (std::int64_t n = first; n <= last; ++n) {
    text += fmt::format("{}{}{}{}", n, between, (n * n % 1009) - 500, end);
  }
  return text;
}

bool has(const Report& report, Cause cause) {
  return std::ranges::count(report.findings, cause, &Finding::cause) != 0;
}

TEST(Diff, ComparesTheSharedRangeInAnyLooseForm) {
  const Report report = diff_of(lines(-5, 90'000), "n,a(n)\r\n" + lines(7, 99'999, ",", "\r\n"));
  EXPECT_EQ(report.status, Status::passed);
  EXPECT_EQ(report.first + ".." + report.last, "7..90000");
  EXPECT_EQ(report.terms, 89'994);
  EXPECT_EQ(diff_of(lines(0, 9), lines(10, 19)).status, Status::unusable);
  EXPECT_EQ(diff_of("%S A000045 0,1,1,2\n%O A000045 0,4\n", "2 1\n3 2\n4 3\n").terms, 2);
  EXPECT_EQ(diff_of(R"([{"number":45,"data":"0,1,1,2","offset":"0,4"}])", "3 3\n").wrong_terms, 1);
}

TEST(Diff, NamesWhatIsWrong) {
  EXPECT_TRUE(
      has(diff_of("1 2\n2 3\n3 5\n4 7\n5 11\n", "0 2\n1 3\n2 5\n3 7\n4 11\n"), Cause::shifted));
  const std::string gap = lines(0, 50'000) + lines(50'002, 90'000);
  EXPECT_TRUE(has(diff_of(gap, gap), Cause::wrong_index));
  EXPECT_THAT(diff_of("1 10\n2 200\n", "1 10\n2 20").findings.back().text, HasSubstr("truncated"));
}

// Equal stretches are passed over without being judged line by line.
TEST(Diff, NeverPassesALongFileWithADamagedLine) {
  Random random;
  const std::string right = lines(0, 40'000);
  for (int round = 0; round < rounds(60); ++round) {
    std::string damaged = right;
    const std::size_t at = 100 + random.below(right.size() - 200);
    damaged[at] = right[at] == '7' ? 'x' : random.pick(std::string("7x"));
    EXPECT_NE(diff_of(right, damaged).status, Status::passed) << at;
    if (damaged[at] == 'x') {
      EXPECT_NE(diff_of(damaged, damaged).status, Status::passed) << at;
    }
  }
}

TEST(Renumbering, NumbersAColumnADataLineOrABfile) {
  const Shell shell;
  for (const std::string text : {"5\n-7\n9\n", "5, -7, 9", "[5,-7,9]\r\n",
                                 "\xEF\xBB\xBF"
                                 "8 5\n9 -7\n10 9\n"}) {
    shell.write("in", text);
    EXPECT_EQ(shell.out("cgtseq lint in --fix --offset -1 -o out >/dev/null && cat out"),
              "-1 5\n0 -7\n1 9\n");
  }
  shell.write("in", "1 5\n3 7\n");
  EXPECT_NE(shell.run("cgtseq lint in --fix --offset 0 -o gap || test -e gap").exit, 0);
}

TEST(Terms, AreTheSameInEachLayout) {
  const Shell shell;
  for (const std::string asked : {"edges 0..300000", "'edges(n)-n' 0..300000", "negation 200..9000",
                                  "'n^3-2^62' 2^21-9999..2^21+9999"}) {
    const std::string expected = shell.out("cgtseq bfile " + asked + " | cut -d ' ' -f 2");
    const std::string terms = "cgtseq terms " + asked;
    EXPECT_TRUE(shell.out(terms + " --format lines") == expected) << asked;
    EXPECT_TRUE(shell.out(terms + " | sed 's/, /\\n/g'") == expected) << asked;
    EXPECT_TRUE(shell.out(terms + R"( --format json | sed 's/^\["//; s/"]$//; s/", *"/\n/g')") ==
                expected)
        << asked;
  }
}

TEST(Terms, MakeADraftEntryThatVerifies) {
  const Shell shell;
  EXPECT_EQ(shell.out("cgtseq terms '1-n' 5 --format oeis"), "%S 1,0,-1,-2,-3\n%O 0,4\n%K sign\n");
  EXPECT_THAT(shell.out("cgtseq terms leaves --format oeis | cgtseq verify - --sequence leaves"),
              HasSubstr("terms match"));
}

}  // namespace
}  // namespace cgtseq::test
