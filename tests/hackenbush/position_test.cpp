#include "cgtseq/hackenbush/position.hpp"

#include "cgtseq/games.hpp"
#include "support/expect.hpp"

namespace cgtseq::test {
namespace {

TEST(Position, ReadsAsPeopleTypeIt) {
  Games games;
  for (const char* text :
       {"0 a B; a b R; 0 c G", "BR+G", "br + g", "BR;G;", "0,a,blue\na,b,RED\n0,c,Green\n",
        "\xEF\xBB\xBF# title\r\n\r\n0\ta\tb # first\r\nb a r\r\nc 0 g", "0 a B\ra b R\rG",
        "0 1 B; 1 01 R; 0 99999999999999999999 G", "0 (1,2) B; (1,2) (1,3) R; 0 B G"}) {
    EXPECT_EQ(games.to_string(games.hackenbush_value(text)), "1/2*") << text;
  }
}

TEST(Position, NamesTheFaultAndItsPlace) {
  EXPECT_REFUSED(parse_position("0 a B; a b Y"), InputError, "edge 2 ('a b Y'): unknown colour");
  EXPECT_REFUSED(parse_position("0 a B\n\na b"), InputError, "line 3, edge 2");
  EXPECT_REFUSED(parse_position("BR++G"), InputError, "one stalk");
  EXPECT_REFUSED(parse_position("a b B"), InputError, "ground");
  EXPECT_REFUSED(parse_position("# nothing"), InputError, "no edges");
}

TEST(Position, LeavesOutWhatFloatsAndKeepsThePlaces) {
  const HackenbushSolution solution = Games().hackenbush("x y B; 0 a B; y y R");
  EXPECT_THAT(solution.floating, ::testing::ElementsAre(1, 3));
  EXPECT_EQ(solution.left_move, 2);
}

}  // namespace
}  // namespace cgtseq::test
