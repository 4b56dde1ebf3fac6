#include "support/plain_calculus.hpp"
#include "support/values.hpp"

namespace cgtseq::test {
namespace {

TEST_F(Values, TemperaturesPastDayThreeAgreeWithTheDefinition) {
  plain::Calculus by_definition(reference);
  int hot_and_late = 0;
  for (int round = rounds(1500); round > 0 && !HasFailure(); --round) {
    const Integer code = random_code(3);
    const Game game = games.from_code(code);
    const plain::Id value = plain_value(code);
    const plain::Walls& walls = by_definition.walls(value);
    SCOPED_TRACE(games.to_string(game));
    EXPECT_EQ(games.mean(game) * plain::unit, walls.left.back());
    EXPECT_EQ(games.temperature(game) * plain::unit, walls.temperature);
    hot_and_late += walls.temperature > 0 && games.birthday(game) > 3 ? 1 : 0;
  }
  EXPECT_GT(hot_and_late, 100);
}

// In {k | {k-1 | ... {1 | 0}}}, Left takes k at once, and Right can only lower it by 1.
TEST(DeepGames, ThatAreNoNumbersHaveTheirFactsAndReadBack) {
  Games games;
  Game game = games.parse("0");
  for (int k = 1; k <= 3000; ++k) {
    game = games.make(std::array{games.parse(std::to_string(k))}, std::array{game});
  }
  EXPECT_EQ(games.birthday(game), 3001);
  EXPECT_EQ(games.stop(game, Side::left), 3000);
  EXPECT_EQ(games.stop(game, Side::right), 2999);
  // The mean m(k) is halfway from m(k-1) to k, so k - m(k), the temperature, is 1 - 2^-k.
  EXPECT_EQ(games.temperature(game), 1 - mpq_class(1, mpz_class(1) << 3000));
  EXPECT_EQ(games.parse(games.to_string(game)), game);
  EXPECT_EQ(games.from_code(games.code(game)), game);
  const Game star = games.parse("*");
  EXPECT_EQ(games.sum(games.sum(game, star), star), game);
}

}  // namespace
}  // namespace cgtseq::test
