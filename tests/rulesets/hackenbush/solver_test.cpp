
#include <map>

#include "cgtseq/games.hpp"
#include "cgtseq/hackenbush.hpp"
#include "support/expect.hpp"
#include "support/files.hpp"
#include "support/plain_hackenbush.hpp"

namespace cgtseq::test {
namespace {

void expect_as_plain_search(const Graph& graph) {
  SCOPED_TRACE(bare_text_of(graph));
  Games games;
  plain::Games reference;
  PlainSearch search(reference, graph);
  const plain::Form& zero = reference[reference.keep({})];
  const plain::Id value = search.value_without(0);
  const Solution solution = solve(games, Position(bare_text_of(graph)));
  EXPECT_EQ(solution.value, games.from_code(reference.code_of(value)));
  EXPECT_EQ(solution.winners.left_move.has_value(), !reference.at_most(reference[value], zero));
  EXPECT_EQ(solution.winners.right_move.has_value(), !reference.at_most(zero, reference[value]));
  if (const auto move = solution.winners.left_move) {
    EXPECT_NE(graph[*move - 1].colour, 'R');
    EXPECT_TRUE(reference.at_most(zero, reference[search.value_without(1UL << (*move - 1))]));
  }
  if (const auto move = solution.winners.right_move) {
    EXPECT_NE(graph[*move - 1].colour, 'B');
    EXPECT_TRUE(reference.at_most(reference[search.value_without(1UL << (*move - 1))], zero));
  }
  Game total = games.parse("0");
  for (const auto& [first_edge, part] : solution.parts) {
    total = games.sum(total, part);
  }
  EXPECT_EQ(total, solution.value);
}

class Colours : public ::testing::TestWithParam<const char*> {};

TEST_P(Colours, ValuesAndMovesAgreeWithPlainSearch) {
  Random random;
  for (int round = rounds(300); round > 0 && !HasFailure(); --round) {
    const std::uint64_t edges = 1 + random.below(11);
    const std::uint64_t extra = random.below(edges);
    expect_as_plain_search(random_graph(random, GetParam(), edges - extra, extra));
  }
}

INSTANTIATE_TEST_SUITE_P(Hackenbush, Colours,
                         ::testing::Values("G", "BR", "BBBR", "BRG", "GGGGBR", "BBRRBRG", "RG"));

// Each move is checked by solving the position after it.
void expect_moves_win(Games& games, const Graph& graph) {
  const Solution solution = solve(games, Position(bare_text_of(graph)));
  const Game zero = games.parse("0");
  EXPECT_EQ(solution.winners.left_move.has_value(),
            !std::is_lteq(games.compare(solution.value, zero)));
  EXPECT_EQ(solution.winners.right_move.has_value(),
            !std::is_gteq(games.compare(solution.value, zero)));
  if (const auto move = solution.winners.left_move) {
    EXPECT_NE(graph[*move - 1].colour, 'R');
    EXPECT_TRUE(
        games.compare(value_of(games, Position(text_of(graph, *move), Position::Reading::let_fall)),
                      zero) >= 0);
  }
  if (const auto move = solution.winners.right_move) {
    EXPECT_NE(graph[*move - 1].colour, 'B');
    EXPECT_TRUE(
        games.compare(value_of(games, Position(text_of(graph, *move), Position::Reading::let_fall)),
                      zero) <= 0);
  }
}

TEST(Hackenbush, MovesWinInLargePositions) {
  Random random;
  for (int round = rounds(30); round > 0 && !HasFailure(); --round) {
    Games games;
    expect_moves_win(games, random_graph(random, "G", 1000, random.below(300), 5));
    expect_moves_win(games, random_graph(random, "BR", 1000, 0, 1 + random.below(20)));
    expect_moves_win(games, random_graph(random, "BR", 14, 5));
    expect_moves_win(games, random_graph(random, "BRG", 12, 3));
  }
}

TEST(Hackenbush, TheThreeClassroomFacts) {
  Random random;
  Games games;
  for (int round = rounds(200); round > 0 && !HasFailure(); --round) {
    const Graph graph = random_graph(random, "BRG", 1 + random.below(6), random.below(4));
    const Outcome outcome = solve(games, Position(bare_text_of(graph))).winners.outcome;
    // Left, starting, can force a win exactly when Right cannot answer each of her cuts with one.
    bool right_answers_all = true;
    for (std::size_t place = 1; place <= graph.size(); ++place) {
      right_answers_all =
          right_answers_all &&
          (graph[place - 1].colour == 'R' ||
           solve(games, Position(text_of(graph, place), Position::Reading::let_fall))
               .winners.right_move);
    }
    EXPECT_NE(outcome == Outcome::left || outcome == Outcome::next, right_answers_all);

    Graph other = random_graph(random, "BR", 1 + random.below(6), random.below(4));
    EXPECT_NE(solve(games, Position(bare_text_of(other))).winners.outcome, Outcome::next);

    // A position beside its mirror image is a win for the second player.
    other = random_graph(random, "BRG", 4, 2);
    const std::string sum = text_of(graph) + "; " + text_of(other, 0, "a");
    for (Link& link : other) {
      link.colour = std::map<char, char>{{'B', 'R'}, {'R', 'B'}, {'G', 'G'}}[link.colour];
    }
    EXPECT_EQ(
        solve(games, Position(sum + "; " + text_of(other, 0, "b"), Position::Reading::let_fall))
            .winners.outcome,
        outcome);
  }
}

TEST(Hackenbush, AgreesWithTheStoredTables) {
  for (const auto& [name, column] :
       {std::pair{"hackenbush.tsv", 0U}, {"hackenbush-bench.tsv", 1U}}) {
    const auto rows = cgsuite_rows(name);
    ASSERT_FALSE(rows.empty());
    for (const std::vector<std::string>& row : rows) {
      Games games;
      EXPECT_EQ(games.to_string(solve(games, Position(row[column])).value), row[column + 1]);
    }
  }
}

TEST(Hackenbush, LongStalksAreExact) {
  Games games;
  for (const std::size_t reds : {35U, 64U, 100'000U}) {
    EXPECT_EQ(games.mean(value_of(games, Position('B' + std::string(reds, 'R')))),
              mpq_class(1, mpz_class(1) << reds));
  }
  EXPECT_EQ(games.to_string(value_of(games, Position(std::string(300'000, 'G')))), "*300000");
}

}  // namespace
}  // namespace cgtseq::test
