#include "support/expect.hpp"
#include "support/files.hpp"
#include "support/long_work.hpp"
#include "support/shell.hpp"

namespace cgtseq::test {
namespace {

using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::Not;

class Classroom : public ::testing::Test, public Shell {};

TEST_F(Classroom, TheWinnerIsGivenWhenTheValueIsPastTheBudget) {
  write("hard", hard_jungle(24) + "0 x R");
  EXPECT_EQ(out("cgtseq hackenbush @hard --format outcome"), "R\n");
  const Result json = run("cgtseq hackenbush @hard --format json");
  EXPECT_EQ(json.exit, 2);
  EXPECT_THAT(json.out, HasSubstr(R"({"value":null,"outcome":"R","left_move":null,"right_move":)"));
  EXPECT_THAT(json.err, HasSubstr("the value is missing"));
}

TEST_F(Classroom, MovesAreListedBestFirst) {
  EXPECT_EQ(out("cgtseq hackenbush '0 1 B; 1 2 R; 1 3 B' --moves --format json"),
            R"({"value":"1","outcome":"L","left_move":3,"right_move":null,"parts":["1"],)"
            R"("moves":[{"edge":3,"colour":"blue","value":"1/2","outcome":"L","left_move":1,)"
            R"("right_move":null},{"edge":1,"colour":"blue","value":"0","outcome":"P",)"
            R"("left_move":null,"right_move":null},{"edge":2,"colour":"red","value":"2",)"
            R"("outcome":"L","left_move":3,"right_move":null}]})"
            "\n");
  expect_refusal("cgtseq hackenbush B --moves --format dot", "text and json");
}

TEST_F(Classroom, TreeStringsAndSpreadsheetsAreRead) {
  EXPECT_EQ(out("cgtseq hackenbush lrlrrllr 'l(l;rl)' 'e(e;e)' --format value"),
            "77/128\n3/2\n*\n");
  expect_refusal("cgtseq hackenbush 'l(l;r'", "parenthes");
  for (const char* text :
       {"0,a,B\na,b,R\n",
        "\xEF\xBB\xBF"
        "from,to,colour\r\n0,a,blue\r\na,b,red\r\n",
        "\"0\",\"a\",\"Blue\"\n\"a\",\"b\",\"Red\"", "from;to;color\n0;a;B\na;b;R\n",
        "Colour,Edge,From,To,Note\nB,1,0,a,trunk\nR,2,a,b,\n", "0\ttype\tB\ntype\tb\tR",
        "0, a, B,,\na, b, R,,\n", "from\tto\tcolour\n0\ta\tB\na\tb\tR\n"}) {
    write("edges.csv", text);
    EXPECT_EQ(out("cgtseq hackenbush @edges.csv --format value"), "1/2\n") << text;
  }
  write("edges.csv", "0,a,B\na,b,Y\n");
  expect_refusal("cgtseq hackenbush @edges.csv", "unknown colour");
}

TEST_F(Classroom, AGameIsPlayedFromAPipe) {
  const std::string game = out(R"(printf 'x\n2\n9\nundo\nhint\n1\n' | cgtseq play BR)");
  for (const char* line : {"'x' is not the number", "is Right's", "No edge 9", "no move to undo",
                           "Hint: edge 1 wins"}) {
    EXPECT_THAT(game, HasSubstr(line));
  }
  EXPECT_THAT(game, EndsWith("\nLeft wins\n"));
  EXPECT_THAT(out(R"(printf '2\nundo\n3\n2\n1\n' | cgtseq play BBB+R+R)"), EndsWith("Left wins\n"));
  EXPECT_THAT(out("seq 5 | cgtseq play GG+GGG --second --as right"), EndsWith("Left wins\n"));
  EXPECT_EQ(run("cgtseq play BR </dev/null").exit, 2);
}

TEST_F(Classroom, ASheetKeepsNamesAsTextAndAnswersOffABlankOne) {
  write("names", "0 <a&\"> B; <a&\"> </svg> R");
  const std::string answered = out("cgtseq hackenbush @names BRR --format svg");
  const std::string blank = out("cgtseq hackenbush @names BRR --format svg --blank | tee b.svg");
  EXPECT_THAT(answered, HasSubstr("value: 1/4"));
  EXPECT_THAT(blank, Not(HasSubstr("value")));
  EXPECT_EQ(blank.find("</svg>"), blank.rfind("</svg>"));
  if (has("xmllint")) {
    EXPECT_EQ(run("xmllint --noout b.svg").exit, 0);
  }
}

TEST_F(Classroom, TreesAreLabelledByValue) {
  EXPECT_THAT(out("cgtseq decode 9 --label value"), ::testing::StartsWith("1/2\n├─L 0\n└─R 1\n"));
}

}  // namespace
}  // namespace cgtseq::test
