#include <map>

#include "cgtseq/game/games_call.hpp"
#include "cgtseq/hackenbush.hpp"
#include "cgtseq/rulesets/hackenbush/winners.hpp"
#include "cgtseq/sums.hpp"
#include "support/expect.hpp"
#include "support/files.hpp"
#include "support/hackenbush_families.hpp"
#include "support/plain_hackenbush.hpp"

namespace cgtseq::test {
namespace {

char letter_of(Side side) { return side == Side::left ? 'B' : 'R'; }

void expect_as_plain_play(const Graph& graph) {
  SCOPED_TRACE(bare_text_of(graph));
  const Position position(bare_text_of(graph));
  PlainPlay play(graph);
  const Winners found = winners(position);
  const bool left_wins = play.wins_without(0, 'B');
  const bool right_wins = play.wins_without(0, 'R');
  EXPECT_EQ(static_cast<char>(found.outcome), "PLRN"[(left_wins ? 1 : 0) + (right_wins ? 2 : 0)]);
  EXPECT_EQ(outcome_of(position), found.outcome);
  for (const Side side : both_sides) {
    const std::optional<std::size_t> move = found.move_of(side);
    EXPECT_EQ(move.has_value(), side == Side::left ? left_wins : right_wins);
    if (move) {
      EXPECT_NE(graph[*move - 1].colour, letter_of(opposite(side)));
      EXPECT_FALSE(play.wins_without(1UL << (*move - 1), letter_of(opposite(side))));
    }
  }
}

Graph side_by_side(Graph graph, const Graph& other) {
  std::uint64_t last = 0;
  for (const Link& link : graph) {
    last = std::max({last, link.from, link.to});
  }
  for (const auto& [from, to, colour] : other) {
    graph.push_back({from == 0 ? 0 : last + from, to == 0 ? 0 : last + to, colour});
  }
  return graph;
}

Graph on_green_feet(Graph graph) {
  for (Link& link : graph) {
    link.colour = link.from == 0 || link.to == 0 ? 'G' : link.colour;
  }
  return graph;
}

TEST(WinnerBesideAGame, IsThatOfTheSumOfTheValues) {
  const std::vector<std::string> others{"0",
                                        "*",
                                        "^",
                                        "v*",
                                        "*2",
                                        "1/4",
                                        "+-1",
                                        "{1|0}",
                                        "{0|-1/2}",
                                        "{*|-1}",
                                        "{2|^}",
                                        "{0||0|-3}",
                                        "domineering(2,3)"};
  Random random;
  std::map<Outcome, int> seen;
  for (int round = rounds(400); round > 0 && !HasFailure(); --round) {
    Games games;
    const std::string position =
        "hackenbush(" +
        family_position(random, random.one_in(3) ? "BR" : "BRG", 4 + random.below(9), round) + ")";
    const Game value = games.parse(position);
    // Beside the negative of a stop, the mountain alone does not decide.
    const std::string other =
        (random.one_in(4) ? "0" : "-(" + games.stop(value, Side::left).get_str() + ")") + " + (" +
        random.pick(others) + ")";
    const Outcome wanted = games.outcome(games.sum(value, games.parse(other)));
    ++seen[wanted];
    const GamesCall call(games);
    const std::string edges = position.substr(11, position.size() - 12);
    EXPECT_EQ(outcome_beside(call.engine(), Position(edges), call.id(games.parse(other))), wanted)
        << position << other;
    const GameSum sum(games, position + " + " + other);
    EXPECT_EQ(sum.outcome(), wanted) << position << other;
    EXPECT_EQ(GameSum(games, position).compare(GameSum(games, other)),
              games.compare(value, games.parse(other)));
  }
  EXPECT_EQ(seen.size(), 4);
}

// The value of this position is past the budget.
TEST(WinnerBesideAGame, NeedsNoValue) {
  Random random;
  const std::string edges = ring_position(random, "BR", 44);
  const Outcome alone = outcome_of(Position(edges));
  const Request request({.budget = 1});
  Games games;
  const std::string position = "hackenbush(" + edges + ")";
  for (const std::string other : {"0", "*", "cram(2,2)", alone == Outcome::left ? "1" : "-1"}) {
    EXPECT_EQ(GameSum(games, position + "+ " + other).outcome(), alone) << other;
  }
  EXPECT_EQ(GameSum(games, position).compare(GameSum(games, "0")) > 0, alone == Outcome::left);
  EXPECT_LT(request.steps(), 30'000'000);
}

class Winner : public ::testing::TestWithParam<const char*> {};

TEST_P(Winner, IsThatOfPlainPlay) {
  Random random;
  for (int round = rounds(120); round > 0 && !HasFailure(); --round) {
    const std::uint64_t edges = 2 + random.below(18);
    const std::uint64_t extra = random.below(edges * 2 / 3);
    const Graph graph = random_graph(random, GetParam(), edges - extra, extra, 1 + random.below(6));
    expect_as_plain_play(graph);
    expect_as_plain_play(on_green_feet(graph));
    const Graph sum = side_by_side(random_graph(random, GetParam(), 4, random.below(6)),
                                   random_graph(random, GetParam(), 4, random.below(6)));
    expect_as_plain_play(sum);
    expect_as_plain_play(on_green_feet(sum));
  }
}

// What each cut leaves, and that none leaves its player more than the one shown.
void expect_moves_as_plain_search(const Graph& graph) {
  SCOPED_TRACE(bare_text_of(graph));
  const Position position(bare_text_of(graph));
  Games games;
  plain::Games reference;
  PlainSearch search(reference, graph);
  const std::vector<Move> moves = moves_of(games, position);
  ASSERT_EQ(moves.size(), graph.size());
  std::vector<Game> left_after;
  for (const Move& move : moves) {
    const plain::Id value = search.value_without(1UL << (move.edge - 1));
    left_after.push_back(games.from_code(reference.code_of(value)));
    EXPECT_EQ(move.value, left_after.back());
    EXPECT_EQ(move.winners.outcome, games.outcome(left_after.back()));
  }
  const Winners shown = solve(games, position).winners;
  for (const Side side : both_sides) {
    const std::vector<Move> sorted = best_first(games, moves, side);
    const auto is_better = [&](std::size_t edge, std::size_t than) {
      const auto order = games.compare(left_after[edge - 1], left_after[than - 1]);
      return side == Side::left ? order > 0 : order < 0;
    };
    const std::optional<Advice> chosen = advise(position, side);
    ASSERT_EQ(chosen.has_value(), !sorted.empty());
    for (std::size_t i = 0; i < sorted.size(); ++i) {
      EXPECT_FALSE(is_better(sorted[i].edge, chosen.value().move));
      EXPECT_FALSE(is_better(sorted[i].edge, shown.move_of(side).value_or(sorted[i].edge)));
      EXPECT_FALSE(is_better(sorted[i].edge, sorted[i / 2].edge));
    }
  }
}

TEST_P(Winner, IsShownABestMove) {
  Random random;
  for (int round = rounds(100); round > 0 && !HasFailure(); --round) {
    expect_moves_as_plain_search(
        random_graph(random, GetParam(), 1 + random.below(7), random.below(4)));
  }
}

INSTANTIATE_TEST_SUITE_P(Hackenbush, Winner, ::testing::Values("BR", "BRG", "BBRRBRG", "GGGBR"));

TEST(Winners, BlueRedValuesOf18EdgesAreThoseOfPlainSearch) {
  Random random;
  for (int round = rounds(4); round > 0 && !HasFailure(); --round) {
    const Graph graph = random_graph(random, "BR", 13, 5, 2);
    plain::Games reference;
    Games games;
    const plain::Id value = PlainSearch(reference, graph).value_without(0);
    EXPECT_EQ(value_of(games, Position(bare_text_of(graph))),
              games.from_code(reference.code_of(value)));
  }
}

// A cut in a ring through the ground leaves two stalks, which are valued with no search. The first
// ring has the longest denominator, and the second the largest value.
TEST(Winners, RingsAreExactWhereTheFixedPointNumbersChangeSize) {
  Random random;
  for (const std::size_t size : {53U, 54U, 55U, 56U, 117U, 118U, 119U}) {
    std::string mixed;
    for (std::size_t i = 0; i < size; ++i) {
      mixed += random.pick(std::string_view("BR"));
    }
    for (const std::string& ring :
         {'B' + std::string(size - 2, 'R') + 'B', std::string(size - 2, 'B') + "RB", mixed}) {
      Games games;
      Position position;
      std::map<char, std::string> options;
      for (std::size_t i = 0; i < size; ++i) {
        position.add(std::to_string(i), std::to_string((i + 1) % size),
                     ring[i] == 'B' ? Colour::blue : Colour::red);
        const std::string back(ring.rbegin(), ring.rend() - static_cast<long>(i) - 1);
        const Game left = games.sum(value_of(games, Position(ring.substr(0, i))),
                                    value_of(games, Position(back)));
        options[ring[i]] += (options[ring[i]].empty() ? "" : ",") + games.to_string(left);
      }
      const Game value = games.parse('{' + options['B'] + '|' + options['R'] + '}');
      EXPECT_EQ(value_of(games, position), value) << ring;
      EXPECT_EQ(outcome_of(position), games.outcome(value)) << ring;
    }
  }
}

TEST(Winners, AgreeWithTheValuesOfSeededFamilies) {
  Random random;
  for (int round = rounds(40); round > 0 && !HasFailure(); --round) {
    const Position position(round % 4 < 2 ? family_position(random, "BRG", 16, round)
                                          : family_position(random, "BR", 22, round));
    Games games;
    EXPECT_EQ(outcome_of(position), games.outcome(value_of(games, position)))
        << position.to_string();
  }
}

TEST(Winners, AgreeWithTheStoredTrials) {
  const auto rows = table_rows("trials/hackenbush-hard.tsv");
  ASSERT_GT(rows.size(), 40);
  for (const std::vector<std::string>& row : rows) {
    const Position position(row[1]);
    EXPECT_EQ(static_cast<char>(outcome_of(position)), row[2].front()) << row[1];
    if (row[0] == "mixed20" || row[0] == "bluered24") {
      Games games;
      EXPECT_EQ(value_of(games, position), games.parse(row[3])) << row[1];
    }
  }
}

}  // namespace
}  // namespace cgtseq::test
