#include <gmock/gmock.h>

#include "cgtseq/api/sequence_access.hpp"
#include "cgtseq/bfile/check/verify.hpp"
#include "cgtseq/sequence/cursor.hpp"
#include "support/bfiles.hpp"

namespace cgtseq::test {
namespace {

using ::testing::HasSubstr;
using namespace std::string_literals;

std::vector<Report> entries_verified(const std::string& text, const Definition* chosen = nullptr) {
  TextSource source(text);
  return verify(source, {chosen, "A106486"});
}

void expect_entry_verdict(const std::string& text, Status status, const std::string& message) {
  const Report report = entries_verified(text).front();
  EXPECT_EQ(report.status, status) << text;
  EXPECT_THAT(messages_of(report), HasSubstr(message)) << text;
}

TEST(Entry, IsReadInEachForm) {
  const std::string entry = R"({"number": 106487, "data": "1,1,1,2", "offset": "0,4"})";
  for (const std::string& text :
       {"%I A106487\n%S A106487 1,1,\r\n%T A106487 1,\n%U A106487 2\n%N x\n%O A106487 0,4\n"s,
        "%S A106487 1,1,\n1,2\n%O A106487 0,4"s, "%SA106487 1,1\n,1,\n%TA106487 2\n%O 0"s,
        "%S A106487 1,1,1,2\n%N Leaves\n%e 1, 2, 3\n%F Since\na(0) = 1.\n%O 0,4"s,
        "[" + entry + "]", R"({"results": [)" + entry + "]}", "# The OEIS\nA106487 ,1,1,1,2,\n"s}) {
    expect_entry_verdict(text, Status::passed, "A106487, n = 0..3: 4 terms match");
  }
  expect_entry_verdict("A125991 ,0,8,\n", Status::passed, "n = 1..2: 2 terms match");
}

TEST(Entry, HasEachOfItsTermsChecked) {
  for (const char* second : {"%T 1,7", "1,7", "%TA106486 1,7"}) {
    expect_entry_verdict("%S 0,1,\n"s + second + "\n%O 0\n", Status::differs,
                         "f:2: A106486(3) is 2, the file has 7");
  }
  expect_entry_verdict("A106486 ,0,1,1,7,\n", Status::differs, "f:1: A106486(3) is 2");
}

TEST(Entry, NamesALineThatMayHoldTerms) {
  for (const char* text : {"%S 0,1\n1,7\n%O 0", "%S 0,1,\n%t 1,7\n%O 0", "%S 0,1,\nT 1,7\n%O 0",
                           "%S A106486 0,1\n%T A106487 1", "%I\n%T 0,1\n%O 0", "%S 0,1\n%O 0 1 7",
                           "A106486 ,0,1,\n1,7,", "%S 0,1,\n#U A106486 1,7\n%O 0"}) {
    expect_entry_verdict(text, Status::unusable, "f:2: ");
  }
  expect_entry_verdict("%S 0,1\n%O 0\n2 7\n", Status::unusable, "f:3: '2 7' may hold terms");
  expect_entry_verdict("%S 0,1\n", Status::unusable, "%O");
  expect_entry_verdict(R"([{"number": 106486}])", Status::unusable,
                       "not the JSON of an OEIS entry");
  expect_entry_verdict(R"({"results": null})", Status::unusable, "no terms");
}

TEST(Entry, HasItsSecondOffsetChecked) {
  expect_entry_verdict("%S 0,1,1\n%O 0,1", Status::differs, "is 1, but should be 4");
  expect_entry_verdict("%S A236677 1,0\n%O 0,9", Status::differs, "is 9, but should be 1");
  expect_entry_verdict("%S A126011 0,1,2,3\n%O 0,7", Status::differs,
                       "f:2: the offset's second number is 7, but should be 3");
  expect_entry_verdict(R"({"number": 126011, "data": "0,1,2,3", "offset": "0,4"})", Status::differs,
                       "should be 3");
  expect_entry_verdict("%S A125999 1,1,0\n%O 0,2", Status::differs, "should be 1");
  for (const char* text :
       {"%S A126011 0,1,2,3\n%O 0,3", "%S 0,1,1\n%O 0,4", "%S A236677 1,0\n%O 0,1"}) {
    expect_entry_verdict(text, Status::passed, "terms match");
  }
}

TEST(Entry, ThatEndsInACommaIsTruncated) {
  const std::string text =
      "Search: id:a106486\nShowing 1-2 of 2\n%S A106486 0,1,\n%O 0\n%S A106487 1\n%O 0\n";
  ASSERT_EQ(entries_verified(text).size(), 2);
  const Report report = entries_verified(text, &definition_of(Sequence("edges"))).at(0);
  EXPECT_EQ(report.status, Status::differs);
  EXPECT_THAT(messages_of(report), HasSubstr("f:3: the terms end in a comma: probably truncated"));
  EXPECT_THAT(report.notes.at(0).text, HasSubstr("1 other sequence"));
}

TEST(Entry, WithOneByteDamagedMatchesOnlyIfAllItsTermsAreChecked) {
  for (const std::string right :
       {"%I A106486\n%S A106486 0,1,1,\n%T A106486 2,2,3,\n%U A106486 3,4\n%N A106486 Edges.\n"
        "%O A106486 0,4\n",
        "%S 0,1,1,\n2,2,3,\n%T 3,4\n%O 0,4\n", "A106486 ,0,1,1,2,2,3,3,4,\n",
        R"({"number": 106486, "data": "0,1,1,2,2,3,3,4", "offset": "0,4"})"}) {
    const auto expect_no_false_match = [](const std::string& text) {
      const std::vector<Report> reports = entries_verified(text);
      if (std::ranges::count(reports, Status::passed, &Report::status) == std::ssize(reports)) {
        // Only losing the last digit leaves a shorter list that is right.
        const bool is_shorter = text.find("3,4") == std::string::npos;
        EXPECT_EQ(reports.size(), 1) << text;
        EXPECT_TRUE(reports[0].terms == 8 || (is_shorter && reports[0].terms == 7)) << text;
      }
    };
    ASSERT_EQ(entries_verified(right).front().status, Status::passed);
    for (std::size_t at = 0; at < right.size(); ++at) {
      expect_no_false_match(std::string(right).erase(at, 1));
      for (const char byte : std::string_view("07- \n,%#xNSTO\x80")) {
        expect_no_false_match(std::string(right).replace(at, 1, 1, byte));
        expect_no_false_match(std::string(right).insert(at, 1, byte));
      }
    }
  }
}

}  // namespace
}  // namespace cgtseq::test
