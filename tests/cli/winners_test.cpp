#include <gmock/gmock.h>

#include "cgtseq/sums.hpp"
#include "formatted.hpp"
#include "support/shell.hpp"

namespace cgtseq::test {
namespace {

using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::Not;

TEST(Value, GivesOutcomesAndMovesWithNoValue) {
  const Shell shell;
  EXPECT_EQ(shell.out("cgtseq value 'domineering(7,7)' 'domineering(7,8)' 0 1 --format outcome"),
            "N\nR\nP\nL\n");
  EXPECT_EQ(
      shell.out("cgtseq value 'chomp(2,3) + 1/2' --moves --format json"),
      R"json({"outcome":"L","left_moves":["chomp(1,3) + 1/2","chomp(2,1) + 1/2","chomp([3,1]) + 1/2","chomp(2,2) + 1/2","chomp([3,2]) + 1/2"],"right_moves":[],)json"
      R"json("left_move_names":["in part 1, bite square (2,1)","in part 1, bite square (1,2)","in part 1, bite square (2,2)","in part 1, bite square (1,3)","in part 1, bite square (2,3)"],"right_move_names":[],"left_starts":"win","right_starts":"loss"})json"
      "\n");
  EXPECT_EQ(
      shell.out("cgtseq value 'domineering(6,6)' --moves | sed -n 's/^Left wins by moving to //p' |"
                "cgtseq value - --format outcome | grep -vc '[LP]' || true"),
      "0\n");
  EXPECT_EQ(shell.out("cgtseq compare 'domineering(7,8)' 'domineering(6,2)'"), "<\n");
  shell.expect_refusal("cgtseq value 1 --moves --format outcome",
                       "--moves goes with the formats text and json");
  shell.expect_refusal("cgtseq value 1 --blank", "--blank is for pictures");
}

TEST(Value, ExplainsEachStep) {
  const Shell shell;
  EXPECT_THAT(
      shell.out("cgtseq value --explain '{^,*|^,0}'"),
      HasSubstr(
          "Left options:  0, *\nRight options: 0\n"
          "Left option ^ is reversible through *, and is replaced by the Left option of *: 0\n"));
  EXPECT_THAT(shell.out("cgtseq value --explain '{1*|}'"),
              EndsWith("the simplest number that is at least 1, which is 1\n"));
  EXPECT_THAT(
      shell.out("cgtseq value --explain '-{1^|5v}'"),
      EndsWith("the simplest number that is greater than -5 and less than -1, which is -2\n"));
  EXPECT_THAT(shell.out("cgtseq value --explain 'cool({4|0},1) - (cram(2,3) + -1)'"),
              HasSubstr("Part cool({4|0},1) has the value {3|1}\nPart -cram(2,3) has the value "
                        "*\nPart -(-1) has the value 1\n"));
  EXPECT_THAT(shell.out("cgtseq value --explain 'domineering(4,4)'"),
              HasSubstr("(110 characters; the JSON has it)"));
  EXPECT_THAT(
      shell.out("cgtseq value --explain '{0,*|1}' --format json"),
      HasSubstr(
          R"("simplicity":{"lower":{"number":"0","included":false},"upper":{"number":"1","included":false}})"));
}

TEST(Value, DrawsASheetOfBoards) {
  const Shell shell;
  const std::string games =
      "cgtseq value 'clobber(xo./o#x)' 'snort(cycle(5),x.o..) - hackenbush(BR) + {1|0}' "
      "'chomp([3,1])'";
  const std::string sheet = shell.out(games +
                                      " -o sheet.svg; python3 -c 'import xml.dom.minidom as x; "
                                      "x.parse(\"sheet.svg\")'; cat sheet.svg");
  EXPECT_THAT(sheet, HasSubstr(">value: *3<"));
  EXPECT_THAT(sheet, HasSubstr(">(c)<"));
  EXPECT_THAT(shell.out(games + " --format svg --blank"), Not(HasSubstr("starts")));
  shell.expect_refusal("cgtseq value 'chomp(200,200)' --format svg --blank", "too large to draw");
}

TEST(Play, WinsASumWhenItCan) {
  const Shell shell;
  for (const std::string move : {"1", "2", "3"}) {
    EXPECT_THAT(shell.out("{ echo " + move +
                          "; yes 1; } | cgtseq play 'cram(3,4) + heap(nim,2) + *3' || true"),
                EndsWith("Left has no move\nRight wins\n"));
  }
  const std::string talk =
      shell.out("printf '%s\\n' 7 x hint 2 undo 1 1 | cgtseq play 'heap(nim,2) + *'");
  EXPECT_THAT(
      talk,
      HasSubstr("   1  *\n   2  heap(nim,1) + *\n   3  heap(nim,2)\nYour move: one of 1 to 3"));
  EXPECT_THAT(talk, HasSubstr("There is no move 7\n"));
  EXPECT_THAT(talk, HasSubstr("'x' is not the number of a move\n"));
  EXPECT_THAT(talk, HasSubstr("Hint: move 2 wins\n"));
  EXPECT_THAT(talk, EndsWith("Right wins\n"));
  shell.expect_refusal("cgtseq play 'cram(..x)'", "column 8");
}

TEST(Moves, AreNamedAsAPlayerWouldNameThem) {
  const auto names = [](const std::string& text, Side side) {
    Games games;
    std::vector<std::string> all;
    for (const GameSum& option : GameSum(games, text).options(side)) {
      all.push_back(option.move_name());
    }
    return joined(all, "; ");
  };
  for (
      const auto& [game, left, right] : std::vector<std::array<std::string, 3>>{
          {"chomp([2,1])", "bite square (2,1); bite square (1,2)",
           "bite square (2,1); bite square (1,2)"},
          {"domineering(../.#)", "cover squares (1,1) and (2,1)", "cover squares (1,1) and (1,2)"},
          {"-toads(tf..f)", "move from square 5 to 4", "move from square 1 to 3"},
          {"clobber(x./o.)", "move from square (1,1) to (2,1)", "move from square (2,1) to (1,1)"},
          {"amazons(x.#)", "move from square 1 to 2, and block 1", ""},
          {"col(graph(5-7,9),x..)", "colour vertex 9", "colour vertex 7; colour vertex 9"},
          {"1 + nodekayles(path(1))", "; in part 2, take vertex 1", "in part 2, take vertex 1"},
          {"heap(grundy,3)", "split the heap", "split the heap"},
          {"hackenbush(0 a B; a b R)", "cut the edge (0 a blue)", "cut the edge (a b red)"},
          {R"(G(n) = {[named(G(n-k),"take",k) | k <- [1..n]] | named(0,"to",[n,1/2]), 1}; G(2))",
           "take 1; take 2", "to (2,1/2); "},
          {R"(f(p,c) = [B(replace(p,i,c)) | i <- [1..#p], p[i] != c]; B(p) = {f(p,"x")|}; B(".o"))",
           "play on square 1; change square 2", ""}}) {
    EXPECT_EQ(names(game, Side::left), left) << game;
    EXPECT_EQ(names(game, Side::right), right) << game;
  }
}

TEST(Moves, OfAnImpartialGameAreListedOnce) {
  const Shell shell;
  EXPECT_EQ(shell.out("cgtseq value --moves '{0,*|*,0}' 'hackenbush(G) + *' '{1|1}' 'game(3)'"),
            "outcome: N\nThe first player wins by moving to 0\n\n"
            "outcome: P\nThe first player has no winning move\n\n"
            "outcome: L\nLeft wins by moving to 1\nRight has no winning move\n\n"
            "outcome: N\nThe first player wins by moving to 0\n");
  EXPECT_THAT(shell.out("cgtseq value --moves 'heap(nim,2)' --format json"),
              HasSubstr(R"("left_moves":["0"],"right_moves":["0"],"left_move_names":["take 2"])"));
  EXPECT_THAT(shell.out("cgtseq value --moves 'heap(nim,2^2^100) + *'"),
              EndsWith("heap(nim,1) + *\n"));
}

TEST(HugeNimHeaps, HaveTheirWinningMoves) {
  const Shell shell;
  EXPECT_EQ(shell.out("cgtseq value 'heap(nim,2^70)+cram(3,4)' --moves | head -n 2"),
            "outcome: N\nThe first player wins by moving to heap(nim,1) + cram(..../..../....)  "
            "\\\\ in part 1, take 1180591620717411303423\n");
  EXPECT_EQ(shell.out("cgtseq value 'heap(nim,2^70)+heap(nim,2^70+1)+cram(3,4)' --format outcome"),
            "P\n");
  EXPECT_EQ(shell.out("cgtseq value 'heap(nim,2^64)+heap(nim,2^65)+*' --moves | sed -n 2p"),
            "The first player wins by moving to heap(nim,18446744073709551616) + "
            "heap(nim,18446744073709551617) + *  \\\\ in part 2, take 18446744073709551615\n");
  EXPECT_EQ(shell.out("cgtseq compare 'heap(nim,2^70)' 'heap(nim,2^71)'"), "||\n");
}

}  // namespace
}  // namespace cgtseq::test
