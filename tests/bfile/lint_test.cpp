#include "cgtseq/bfile/check/lint.hpp"

#include <gmock/gmock.h>

#include <map>
#include <sstream>

#include "cgtseq/bfile.hpp"
#include "support/bfiles.hpp"

namespace cgtseq::test {
namespace {

using ::testing::HasSubstr;

struct Linted {
  LintResult result;
  std::string strict;
};

Linted linted(const std::string& text) {
  TextSource source(text);
  std::string strict;
  LintResult result = lint(source, [&](std::string_view lines) { strict += lines; });
  return {std::move(result), strict};
}

TEST(Lint, PassesTheStrictFormOfAnySequence) {
  const std::string text = "# A\n-2 5\n-1 -70\n0 0\n1 123456789012345678901234567890\n";
  EXPECT_EQ(messages_of(linted(text).result.report), "f: n = -2..1: 4 terms, in the strict form\n");
  EXPECT_EQ(linted(text).strict, text);
}

TEST(Lint, QuotesTheLinesThatItsFindingsName) {
  for (const std::string end : {"\n", "\r\n", "\r"}) {
    const std::string text = plain_bfile("edges", 0, 200'000, "{0} {1}" + end) + "200000 <x>" + end;
    std::vector<Finding> findings = linted(text).result.report.findings;
    findings.push_back({.line = 10});
    findings.push_back({.line = 900'000});
    std::istringstream file(text);
    const std::map<std::uint64_t, std::string> lines = quote_lines(file, findings);
    EXPECT_EQ(lines.at(10), "9 3");
    EXPECT_EQ(lines.at(200'001), "200000 <x>");
    EXPECT_FALSE(lines.contains(900'000));
  }
}

TEST(Lint, NamesEachDepartureAndFixesIt) {
  const std::vector<std::array<std::string, 3>> cases{
      {"1 5\r\n", "CRLF", ""},
      {"1 5\r", "CR line end", ""},
      {"1 5", "no line end", ""},
      {"\xEF\xBB\xBF"
       "1 5\n",
       "byte-order mark", ""},
      {"1\t5\n", "tabs", ""},
      {"1 5 \n", "extra spaces", ""},
      {" \n1 5\n", "blank line", ""},
      {"1 5 # why\n", "comment after", "# why\n"},
      {"1;5\n", "separator", ""},
      {"\"1\" \"5\"\n", "quoted", ""},
      {"n a(n)\n1 5\n", "heading", "# n a(n)\n"},
      {"1: 5\n", "colon", ""},
      {"1 \\\n5\n", "backslash", ""},
      {"01 +5\n", "leading zero", ""},
      {"# é\n1 5\n", "ASCII", "# \\xC3\\xA9\n"},
      {"# n = 1..9\n1 5\n", "stale", "# n = 1..9\n"}};
  for (const auto& [text, message, comment] : cases) {
    const auto [result, strict] = linted(text);
    EXPECT_EQ(result.report.status, Status::differs) << message;
    EXPECT_THAT(messages_of(result.report), HasSubstr(message));
    EXPECT_EQ(strict, comment + "1 5\n");
  }
  EXPECT_EQ(linted("1 −5\n").strict, "1 -5\n");
  EXPECT_THAT(messages_of(linted("1 " + std::string(999, '7') + '\n').result.report),
              HasSubstr("1000 characters"));
}

TEST(Lint, ReportsEachKindOnceOverALongFile) {
  const auto [result, strict] = linted(plain_bfile("negation", 0, 30'000, "{0}\t{1}\r\n"));
  EXPECT_THAT(messages_of(result.report),
              ::testing::MatchesRegex("f:1: CRLF[^\n]*30000 lines.\nf:1: tabs[^\n]*30000 lines.\n"
                                      "f: n = 0..29999: 30000 terms, 2 departures[^\n]*\n"));
  EXPECT_TRUE(strict == plain_bfile("negation", 0, 30'000));
}

TEST(Lint, NeverRenumbers) {
  const LintResult result = linted(replaced(plain_bfile("edges", 0, 200), "\n64 3", "")).result;
  EXPECT_FALSE(result.fixable);
  EXPECT_THAT(messages_of(result.report), HasSubstr("f:65: expected index 64, found 65"));
}

TEST(Lint, CountsEveryFaultInTheIndices) {
  std::string text;
  for (int n = 0; n <= 40; n += 2) {
    text += std::to_string(n) + " 1\n";
  }
  EXPECT_THAT(messages_of(linted(text).result.report),
              HasSubstr("f: 15 more faults in the indices, not shown\n"
                        "f: n = 0..40: 21 terms, 20 departures"));
}

TEST(Lint, LetsIndicesDescendThroughout) {
  EXPECT_EQ(messages_of(linted("2 3\n1 1\n0 4\n-1 1\n").result.report),
            "f: n = 2..-1: 4 terms, in the strict form\n");
  EXPECT_THAT(messages_of(linted("2 3\n1 1\n-1 4\n").result.report),
              HasSubstr("f:3: expected index 0, found -1: an index is missing"));
  for (const std::string& turning :
       {"101 0\n" + plain_bfile("edges", 100, 50), plain_bfile("edges", 100, 50) + "148 0\n"}) {
    EXPECT_FALSE(linted(turning).result.fixable);
  }
}

TEST(Lint, CallsAHeaderStaleOnlyIfItStatesThisFilesRange) {
  const auto status_under = [](const std::string& header) {
    return linted(header + '\n' + plain_bfile("edges", 0, 10'001)).result.report.status;
  };
  for (const char* header :
       {"# Rows n = 0..2 of triangle, flattened", "# n = 0..10,000", "# n = 0..10^4", "# n=0..1e4",
        "# Antidiagonals n = 1..140, flattened", "# Checked against an older table for n = 0..50",
        "# n = 0..50 are from the entry", "# Terms n = 0..50\n# n = 0..10000", "# min = 0..5"}) {
    EXPECT_EQ(status_under(header), Status::passed) << header;
  }
  for (const char* header :
       {"# n = 0..1,000", "# A106486: table of n, a(n) for n=1..10000.",
        "# The author, Table of n, a(n) for n = 0..50 (terms 0..9 from the entry)"}) {
    EXPECT_EQ(status_under(header), Status::differs) << header;
  }
}

TEST(Lint, SaysWhatFixingLeaves) {
  const std::string text = "n = 1..9\n# " + std::string(300, '\xE9') + "\n1,5\n";
  const std::vector<Finding> remaining = linted(text).result.remaining;
  ASSERT_EQ(remaining.size(), 2);
  EXPECT_THAT(located("f", remaining[0]), HasSubstr("f:2: line over the 1000"));
  EXPECT_THAT(located("f", remaining[1]), HasSubstr("f:1: stale header"));
  EXPECT_TRUE(linted("n a(n)\r\n1,5").result.remaining.empty());
}

TEST(Lint, JoinsWrappedTermsAcrossChunks) {
  std::string wrapped;
  std::string whole;
  for (int n = 0; n < 3000; ++n) {
    const std::string piece(68, static_cast<char>('1' + (n % 9)));
    wrapped += fmt::format("{0} {1}\\\r\n{1}\\\r\n{1}\\\r\n7\r\n", n, piece);
    whole += fmt::format("{0} {1}{1}{1}7\n", n, piece);
  }
  const auto [result, strict] = linted(wrapped + "3001 1\n");
  EXPECT_TRUE(strict == whole + "3001 1\n");
  EXPECT_THAT(messages_of(result.report), HasSubstr("f:12001: expected index 3000"));
  EXPECT_EQ(linted("# a comment \\\n1 5\n").strict, "# a comment \\\n1 5\n");
  for (const char* broken : {"1 5\\\n", "1 5\\\n\n6\n", "1 5\\\n2 7\n"}) {
    EXPECT_EQ(linted(broken).result.report.status, Status::unusable) << broken;
  }
}

}  // namespace
}  // namespace cgtseq::test
