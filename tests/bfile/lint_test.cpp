#include "cgtseq/bfile/lint.hpp"

#include <gmock/gmock.h>

#include "cgtseq/bfile/like_lines.hpp"
#include "support/bfiles.hpp"
#include "support/random.hpp"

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
  LintResult result = lint(source, [&](std::string_view lines) { strict += lines; }, {});
  return {std::move(result), strict};
}

TEST(Lint, PassesTheStrictFormOfAnySequence) {
  const std::string text = "# A\n-2 5\n-1 -70\n0 0\n1 123456789012345678901234567890\n";
  EXPECT_EQ(messages_of(linted(text).result.report), "f: n = -2..1: 4 terms, in the strict form\n");
  EXPECT_EQ(linted(text).strict, text);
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

// Returns how many lines were taken as like another.
std::uint64_t expect_like_lines_parse_alike(std::string_view text) {
  std::uint64_t taken = 0;
  for (Line model; !text.empty();) {
    read_line(text, model);
    std::string_view again = text;
    mpz_class wanted_index(model.kind == Line::Kind::data ? model.index.text() : "0", 10);
    taken += take_like_lines(text, model, [&](std::string_view index, std::string_view value) {
      Line line;
      read_any_line(again, line);
      ++wanted_index;
      EXPECT_EQ(
          std::tuple(line.kind, line.looseness, line.index.text(), line.value.text(), index),
          std::tuple(Line::Kind::data, model.looseness, index, value, wanted_index.get_str()));
    });
    EXPECT_EQ(again.size(), text.size());
  }
  return taken;
}

TEST(LikeLines, AreWhatTheGeneralParserReads) {
  Random random;
  const std::vector<std::string> shapes{"{0} {1}\n", "{0}\t{1}\r\n", "\"{0}\";\"{1}\"\n",
                                        " {0}  {1} \n", "{0} {1}\r"};
  std::uint64_t taken = 0;
  for (int round = rounds(1000); round > 0 && !HasFailure(); --round) {
    const Integer first = (power(10, 2 + random.below(15)) * (1 + random.below(2))) - 20;
    std::string text =
        plain_bfile(random.one_in(2) ? "edges" : "swap-sides", first, 40, random.pick(shapes));
    for (std::uint64_t slips = random.below(4); slips > 0; --slips) {
      text[random.below(text.size())] = random.pick(std::string_view("019:-+ \t\r\n#"));
    }
    taken += expect_like_lines_parse_alike(text);
  }
  EXPECT_GT(taken, 10'000);
}

}  // namespace
}  // namespace cgtseq::test
