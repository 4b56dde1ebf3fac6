#include "cgtseq/bfile/check/verify.hpp"

#include <gmock/gmock.h>

#include "cgtseq/context.hpp"
#include "support/bfiles.hpp"
#include "support/files.hpp"
#include "support/random.hpp"

namespace cgtseq::test {
namespace {

using ::testing::HasSubstr;
using namespace std::string_literals;

Report verified(const std::string& text, unsigned threads = 1) {
  TextSource source(text);
  const Request request({.threads = threads});
  return verify(source, {nullptr, "A106486"}).front();
}

void expect_verdict(const std::string& text, Status status, const std::string& message) {
  const Report report = verified(text);
  EXPECT_EQ(report.status, status) << message;
  EXPECT_THAT(messages_of(report), HasSubstr(message));
}

std::string clean(std::string_view shape = "{0} {1}\n") {
  return plain_bfile("edges", 0, 101, shape);
}

TEST(Verify, LooseFormsPassAsTheCleanFileDoes) {
  const std::string whole = clean();
  for (const std::string& text :
       {whole, clean("{0} {1}\r\n"), clean("{0} {1}\r"), clean("  {0}\t \t{1} \n\n"),
        clean("{0},{1}\r\n"), clean("\"{0}\";\"{1}\";\n"), clean("{0} {1} # note\n"),
        clean("{0}: {1}\n"), replaced(whole, "\n", "\r\n"), whole.substr(0, whole.size() - 1),
        "\xEF\xBB\xBF" + whole, "Table of A106486\nn a(n)\n" + whole, "# n = 0..5\n" + whole}) {
    EXPECT_EQ(messages_of(verified(text)), "f: A106486, n = 0..100: 101 terms match\n") << text;
  }
  expect_verdict(plain_bfile("edges", power(10, 30), 2), Status::passed, "2 terms match");
}

TEST(Verify, ExplainsEachDifference) {
  const auto expect = [](const std::string& text, const std::string& message) {
    expect_verdict(text, Status::differs, message);
  };
  expect(replaced(clean(), "\n64 3", "\n64 4"),
         "f:65: A106486(64) is 3, the file has 4\nf: A106486, n = 0..100: 1 of 101 terms differ\n");
  expect(replaced(clean(), "\n64 3", "\n64 −3"), "is 3, the file has -3");
  expect("1 0\n2 1\n3 1\n4 2\n5 2\n6 3\n", "a shift of -1");
  expect(plain_bfile("leaves", 0, 101), "those of A106487");
  expect(replaced(clean(), "\n64 3", ""), "f:65: expected index 64, found 65");
  expect(replaced(clean(), "\n64 3", "\n64 3\n64 3"), "f:66: expected index 65, found 64");
  expect(clean() + clean(), "f:102: expected index 101, found 0: the indices start again");
  expect(plain_bfile("edges", 0, 63) + "63 1", "probably truncated");
  expect(plain_bfile("edges", 0, 63) + "6", "probably truncated");
  expect("-1 0\n" + clean(), "starts at its offset");
}

TEST(Verify, SaysWhyAFileIsUnusable) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {replaced(clean(), "\n64 3", "\n64 ?"), "f:65: '64 ?' looks like a placeholder"},
      {"5 1.6E60\n", "floating-point"},
      {"5 123\\\n456\n", "backslash"},
      {"0\n1\n1\n", "no index"},
      {"0, 1, 1, 2\n", "DATA line"},
      {"0 0 0\n", "more than two numbers"},
      {"0,0\n1,\n", "an index with no value"},
      {clean() + "end\n", "f:102:"},
      {"version https://git-lfs.github.com/spec/v1\n", "git lfs pull"},
      {"<!DOCTYPE html>\n<html>", "HTML"},
      {"", "empty"},
      {"# only this\n", "no terms"},
      {"\x1F\x8B\x08", "gunzip"},
      {"0\0 \0"s, "UTF-16"},
      {"0 0\n1 " + std::string(11'000'000, '1'), "f:2: the line is too long"}};
  for (const auto& [text, message] : cases) {
    expect_verdict(text, Status::unusable, message);
  }
}

TEST(Verify, TakesTheSequenceFromTheName) {
  EXPECT_EQ(sequence_in_name("a000001/B106486 (1).TXT"), "A106486");
  EXPECT_EQ(sequence_in_name("b1064860.txt"), "");
  const std::string path = project_path("data/oeis/bfiles/b106485.txt");
  EXPECT_EQ(verify(path, Sequence("negation")).front().status, Status::passed);
  EXPECT_EQ(verify(path, Sequence("edges")).front().status, Status::differs);
}

TEST(Verify, TakesTheSequenceFromTheHeader) {
  const auto sequence_under = [](const std::string& header) {
    const std::string text = header + "\n0 0\n";
    TextSource source(text);
    return verify(source, Identity()).front().sequence;
  };
  EXPECT_EQ(sequence_under("# A106486 (b-file synthesized from sequence entry)"), "A106486");
  EXPECT_EQ(sequence_under("# A106486, cf. A106487"), "A106486");
  EXPECT_EQ(sequence_under("Terms of a106486"), "A106486");
  EXPECT_EQ(sequence_under("# Cf. A106486 and A106487"), "");
}

// Past the first chunk, lines are compared in bulk. No changed digit may slip through.
TEST(VerifyThreads, FindEachChangedDigitInALongFile) {
  Random random;
  for (const char* shape : {"{0} {1}\n", "{0}\t{1}\r\n", "\"{0}\",\"{1}\"\n\n"}) {
    const std::string whole = plain_bfile("edges", 0, 101'000, shape);
    EXPECT_EQ(messages_of(verified(whole, 3)), "f: A106486, n = 0..100999: 101000 terms match\n");
    for (int round = rounds(8); round > 0; --round) {
      const std::size_t near = random.one_in(2) ? ((1 + random.below(3)) << 18) - random.below(12)
                                                : 100 + random.below(whole.size() - 200);
      const std::size_t at = whole.find_first_of("123456789", near);
      std::string text = whole;
      text[at] = text[at] == '1' ? '2' : '1';
      const Report report = verified(text, 3);
      ASSERT_EQ(report.status, Status::differs);
      EXPECT_EQ(report.findings[0].line, 1 + std::count(text.data(), &text[at], '\n'));
      EXPECT_EQ(messages_of(report), messages_of(verified(text, 1)));
    }
  }
}

TEST(Verify, FindsALineMissingBetweenChunks) {
  const std::string whole = plain_bfile("edges", 0, 90'000);
  for (std::size_t near = (2 << 18) - 30; near < (2 << 18) + 30; near += 8) {
    const std::size_t start = whole.find('\n', near);
    const std::string text = whole.substr(0, start) + whole.substr(whole.find('\n', start + 1));
    expect_verdict(text, Status::differs, "an index is missing");
  }
}

}  // namespace
}  // namespace cgtseq::test
