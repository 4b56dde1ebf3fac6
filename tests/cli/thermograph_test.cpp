#include <gmock/gmock.h>

#include <iterator>
#include <sstream>

#include "support/shell.hpp"

namespace cgtseq::test {
namespace {

using ::testing::HasSubstr;

TEST(ThermographCommand, GivesExactCorners) {
  EXPECT_EQ(
      Shell().out("cgtseq thermograph --format json '{4||2|0}' -3"),
      R"({"mean":"5/2","temperature":"3/2","left_wall":[["3/2","5/2"],["-1","5"]],)"
      R"("right_wall":[["3/2","5/2"],["1","2"],["-1","2"]]})"
      "\n"
      R"({"mean":"-3","temperature":"-1","left_wall":[["-1","-3"]],"right_wall":[["-1","-3"]]})"
      "\n");
}

// x and y of each corner, the Right wall's first.
std::vector<double> corners_drawn(const std::string& game) {
  std::istringstream text(Shell().out("cgtseq thermograph '" + game +
                                      R"(' | grep '^<circle' | cut -d '"' -f 2,4 | tr '"' ' ')"));
  return {std::istream_iterator<double>(text), {}};
}

TEST(ThermographCommand, DrawsLargerValuesToTheLeftAtAnyDistanceFromZero) {
  const std::vector<double> near = corners_drawn("{3|1}");
  ASSERT_EQ(near.size(), 8);
  const double rise = near[3] - near[1];
  EXPECT_GT(rise, 200);
  EXPECT_NEAR(near[2], near[0] + rise, 0.2);
  EXPECT_NEAR(near[6], near[4] - rise, 0.2);
  EXPECT_EQ(corners_drawn("{3|1}+1" + std::string(400, '0')), near);
}

TEST(ThermographCommand, PutsSeveralGamesInOneWellFormedPicture) {
  const Shell shell;
  const std::string svg = shell.out("cgtseq thermograph '^<2>' '{1" + std::string(400, '0') +
                                    "|0}' 1/1024 -o t.svg; cat t.svg");
  EXPECT_THAT(svg, HasSubstr("^&#60;2&#62;: mean 0, temperature 0"));
  EXPECT_THAT(svg, HasSubstr("mean about 5e+399"));
  EXPECT_EQ(shell.out("grep -c '<polyline' t.svg; grep -cE 'nan|inf' t.svg || true"), "6\n0\n");
  if (shell.has("xmllint")) {
    EXPECT_EQ(shell.out("xmllint --noout t.svg"), "");
  }
  shell.expect_refusal("cgtseq thermograph 1 '{1|' -o t.svg", "column 4");
  EXPECT_EQ(shell.out("cat t.svg"), svg);
  shell.expect_refusal("seq 101 | cgtseq thermograph - -o many.svg", "100 games");
  EXPECT_EQ(shell.out("cat many.svg.partial"), shell.out("seq 100 | cgtseq thermograph -"));
  EXPECT_EQ(
      shell.out("echo old >t.json; cgtseq thermograph --keep-going '{' -o t.json; cat t.json"),
      "old\n");
}

TEST(ValueCommand, KeepsTheBlockedSquaresOfABoardInAFile) {
  const Shell shell;
  shell.write("board", "# a comment\ndomineering(\n..#\n#..\n#..\n) # another\n");
  const std::string wanted = shell.out("cgtseq value 'domineering(..#/#../#..)'");
  EXPECT_EQ(shell.out("cgtseq value @board"), wanted);
  EXPECT_EQ(shell.out("echo 'domineering( ..# / #.. / #.. ) # a comment' | cgtseq value -"),
            wanted);
}

TEST(Calls, AreNotTakenForOptionsOrSeparators) {
  const Shell shell;
  EXPECT_EQ(shell.out("cgtseq thermograph 1 '-octal(0.77,3)' '-overheat(*,1,1)' | grep -c '<g '"),
            "3\n");
  EXPECT_EQ(shell.out("printf 'hackenbush(0 a B; a b R); 1\\nhackenbush(0 a B; 0 b B)\\n2\\n' | "
                      "cgtseq compare -"),
            "<\n=\n");
}

TEST(ValueCommand, ExplainsInJson) {
  const Shell shell;
  EXPECT_THAT(
      shell.out("cgtseq value --explain --format json '{0,*,-1|1}'"),
      HasSubstr(
          R"("uptimal":"1/2","left_incentives":["-1/2"],"right_incentives":["-1/2"],"options":[)"
          R"({"side":"left","option":"0","fate":"kept","cause":null},)"
          R"({"side":"left","option":"*","fate":"reversible","cause":"0","replacements":[]},)"));
  EXPECT_THAT(
      shell.out("cgtseq value --explain --format json 'clobber(xxo)'"),
      HasSubstr(
          R"x("left_move":"clobber(x.x)","left_move_name":"move from square 2 to 3","right_move":null,"right_move_name":null,)x"));
  EXPECT_THAT(shell.out("cgtseq value --format json '*2000000'"),
              HasSubstr(R"("left_incentives":null)"));
}

}  // namespace
}  // namespace cgtseq::test
