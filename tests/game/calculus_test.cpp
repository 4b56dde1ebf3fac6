// The calculus, against CGSuite's table and against the definitions on plain canonical forms.
#include <map>
#include <set>

#include "support/files.hpp"
#include "support/plain_calculus.hpp"
#include "support/values.hpp"

namespace cgtseq::test {
namespace {

std::string joined(const std::vector<std::string>& items) {
  std::string text;
  for (const std::string& item : items) {
    text += (text.empty() ? "" : ",") + item;
  }
  return text;
}

std::string trajectory(const std::vector<Thermograph::Corner>& wall) {
  std::vector<std::string> temperatures;
  std::vector<std::string> slopes{"0"};
  for (std::size_t i = 0; i + 1 < wall.size(); ++i) {
    const mpq_class slope =
        (wall[i].value - wall[i + 1].value) / (wall[i].temperature - wall[i + 1].temperature);
    // The foot of the mast is no corner to CGSuite if the wall goes straight down from it.
    if (i != 0 || slope != 0) {
      temperatures.push_back(wall[i].temperature.get_str());
      slopes.push_back(slope.get_str());
    }
  }
  return "Trajectory(" + wall[0].value.get_str() + ",[" + joined(temperatures) + "],[" +
         joined(slopes) + "])";
}

std::string result_of(Games& games, const std::string& operation, const std::string& game,
                      const std::string& arguments) {
  const Side side = operation.starts_with("Left") ? Side::left : Side::right;
  if (operation.ends_with("Wall")) {
    const Thermograph graph = games.thermograph(games.parse(game));
    return trajectory(side == Side::left ? graph.left_wall : graph.right_wall);
  }
  if (operation.ends_with("Incentives")) {
    std::vector<std::string> printed;
    for (const Game incentive : games.incentives(games.parse(game), side)) {
      printed.push_back(games.to_string(incentive));
    }
    return "{" + joined(printed) + "}";
  }
  const std::map<std::string, std::string> names{
      {"Cool", "cool"},          {"Freeze", "freeze"},        {"Heat", "heat"},
      {"Overheat", "overheat"},  {"NortonProduct", "norton"}, {"ReducedCanonicalForm", "reduced"},
      {"Companion", "companion"}};
  return games.to_string(games.parse(names.at(operation) + "(" + game +
                                     (arguments == "-" ? "" : "," + arguments) + ")"));
}

TEST(Cgsuite, EveryOperator) {
  Games games;
  const auto rows = cgsuite_rows("operators.tsv");
  ASSERT_EQ(rows.size(), 2675);
  for (const std::vector<std::string>& row : rows) {
    EXPECT_EQ(result_of(games, row[0], row[1], row[2]), row[3]) << joined(row);
  }
}

class Calculus : public Values {
 protected:
  plain::Id plain_of(Game game) { return plain_value(games.code(game)); }
  Game random_game(int height) { return games.from_code(random_code(height)); }

  // Those that have shortcuts of their own, well past where the shortcuts begin.
  std::vector<Game> simple_games() {
    std::vector<Game> list;
    for (const char* number : {"0", "2", "-1/2", "5/8"}) {
      for (const char* ups : {"", "^", "v", "^^", "vv", "^3", "v4", "^5"}) {
        for (const char* nimber : {"", "*", "*2", "*3", "*4", "*5"}) {
          list.push_back(games.parse(std::string(number) + ups + nimber, Notation::cgsuite));
        }
      }
    }
    return list;
  }

  std::vector<Game> many_games(int random_ones) {
    std::vector<Game> list = simple_games();
    for (int round = rounds(random_ones); round > 0; --round) {
      list.push_back(random_game(3));
    }
    return list;
  }

  void expect_wall(const std::vector<Thermograph::Corner>& corners,
                   const std::vector<long>& samples) {
    ASSERT_EQ(corners.back().temperature, -1);
    std::size_t below = corners.size() - 1;
    for (std::size_t i = 0; i < samples.size(); i += 8) {
      const mpq_class t = mpq_class(static_cast<long>(i)) / plain::unit - 1;
      while (below > 0 && corners[below - 1].temperature <= t) {
        --below;
      }
      const Thermograph::Corner& low = corners[below];
      mpq_class value = low.value;
      if (below > 0) {
        const Thermograph::Corner& high = corners[below - 1];
        value +=
            (t - low.temperature) * (high.value - low.value) / (high.temperature - low.temperature);
      }
      ASSERT_EQ(value * plain::unit, samples[i]) << "at " << t;
    }
  }

  plain::Calculus by_definition{reference};
};

TEST_F(Calculus, WallsAndCoolingAgreeWithTheDefinitions) {
  for (const Game game : many_games(300)) {
    SCOPED_TRACE(games.to_string(game));
    const plain::Id value = plain_of(game);
    const Thermograph graph = games.thermograph(game);
    const plain::Walls& walls = by_definition.walls(value);
    EXPECT_EQ(graph.left_wall.front(), graph.right_wall.front());
    EXPECT_EQ(graph.left_wall.front().temperature * plain::unit, walls.temperature);
    expect_wall(graph.left_wall, walls.left);
    expect_wall(graph.right_wall, walls.right);
    const long t = (static_cast<long>(random.below(14)) - 3) * plain::unit / 4;
    EXPECT_EQ(plain_of(games.cool(game, games.number(mpq_class(t, plain::unit)))),
              by_definition.cool(value, t))
        << t;
    EXPECT_EQ(plain_of(games.freeze(game)),
              walls.temperature < 0 ? value : by_definition.cool(value, walls.temperature));
  }
}

TEST_F(Calculus, HeatingAndProductsAgreeWithTheDefinitions) {
  const std::vector<std::string> small{"0", "1", "1/2", "*", "1*", "^", "-1", "{1|0}", "*2", "v*"};
  for (int round = rounds(250); round > 0 && !HasFailure(); --round) {
    const Game game = random_game(2);
    const Game s = games.parse(random.pick(small));
    const Game t = games.parse(random.pick(small));
    SCOPED_TRACE(games.to_string(game) + " " + games.to_string(s) + " " + games.to_string(t));
    EXPECT_EQ(plain_of(games.heat(game, t)), by_definition.heat(plain_of(game), plain_of(t)));
    EXPECT_EQ(plain_of(games.overheat(game, s, t)),
              by_definition.overheat(plain_of(game), plain_of(s), {plain_of(t)}));
    EXPECT_EQ(plain_of(games.norton_product(game, s)),
              by_definition.norton(plain_of(game), plain_of(s)));
    const long count = static_cast<long>(random.below(7)) - 3;
    EXPECT_EQ(plain_of(games.times(count, game)), by_definition.times(count, plain_of(game)));
  }
}

TEST_F(Calculus, CompanionsAndIncentivesAgreeWithTheDefinitions) {
  for (const Game game : many_games(200)) {
    SCOPED_TRACE(games.to_string(game));
    EXPECT_EQ(plain_of(games.companion(game)), by_definition.companion(plain_of(game)));
    for (const Side side : {Side::left, Side::right}) {
      std::multiset<plain::Id> found;
      for (const Game incentive : games.incentives(game, side)) {
        found.insert(plain_of(incentive));
      }
      EXPECT_THAT(found, ::testing::UnorderedElementsAreArray(
                             by_definition.incentives(plain_of(game), side == Side::left)));
    }
  }
}

// There is just one such form for all the games that are infinitely close to each other.
TEST_F(Calculus, AReducedFormIsCloseToItsGameAndTheSameForItsNeighbours) {
  int changed = 0;
  for (int round = rounds(600); round > 0 && !HasFailure(); --round) {
    const Game game = games.sum(random_game(3), random_game(1));
    const Game reduced = games.reduced(game);
    SCOPED_TRACE(games.to_string(game));
    const Game gap = games.sum(game, games.negative(reduced));
    EXPECT_EQ(plain_stop(gap, Side::left), 0);
    EXPECT_EQ(plain_stop(gap, Side::right), 0);
    EXPECT_LE(games.birthday(reduced), games.birthday(game));
    for (const char* infinitesimal : {"*", "^", "v*2", "Tiny(1)", "{1|0||0}"}) {
      EXPECT_EQ(games.reduced(games.sum(game, games.parse(infinitesimal))), reduced);
    }
    changed += reduced != game && games.temperature(game) > 0 ? 1 : 0;
  }
  EXPECT_GT(changed, 50);
}

TEST_F(Calculus, AnUptimalIsWrittenAsItWasMade) {
  for (int round = rounds(200); round > 0; --round) {
    std::string sum = "1/2*3";
    std::string digits = "1/2*3.";
    for (std::uint64_t power = 1, last = 1 + random.below(4); power <= last; ++power) {
      const long digit = power == last ? random.pick(std::array{-2, -1, 1, 2})
                                       : static_cast<long>(random.below(5)) - 2;
      sum += "+times(" + std::to_string(digit) + ",^<" + std::to_string(power) + ">)";
      digits += std::to_string(std::abs(digit)) + (digit < 0 ? "-" : "");
    }
    EXPECT_EQ(games.uptimal(games.parse(sum)), digits);
  }
  for (const auto& [game, expansion] :
       std::map<std::string, std::optional<std::string>>{{"0", "0"},
                                                         {"-3/4", "-3/4"},
                                                         {"*", "*"},
                                                         {"^", "0.1"},
                                                         {"^+^<2>+^<2>+*", "*.12"},
                                                         {"1/2vv*3", "1/2*3.2-"},
                                                         {"v12", "0.(12-)"},
                                                         {"^<3>", "0.001"},
                                                         {"+-1", std::nullopt},
                                                         {"Tiny(2)", std::nullopt}}) {
    EXPECT_EQ(games.uptimal(games.parse(game)), expansion) << game;
  }
}

TEST(Multiples, OfAnySizeAreQuickOrRefused) {
  Games games;
  const auto value = [&](const std::string& text) { return games.to_string(games.parse(text)); };
  EXPECT_EQ(value("1000000000000000000001·{3|1}"),
            "{2000000000000000000003|2000000000000000000001}");
  EXPECT_EQ(value("-1000001·(1/2^*2)"), "-1000001/2v1000001*2");
  EXPECT_EQ(value("5003·{2|*}"), value("5000·{2|*} + 3·{2|*}"));
  EXPECT_EQ(value("cool(^1000000*1000000+{4|0},1)"), "{3|1}");
  EXPECT_EQ(games.thermograph(games.parse("^1000000*1000000")).left_wall.size(), 2);
  EXPECT_REFUSED(games.parse("10000000000000000000·^"), LimitError, "too many ups");
  EXPECT_REFUSED(games.parse("heat(^1000000,1)"), LimitError, "limit");
}

TEST(Operators, RefuseWhatTheyAreNotDefinedFor) {
  Games games;
  for (const char* text : {"cool(*,-1)", "cool(*,-3/2)", "cool(*,1*)"}) {
    EXPECT_REFUSED(games.parse(text), InputError, "only by a number above -1");
  }
  EXPECT_REFUSED(games.number(mpq_class(1, 3)), InputError, "1/3 is not a short game");
  EXPECT_REFUSED(games.number(mpq_class(1, 0)), InputError, "not a short game");
  EXPECT_EQ(games.number(mpq_class(6, -12)), games.parse("-1/2"));
}

}  // namespace
}  // namespace cgtseq::test
