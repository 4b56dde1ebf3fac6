#include "cgtseq/hackenbush.hpp"
#include "support/expect.hpp"

namespace cgtseq::test {
namespace {

TEST(Position, ReadsAsPeopleTypeIt) {
  Games games;
  for (const char* text :
       {"0 a B; a b R; 0 c G", "BR+G", "br + g", "BR;G;", "0,a,blue\na,b,RED\n0,c,Green\n",
        "\xEF\xBB\xBF# title\r\n\r\n0\ta\tb # first\r\nb a r\r\nc 0 g", "0 a B\ra b R\rG",
        "0 1 B; 1 01 R; 0 99999999999999999999 G", "0 (1,2) B; (1,2) (1,3) R; 0 B G"}) {
    EXPECT_EQ(games.to_string(value_of(games, Position(text))), "1/2*") << text;
  }
}

TEST(Position, NamesTheFaultAndItsPlace) {
  EXPECT_REFUSED(Position("0 a B; a b Y"), InputError, "edge 2 ('a b Y'): unknown colour");
  EXPECT_REFUSED(Position("0 a B\n\na b"), InputError, "line 3, edge 2");
  EXPECT_REFUSED(Position("BR++G"), InputError, "one stalk");
  EXPECT_REFUSED(Position("a b B"), InputError, "ground");
}

TEST(Position, LetsEdgesFallOnlyOnPurposeAndKeepsTheirNumbers) {
  Games games;
  const char* const text = "x y B; 0 a B; y y R";
  EXPECT_REFUSED(Position(text), InputError, "the vertex 'x' of edge 1 has no path to the ground");
  const Position fallen(text, Position::Reading::let_fall);
  EXPECT_THAT(fallen.floating(), ::testing::ElementsAre(1, 3));
  EXPECT_EQ(solve(games, fallen).winners.left_move, 2);

  Position built("0 Top B");
  built.add("TOP", "x", Colour::red);
  EXPECT_REFUSED(value_of(games, built), InputError, "'TOP'");
  EXPECT_REFUSED(winners(built), InputError, "'TOP'");
  EXPECT_REFUSED(built.cut(1), InputError, "'TOP'");
  EXPECT_EQ(value_of(games, built.letting_fall()), games.parse("1"));
  built.add("x", "Ground", Colour::blue);
  EXPECT_EQ(value_of(games, built), games.parse("3/2"));
}

TEST(Position, IsAValueThatIsBuiltListedAndCut) {
  Position position("BR");
  const Position before = position;
  EXPECT_EQ(position.add("0", "a", Colour::green), 3);
  EXPECT_EQ(position.add("a", position.edges()[1].to, Colour::blue), 4);
  EXPECT_EQ(before.size(), 2);
  EXPECT_EQ(position.to_string(), "0 _1 B; _1 _2 R; 0 a G; a _2 B");
  EXPECT_EQ(Position(position.to_string()), position);
  EXPECT_REFUSED(position.add("a b", "0", Colour::red), InputError, "cannot name a vertex");

  const Position rest = position.cut(1).cut(4);
  EXPECT_THAT(rest.edges(), ::testing::ElementsAre(Position::Edge{3, "0", "a", Colour::green}));
  EXPECT_REFUSED(rest.cut(2), InputError, "no edge 2");
  Games games;
  EXPECT_EQ(solve(games, rest).winners.right_move, 3);
  EXPECT_EQ(rest.cut(3), Position());
  EXPECT_EQ(solve(games, Position()).winners.outcome, Outcome::previous);
  EXPECT_EQ(value_of(games, Position("")), games.parse("0"));
}

}  // namespace
}  // namespace cgtseq::test
