#include <fmt/format.h>

#include <map>
#include <unordered_map>

#include "cgtseq/games.hpp"
#include "support/expect.hpp"
#include "support/files.hpp"
#include "support/plain_games.hpp"
#include "support/random.hpp"

namespace cgtseq::test {
namespace {

struct Link {
  std::uint64_t from;
  std::uint64_t to;
  char colour;
};
using Graph = std::vector<Link>;

std::string text_of(const Graph& graph, std::size_t left_out = 0, std::string_view prefix = "") {
  const auto name = [&](std::uint64_t v) { return v == 0 ? "0" : fmt::format("{}{}", prefix, v); };
  std::string text = "0 0 B; 0 0 R";  // worth 0, and keeps the ground when the last edge is cut
  for (std::size_t i = 0; i < graph.size(); ++i) {
    if (i + 1 != left_out) {
      text += fmt::format("; {} {} {}", name(graph[i].from), name(graph[i].to), graph[i].colour);
    }
  }
  return text;
}

std::string bare_text_of(const Graph& graph) { return text_of(graph).substr(14); }

// A tree, then edges anywhere: cycles, loops and parallel edges.
Graph random_graph(Random& random, std::string_view colours, std::uint64_t vertices,
                   std::uint64_t extra, std::uint64_t reach = 3) {
  Graph graph;
  for (std::uint64_t v = 1; v <= vertices; ++v) {
    graph.push_back({v - 1 - random.below(std::min(v, reach)), v, random.pick(colours)});
  }
  for (; extra > 0; --extra) {
    graph.push_back({random.below(vertices + 1), random.below(vertices + 1), random.pick(colours)});
  }
  return graph;
}

/// The whole game tree, over sets of edges.
class PlainSearch {
 public:
  PlainSearch(plain::Games& games, const Graph& graph) : games_(games), graph_(graph) {}

  plain::Id value_without(std::uint64_t cut) {
    return value(standing(((std::uint64_t{1} << graph_.size()) - 1) & ~cut));
  }

 private:
  [[nodiscard]] std::uint64_t standing(std::uint64_t edges) const {
    std::uint64_t reached = 1;
    std::uint64_t kept = 0;
    for (std::size_t pass = 0; pass < graph_.size(); ++pass) {
      for (std::size_t i = 0; i < graph_.size(); ++i) {
        const std::uint64_t ends = (1UL << graph_[i].from) | (1UL << graph_[i].to);
        if ((edges >> i & 1) != 0 && (reached & ends) != 0) {
          reached |= ends;
          kept |= 1UL << i;
        }
      }
    }
    return kept;
  }

  plain::Id value(std::uint64_t edges) {
    if (const auto found = known_.find(edges); found != known_.end()) {
      return found->second;
    }
    plain::Form form;
    for (std::size_t i = 0; i < graph_.size(); ++i) {
      if ((edges >> i & 1) != 0) {
        const plain::Id after = value(standing(edges ^ (1UL << i)));
        form.left.insert(form.left.end(), graph_[i].colour == 'R' ? 0 : 1, after);
        form.right.insert(form.right.end(), graph_[i].colour == 'B' ? 0 : 1, after);
      }
    }
    return known_[edges] = games_.simplify(form);
  }

  plain::Games& games_;
  const Graph& graph_;
  std::unordered_map<std::uint64_t, plain::Id> known_;
};

void expect_as_plain_search(const Graph& graph) {
  SCOPED_TRACE(bare_text_of(graph));
  Games games;
  plain::Games reference;
  PlainSearch search(reference, graph);
  const plain::Form& zero = reference[reference.keep({})];
  const plain::Id value = search.value_without(0);
  const HackenbushSolution solution = games.hackenbush(bare_text_of(graph));
  EXPECT_EQ(solution.value, games.from_code(reference.code_of(value)));
  EXPECT_EQ(solution.left_move.has_value(), !reference.at_most(reference[value], zero));
  EXPECT_EQ(solution.right_move.has_value(), !reference.at_most(zero, reference[value]));
  if (const auto move = solution.left_move) {
    EXPECT_NE(graph[*move - 1].colour, 'R');
    EXPECT_TRUE(reference.at_most(zero, reference[search.value_without(1UL << (*move - 1))]));
  }
  if (const auto move = solution.right_move) {
    EXPECT_NE(graph[*move - 1].colour, 'B');
    EXPECT_TRUE(reference.at_most(reference[search.value_without(1UL << (*move - 1))], zero));
  }
  Game total = games.parse("0");
  for (const Game part : solution.parts) {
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
  const HackenbushSolution solution = games.hackenbush(bare_text_of(graph));
  const Game zero = games.parse("0");
  EXPECT_EQ(solution.left_move.has_value(), !std::is_lteq(games.compare(solution.value, zero)));
  EXPECT_EQ(solution.right_move.has_value(), !std::is_gteq(games.compare(solution.value, zero)));
  if (const auto move = solution.left_move) {
    EXPECT_NE(graph[*move - 1].colour, 'R');
    EXPECT_TRUE(games.compare(games.hackenbush_value(text_of(graph, *move)), zero) >= 0);
  }
  if (const auto move = solution.right_move) {
    EXPECT_NE(graph[*move - 1].colour, 'B');
    EXPECT_TRUE(games.compare(games.hackenbush_value(text_of(graph, *move)), zero) <= 0);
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
    const Outcome outcome = games.hackenbush(bare_text_of(graph)).outcome;
    // Left, starting, can force a win exactly when Right cannot answer each of her cuts with one.
    bool right_answers_all = true;
    for (std::size_t place = 1; place <= graph.size(); ++place) {
      right_answers_all = right_answers_all && (graph[place - 1].colour == 'R' ||
                                                games.hackenbush(text_of(graph, place)).right_move);
    }
    EXPECT_NE(outcome == Outcome::left || outcome == Outcome::next, right_answers_all);

    Graph other = random_graph(random, "BR", 1 + random.below(6), random.below(4));
    EXPECT_NE(games.hackenbush(bare_text_of(other)).outcome, Outcome::next);

    // A position beside its mirror image is a win for the second player.
    other = random_graph(random, "BRG", 4, 2);
    const std::string sum = text_of(graph) + "; " + text_of(other, 0, "a");
    for (Link& link : other) {
      link.colour = std::map<char, char>{{'B', 'R'}, {'R', 'B'}, {'G', 'G'}}[link.colour];
    }
    EXPECT_EQ(games.hackenbush(sum + "; " + text_of(other, 0, "b")).outcome, outcome);
  }
}

TEST(Hackenbush, AgreesWithTheStoredTables) {
  for (const auto& [name, column] :
       {std::pair{"hackenbush.tsv", 0U}, {"hackenbush-bench.tsv", 1U}}) {
    const auto rows = cgsuite_rows(name);
    ASSERT_FALSE(rows.empty());
    for (const std::vector<std::string>& row : rows) {
      Games games;
      EXPECT_EQ(games.to_string(games.hackenbush(row[column]).value), row[column + 1]);
    }
  }
}

TEST(Hackenbush, LongStalksAreExact) {
  Games games;
  for (const std::size_t reds : {35U, 64U, 100'000U}) {
    EXPECT_EQ(games.mean(games.hackenbush_value('B' + std::string(reds, 'R'))),
              mpq_class(1, mpz_class(1) << reds));
  }
  EXPECT_EQ(games.to_string(games.hackenbush_value(std::string(300'000, 'G'))), "*300000");
}

}  // namespace
}  // namespace cgtseq::test
