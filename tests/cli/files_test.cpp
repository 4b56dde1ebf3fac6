// No file is lost, and no term gets the wrong index.
#include <gmock/gmock.h>

#include "support/shell.hpp"

namespace cgtseq::test {
namespace {

using ::testing::HasSubstr;

class Files : public ::testing::Test, protected Shell {
 protected:
  void expect_difference(const std::string& script, const std::string& cause) {
    const Result result = run(script);
    EXPECT_EQ(result.exit, 1) << script;
    EXPECT_THAT(result.out, HasSubstr(cause)) << script;
  }
};

TEST_F(Files, ANameOfTheOeisGetsOnlyItsOwnTerms) {
  write("b106487.txt", "old\n");
  write("b106486.txt", "0 0\n");
  expect_refusal("cgtseq bfile edges 0..5 -o b106487.txt", "name it b106486.txt");
  expect_refusal("cgtseq bfile edges -o 'B106487 (1).TXT'", "named for A106487");
  expect_refusal("cgtseq bfile leaves 1..5 -o b106487.txt", "start at the offset, n = 0");
  expect_refusal("cgtseq bfile leaves --offset 1 -o b106487.txt", "start at the offset, n = 0");
  expect_refusal("cgtseq bfile 'leaves(n)+(n==9000)' -o b106487.txt", "A106487(9000) is");
  expect_refusal("cgtseq bfile n^2 5..9 -o b000290.txt", "start at the offset");
  expect_refusal("cgtseq lint b106486.txt --fix -o b106487.txt", "would hold A106486");
  expect_refusal("cgtseq lint b106486.txt --fix --offset 1 -o b106486.txt", "the offset, n = 0");
  expect_refusal("cgtseq plot leaves -o b106487.txt", "named as a b-file");
  EXPECT_EQ(out("cat b*; ls -A"), "0 0\nold\nb106486.txt\nb106487.txt\ndata\n");
  EXPECT_THAT(out("cgtseq bfile 'octal(0.16,n)' 1..99 -o b071430.txt && cgtseq verify b071430.txt "
                  "&& cgtseq bfile n^2 --offset 5 -o b999999.txt && cgtseq bfile n 5..9 -o part"),
              HasSubstr("99 terms match"));
}

TEST_F(Files, APictureNeverReplacesWhatItShows) {
  write("terms", "0 5\n1 7\n");
  write("edges", "BR\n");
  expect_refusal("cgtseq plot --file terms -o ./terms", "the command reads it");
  expect_refusal("cgtseq hackenbush @edges --format svg -o edges", "the command reads it");
  EXPECT_EQ(out("cat terms edges"), "0 5\n1 7\nBR\n");
}

TEST_F(Files, ADraftHasItsTrueOffsetAndKeywords) {
  expect_refusal("cgtseq terms edges 5..10 --format oeis", "ask for 0..10");
  const auto tail = [this](const std::string& sequence) {
    return out("cgtseq terms '" + sequence + "' --format oeis | grep -v '^%[STU]'");
  };
  EXPECT_EQ(tail("2*(n==100)"), "%O 0,101\n%K nonn\n");
  EXPECT_EQ(tail("-2*(n==123456)"), "%O 0,123457\n%K nonn\n");
  EXPECT_EQ(tail("n%2"), "%O 0,1\n%K nonn\n");
  EXPECT_THAT(tail("2*(n==10^12)"),
              HasSubstr("%O 0\n# The second number of the offset is not known"));
  EXPECT_EQ(tail("A004481"), "%O A004481 0,4\n%K A004481 nonn,tabl\n");
  EXPECT_EQ(tail("A125999"), "%O A125999 0,1\n%K A125999 nonn,tabl\n");
  EXPECT_THAT(out("cgtseq terms A137295 9 --format oeis"), HasSubstr("nonn,fini"));
  EXPECT_THAT(
      out("f='2*(n==10^12)'; cgtseq terms $f --format oeis | cgtseq verify - --sequence $f"),
      HasSubstr("terms match"));
}

TEST_F(Files, AFileThatEndsBeforeItsHeaderSaysIsTruncated) {
  const std::string make = "cgtseq bfile edges 50 --comment 'Table of n, a(n) for n = 0..";
  expect_difference(make + "100' >f; cgtseq verify f --sequence edges", "probably truncated");
  expect_difference("cgtseq bfile edges 200 | cgtseq diff f -", "probably truncated");
  EXPECT_THAT(out(make + "20' | cgtseq verify - --sequence edges"), HasSubstr("50 terms match"));
  expect_difference("printf '%%S A106486 1,1,2\\n%%O A106486 1,3\\n' | cgtseq verify -",
                    "the offset of A106486 is 0");
}

TEST_F(Files, AColumnWithAGapIsNotNumbered) {
  const std::string fix = "' | cgtseq lint - --fix --offset 1 -o -";
  for (const char* column : {"5\\n#N/A\\n7", "5\\n\\n7", "5\\n####\\n7", "NaN\\n7", "#REF!\\n7",
                             "\\n7", "?\\n7", "a(n)\\nnull\\n7", "value\\n\\n7", "n/a\\n7"}) {
    expect_refusal("printf '" + (column + fix), "may stand for a missing term");
  }
  expect_refusal("printf '1,024\\n2,048\\n" + fix, "digits in groups");
  expect_refusal("printf '1,234\\n2,468\\n" + fix, "digits in groups");
  expect_refusal("printf '1,024\\n2,048\\n' | cgtseq lint - --fix -o -", "digits in groups");
  for (const char* column : {"5\\n12\\n\\n", "Primes\\n\\na(n)\\n5\\n12", "# A106486\\n\\n5\\n12",
                             "5\\n# a note\\n12", "5\\n1\\\\\\n2\\n"}) {
    EXPECT_EQ(out("printf '" + (column + fix) + " | grep -v '^#'"), "1 5\n2 12\n") << column;
  }
}

TEST_F(Files, ColumnsThatAreHeadedInTheOtherOrderAreRefused) {
  for (const std::string heading : {"a(n),n", R"("Value";"Index")", "a(n)\tn"}) {
    write("x", heading + "\n1,0\n2,1\n");
    expect_refusal("cgtseq lint x --fix -o y", "puts the index second");
  }
  write("x", "Edges of the tree n\n0,0\n1,1\n");
  EXPECT_THAT(out("cgtseq verify x --sequence edges"), HasSubstr("2 terms match"));
}

TEST_F(Files, DiffRefusesALineThatMayBeALostTerm) {
  write("x", "Lost 99\n1,1\n2,1\n");
  expect_refusal("cgtseq bfile edges 5 >g; cgtseq diff x g",
                 "x:1: 'Lost 99' may be a damaged term");
  expect_refusal("printf 'NaN,99\\n1,1\\n' | cgtseq diff g -", "may be a damaged term");
  EXPECT_THAT(out("cgtseq bfile edges 1..5 | cgtseq diff x -"), HasSubstr("2 terms agree"));
  expect_refusal("echo 'A000040 ,2,3,5,' >s; printf '2 3\\n3 5\\n' | cgtseq diff s -", "no offset");
}

TEST_F(Files, Utf16IsReadAndReported) {
  static_cast<void>(out("cgtseq bfile edges 1e5 >plain"));
  for (const std::string mark :
       {"'\\xFF\\xFE'; iconv -t UTF-16LE", "'\\xFE\\xFF'; iconv -t UTF-16BE"}) {
    const std::string make = "{ printf " + mark + " plain; } ";
    EXPECT_THAT(out(make + ">b106486.txt; cgtseq verify b106486.txt"),
                HasSubstr("100000 terms match"));
    expect_difference(make + "| cgtseq lint -", "UTF-16");
    EXPECT_EQ(out(make + "| cgtseq lint - --fix -o - | cmp - plain"), "");
  }
  EXPECT_EQ(out("printf '7\\r\\n½\\r\\n' | iconv -t UTF-16 | cgtseq value -"), "7\n1/2\n");
  expect_refusal("head -c 99 b106486.txt | cgtseq lint -", "cut short");
}

TEST_F(Files, APastedEntryIsReadOrItsFaultIsNamed) {
  write("entry",
        "%S\u00A0A106486\u00A00,1,1\n%N\u00A0A106486\u00A0Edges\n%O\u00A0A106486\u00A00,4\n");
  EXPECT_EQ(out("cgtseq verify entry 2>&1"), "entry: A106486, n = 0..2: 3 terms match\n");
  write("fenced",
        "Here:\n```json\n[{\"number\":106486,\"data\":\"0,1\",\"offset\":\"0,4\"}]\n```\n");
  expect_refusal("cgtseq verify fenced", "Markdown fence");
  expect_refusal("printf '1,2,3,4\\n' | cgtseq verify -", "DATA line");
}

}  // namespace
}  // namespace cgtseq::test
