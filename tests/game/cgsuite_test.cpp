#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "cgtseq/games.hpp"
#include "support/files.hpp"

namespace cgtseq::test {
namespace {

TEST(Cgsuite, EveryFactOfDayThree) {
  Games games;
  const auto rows = cgsuite_rows("day3.tsv");
  ASSERT_EQ(rows.size(), 1474);
  for (const std::vector<std::string>& row : rows) {
    const Game game = games.parse(row[0]);
    const std::optional<Game> weight = games.atomic_weight(game);
    const std::vector<std::string> found{row[0],
                                         games.to_string(game),
                                         std::string(1, static_cast<char>(games.outcome(game))),
                                         games.birthday(game).get_str(),
                                         games.stop(game, Side::left).get_str(),
                                         games.stop(game, Side::right).get_str(),
                                         games.mean(game).get_str(),
                                         games.temperature(game).get_str(),
                                         weight ? games.to_string(*weight) : "-"};
    EXPECT_EQ(found, row);
    EXPECT_EQ(games.parse(row[1]), game);
  }
}

TEST(Cgsuite, CountsOfComparisonsAndSums) {
  Games games;
  std::vector<Game> values;
  for (const std::vector<std::string>& row : cgsuite_rows("day3.tsv")) {
    values.push_back(games.parse(row[0]));
  }
  std::ptrdiff_t holding = 0;
  for (const Game a : values) {
    holding += std::ranges::count_if(values, [&](Game b) { return games.compare(a, b) <= 0; });
  }
  EXPECT_EQ(holding, 654647);
  std::set<std::string> sums;
  for (std::size_t i = 0; i < 200; ++i) {
    for (std::size_t j = 0; j <= i; ++j) {
      sums.insert(games.to_string(games.sum(values[7 * i], values[7 * j])));
    }
  }
  EXPECT_EQ(sums.size(), 20072);
}

TEST(Cgsuite, Sums) {
  Games games;
  const auto rows = cgsuite_rows("sums.tsv");
  ASSERT_FALSE(rows.empty());
  for (const std::vector<std::string>& row : rows) {
    EXPECT_EQ(games.to_string(games.parse(row[0])), row[1]);
    EXPECT_EQ(games.parse(row[1]), games.parse(row[0]));
  }
}

}  // namespace
}  // namespace cgtseq::test
