// Drafts of new entries, and of entries that are extended.
#include <gmock/gmock.h>

#include "support/shell.hpp"

namespace cgtseq::test {
namespace {

using ::testing::HasSubstr;

TEST(Draft, LinksToItsBfile) {
  const Shell shell;
  EXPECT_THAT(
      shell.out("cgtseq bfile n^2 0..99 >b.txt; cgtseq terms n^2 --format oeis --bfile b.txt"),
      HasSubstr("\n%H Your Name, <a href=\"/A000000/b000000.txt\">Table of n, a(n) for n = "
                "0..99</a>\n%O"));
  shell.expect_refusal("cgtseq terms n^3 --format oeis --bfile b.txt",
                       "b.txt:3: the draft has another term");
  shell.expect_refusal("cgtseq terms n^2 --offset 1 --format oeis --bfile b.txt", "expected n = 1");
}

TEST(Draft, ExtendsAnEntry) {
  const Shell shell;
  shell.write("entry", "%S A000290 0,1,4\n%O A000290 0,3\n");
  shell.write("json", R"([{"number": 290, "data": "0,1,4", "offset": "0,3"}])");
  const std::string draft =
      "%S A000290 0,1,4,9,16\n%E A000290 a(3)-a(4) from _Your Name_, Mon DD YYYY\n";
  EXPECT_EQ(shell.out("cgtseq terms n^2 5 --format oeis --entry entry"), draft);
  EXPECT_EQ(shell.out("cgtseq bfile n^2 5 | cgtseq terms --file - --format oeis --entry json"),
            draft);
  EXPECT_THAT(shell.out("cgtseq terms n^2 4 --format oeis --entry entry"), HasSubstr(" a(3) from"));
  EXPECT_EQ(
      shell.out("cgtseq bfile n^2 100 | cgtseq terms n^2 3 --format oeis --entry entry --bfile -"),
      "%H A000290 Your Name, <a href=\"/A000290/b000290.txt\">Table of n, a(n) for n = "
      "0..99</a>\n");
  shell.expect_refusal("cgtseq terms n^2 3 --format oeis --entry entry", "up to n = 2 already");
  shell.expect_refusal("cgtseq terms n^3 5 --format oeis --entry entry", "another term at n = 2");
  shell.expect_refusal("cgtseq terms n^2 --offset 1 --format oeis --entry entry", "expected n = 1");
  shell.expect_refusal("cgtseq terms edges --format oeis --entry entry",
                       "this is A000290, not A106486");
  shell.expect_refusal("cgtseq terms n^2 --entry entry", "needs --format oeis");
}

TEST(Draft, KeepsTheCornerOfATable) {
  const Shell shell;
  for (const auto& [formula, whole] : std::vector<std::pair<std::string, std::string>>{
           {"antidiagonals(bitxor(n,k)+1)", "antidiagonals(bitxor(n,k)+1)(n-1)"},
           {"rows(n+k)+1", "rows(n+k)(n-1)+1"},
           {"A051775", "A051775(n-1)"},
           {"t(m)=rows(k)(m)*A051775(m); edges(t(n))",
            "t(m)=rows(k)(m-1)*A051775(m-1); edges(t(n))"}}) {
    const auto draft = [](const std::string& text) {
      return "cgtseq terms '" + text + "' 10 --format oeis ";
    };
    shell.expect_refusal(draft(formula) + "--offset 1", "write " + whole + ",");
    shell.expect_refusal("cgtseq plot --grid '" + formula + "' --offset 1", "corner");
    const std::string fields = "| grep -e ^%S -e ^%K | sed 's/ A051775//'";
    EXPECT_EQ(shell.out(draft(whole) + "--offset 1" + fields), shell.out(draft(formula) + fields));
    EXPECT_THAT(shell.out(draft(formula)), HasSubstr("nonn,tabl"));
  }
  for (const std::string formula : {"rows(k)+n", "rows(k)(n+1)", "rows(k)(2*n)",
                                    "rows(k)+rows(k)(n+1)", "a(n)=if(n,a(n-1)+rows(k),0)"}) {
    EXPECT_THAT(shell.out("cgtseq terms '" + formula + "' 6 --format oeis"), HasSubstr("nonn\n"))
        << formula;
  }
}

// Each later term would take a whole budget, or for ever.
TEST(Draft, DoesNotWaitForTheSecondOffset) {
  const Shell shell;
  for (const std::string sequence : {"A316533", "first(k=0,n<9)"}) {
    EXPECT_THAT(
        shell.out("timeout 60 cgtseq terms '" + sequence + "' 8 --format oeis --budget none"),
        HasSubstr("The second number of the offset is not known"));
  }
  EXPECT_THAT(shell.out("cgtseq terms '2*(n==500)' 8 --format oeis"), HasSubstr("%O 0,501\n"));
}

}  // namespace
}  // namespace cgtseq::test
