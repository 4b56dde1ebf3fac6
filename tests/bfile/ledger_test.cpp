// A pass accounts for every line.
#include <gmock/gmock.h>

#include <fstream>
#include <regex>

#include "cgtseq/api/sequence_access.hpp"
#include "cgtseq/bfile/check/lint.hpp"
#include "cgtseq/bfile/check/verify.hpp"
#include "cgtseq/context.hpp"
#include "cgtseq/sequence/cursor.hpp"
#include "support/bfiles.hpp"
#include "support/files.hpp"
#include "support/shell.hpp"

namespace cgtseq::test {
namespace {

using ::testing::HasSubstr;

Report verified_as(const std::string& text, std::string_view name = "edges") {
  TextSource source(text);
  return verify(source, {&definition_of(Sequence(name)), ""}).front();
}

LintResult lint_result(const std::string& text) {
  TextSource source(text);
  return lint(source, [](std::string_view) {});
}

TEST(Ledger, RefusesALineThatMayHoldATerm) {
  for (const std::string line :
       {"a(0)=99",      "a(0) = 0",    "\u200B0 99",       "\uFEFF\uFEFF0 99",
        "? 0 99",       ",99",         "\"\";\"99\"",      "x 99",
        "#N/A,99",      "#DIV/0!\t99", "? 5 99 # by hand", "O 99",
        "n=0 a=99",     "gp > 0 99",   "%1 = 0 99",        "(0, 99)",
        "[0, 1, 1]",    "edges(0)=99", "A106486(0) = 99",  "A106486: 0, 1, 1",
        "term 0 is 99", "n a(n)0 99",  "Sheet10 99",       "Table for n = 0..1000 99",
        "\xFF 99"}) {
    const Report report = verified_as(line + "\n1 1\n2 1\n");
    EXPECT_EQ(report.status, Status::unusable) << line;
    EXPECT_EQ(report.findings.back().line, 1) << line;
    EXPECT_FALSE(lint_result(line + "\n2 1\n3 2\n").fixable) << line;
    // With no sequence, terms that start at 1 may start at the offset.
    EXPECT_EQ(lint_result(line + "\n1 1\n2 1\n").fixable, line == "term 0 is 99") << line;
  }
  EXPECT_EQ(verified_as("NaN,99\n1,1\n").status, Status::unusable);
  EXPECT_THAT(messages_of(verified_as("\u200B0 0\n")), HasSubstr(R"('\xE2\x80\x8B0 0')"));
}

TEST(Ledger, PassesAnyTitleInSilenceIfTheTermsStartAtTheOffset) {
  for (const std::string title :
       {"n a(n)", "A106486", "b106486.txt", "Table of n, a(n) for n = 0..1", "n = 0..1",
        "A106486: edges, for n from 0 to 100", "Computed on May 21 2005", "Dec 20, 2013", "Sheet1",
        "\"V1\",\"V2\"", "Exported 2026-01-05 10:30", "Made with PARI/GP 2.15.2",
        "The first 100 terms", "Edges in base 2", "Число рёбер, версия 2", "-----"}) {
    const Report report = verified_as(title + "\n0 0\n1 1\n");
    EXPECT_EQ(report.status, Status::passed) << title;
    EXPECT_TRUE(report.notes.empty()) << title;
    EXPECT_TRUE(lint_result(title + "\n1 1\n").fixable) << title;
  }
  for (const std::string title :
       {"n a(n)", "b106486.txt", "Sheet1", "Table of n, a(n) for n = 1..1"}) {
    EXPECT_EQ(verified_as(title + "\n1 1\n").status, Status::passed) << title;
  }
}

// A reading that knows none of the product's rules. No title of the forms below has a digit.
std::vector<std::string> numbers_outside_comments(const std::string& text) {
  static const std::regex comment("#[^\r\n]*");
  static const std::regex number("(-?)0*([0-9]+)");
  const std::string bare = std::regex_replace(text, comment, "");
  std::vector<std::string> numbers;
  for (std::sregex_iterator at(bare.begin(), bare.end(), number), end; at != end; ++at) {
    numbers.push_back(at->str(2) == "0" ? "0" : at->str(1) + at->str(2));
  }
  return numbers;
}

class Damage : public ::testing::TestWithParam<std::pair<const char*, const char*>> {
 protected:
  // A match must have checked all the numbers that are there, and they must be a stretch of the
  // right ones. Other numbers may stand only above the term at the offset.
  void expect_no_false_match(const std::string& text) {
    const Report report = verified_as(text, "swap-sides");
    if (report.status != Status::passed) {
      return;
    }
    ++matches;
    std::vector<std::string> found = numbers_outside_comments(text);
    if (report.first == "0" && found.size() > 2 * report.terms) {
      found.erase(found.begin(), found.end() - static_cast<std::ptrdiff_t>(2 * report.terms));
    }
    ASSERT_EQ(found.size(), 2 * report.terms) << ::testing::PrintToString(text);
    ASSERT_EQ(found, numbers_outside_comments(
                         plain_bfile("swap-sides", parse_integer(report.first), report.terms)))
        << ::testing::PrintToString(text);
  }

  const std::string right = GetParam().first + plain_bfile("swap-sides", 0, 13, GetParam().second);
  int matches = 0;
};

TEST_P(Damage, OfOneByteNeverGivesAFalseMatch) {
  ASSERT_EQ(verified_as(right, "swap-sides").terms, 13);
  using namespace std::string_view_literals;
  for (std::size_t at = 0; at < right.size() && !HasFailure(); ++at) {
    expect_no_false_match(std::string(right).erase(at, 1));
    for (const char byte : "07-+ \t\r\n,;:\"#\\xO?.\0\x80\xE9\xFF"sv) {
      expect_no_false_match(std::string(right).replace(at, 1, 1, byte));
      expect_no_false_match(std::string(right).insert(at, 1, byte));
    }
  }
  EXPECT_GT(matches, 0);
}

TEST_P(Damage, OfOneLineNeverGivesAFalseMatch) {
  for (std::size_t at = 0; at < right.size() && !HasFailure();) {
    const std::size_t end = std::min(right.find_first_of("\r\n", at), right.size() - 1) + 1;
    const std::string line = right.substr(at, end - at);
    for (const std::string& other :
         {std::string(), line + line, "? " + line, "see " + line, "\u200B" + line,
          std::string("a(0)=9\n"), std::string("x\n")}) {
      expect_no_false_match(right.substr(0, at) + other + right.substr(end));
    }
    at = end;
  }
  EXPECT_GT(matches, 0);
}

INSTANTIATE_TEST_SUITE_P(EachLooseForm, Damage,
                         ::testing::Values(std::pair("", "{0} {1}\n"), std::pair("", "{0} {1}\r\n"),
                                           std::pair("", "{0} {1}\r"),
                                           std::pair("\uFEFF", "{0}\t{1}\n"),
                                           std::pair("", "  {0}  {1} \n\n"),
                                           std::pair("n,a(n)\r\n", "{0},{1}\r\n"),
                                           std::pair("\"index\";\"value\"\n", "\"{0}\";\"{1}\";\n"),
                                           std::pair("Table of terms\n", "{0}: {1}\n"),
                                           std::pair("# header\n", "{0} {1} # note\n")));

TEST(Ledger, SaysThatAFileChangedWhileItWasRead) {
  const Shell shell;
  const std::string path = split(shell.out("echo $PWD/b106486.txt"), '\n').front();
  const std::string whole = plain_bfile("edges", 0, 100'000);
  for (const std::string& after :
       {std::string(), whole + "100000 9\n", std::string(1 << 20, '?')}) {
    for (const bool lints : {false, true}) {
      std::ofstream(path) << whole;
      FileSource source(path);
      bool changed = false;
      const auto change = [&](const Progress&) {
        if (!std::exchange(changed, true)) {
          std::ofstream(path) << after;
        }
      };
      const Request request({.threads = 1, .on_progress = change});
      const Report report =
          lints ? lint(source, {}).report : verify(source, {nullptr, "A106486"}).front();
      EXPECT_EQ(report.status, Status::unusable);
      EXPECT_EQ(located("f", report.findings.back()), "f: the file changed while it was read");
    }
  }
}

}  // namespace
}  // namespace cgtseq::test
