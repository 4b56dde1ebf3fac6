// Each rule by which the search for the winner skips work, against plain play or plain values.
#include "cgtseq/formula/read.hpp"
#include "cgtseq/rulesets/boards/cram.hpp"
#include "cgtseq/rulesets/boards/domineering.hpp"
#include "cgtseq/rulesets/boards/toads.hpp"
#include "cgtseq/rulesets/chomp/chomp.hpp"
#include "cgtseq/rulesets/graphs/mirror.hpp"
#include "cgtseq/search/search.hpp"
#include "cgtseq/sums.hpp"
#include "support/expect.hpp"
#include "support/plain_play.hpp"

namespace cgtseq::test {
namespace {

// Most of these graphs have a mirror, which some marks then spoil.
plain::Graph nearly_mirrored_graph(Random& random) {
  plain::Graph graph{2 + random.below(7)};
  for (std::uint64_t count = random.below(graph.size + 1); count > 0; --count) {
    const std::size_t a = random.below(graph.size);
    const std::size_t b = random.below(graph.size);
    if (a != b && !graph.joins(a, b)) {
      graph.edges.emplace(a, b);
      if (!graph.joins(graph.size - 1 - a, graph.size - 1 - b) && !random.one_in(15)) {
        graph.edges.emplace(graph.size - 1 - a, graph.size - 1 - b);
      }
    }
  }
  return graph;
}

TEST(Mirror, WinsOnlyWherePlainPlayDoes) {
  Random random;
  const std::array<std::string, 3> names{"nodekayles", "snort", "col"};
  std::map<std::pair<std::size_t, bool>, int> wins;
  for (int round = rounds(1500); round > 0 && !HasFailure(); --round) {
    const plain::Graph drawn = nearly_mirrored_graph(random);
    const std::vector<SimpleGraph::Edge> edges(drawn.edges.begin(), drawn.edges.end());
    const SimpleGraph graph = numbered_graph("", drawn.size, edges);
    std::string marks;
    std::array<std::vector<bool>, 2> open;
    for (std::size_t vertex = 0; vertex < drawn.size; ++vertex) {
      marks += round % 2 == 0 ? '.' : "....lr"[random.below(6)];
      open[0].push_back(marks.back() != 'r');
      open[1].push_back(marks.back() != 'l');
    }
    const std::size_t game = random.below(3);
    const plain::Sum sum{on_graph(names.at(game), drawn, marks)};
    plain::Play play;
    for (const Side player : both_sides) {
      for (const Side starter : both_sides) {
        if (wins_by_mirror(static_cast<GraphGame>(game), graph, open.at(index_of(player)),
                           open.at(index_of(opposite(player))), player == starter)) {
          ++wins[{game, player == starter}];
          EXPECT_EQ(play.wins(sum, starter), player == starter) << sum[0].text;
        }
      }
    }
  }
  ASSERT_EQ(wins.size(), 6);
  for (const auto& [kind, count] : wins) {
    EXPECT_GT(count, 30) << names.at(kind.first);
  }
}

TEST(StrategyStealing, WinsOnlyWherePlainPlayDoes) {
  int wins = 0;
  for (unsigned shape = 1; shape < 625; ++shape) {
    std::vector<int> rows;
    for (unsigned rest = shape; rest % 5 != 0; rest /= 5) {
      rows.push_back(static_cast<int>(rest % 5));
    }
    if (!rows.empty() && std::ranges::is_sorted(rows, std::greater())) {
      const ChompBar bar({rows.begin(), rows.end()});
      EXPECT_FALSE(bar.is_plainly_won(Side::left, Side::right));
      if (bar.is_plainly_won(Side::left, Side::left)) {
        ++wins;
        EXPECT_TRUE(plain::Play().wins({plain::chomp(rows)}, Side::left)) << joined(rows, ",");
      }
    }
  }
  EXPECT_GE(wins, 15);
}

TEST(Mirror, AndStealingAnswerLargeGamesInAFewSteps) {
  for (const auto& [game, outcome] :
       std::vector<std::pair<std::string, char>>{{"chomp(14,14)", 'N'},
                                                 {"chomp(100,31)", 'N'},
                                                 {"col(grid(8,8))", 'P'},
                                                 {"col(grid(9,40)) + 1/2", 'L'},
                                                 {"snort(grid(8,10)) + *", 'N'},
                                                 {"-snort(grid(9,9))", 'N'},
                                                 {"snort(grid(8,9))", 'N'},
                                                 {"nodekayles(grid(63,63))", 'N'},
                                                 {"nodekayles(hypercube(8))", 'P'},
                                                 {"col(cycle(1000))", 'P'}}) {
    const Request request({.budget = 1});
    Games games;
    EXPECT_EQ(static_cast<char>(GameSum(games, game).outcome()), outcome) << game;
    EXPECT_LT(request.steps(), 100'000) << game;
  }
}

/// A region that grows from a random square. Half of them are stringy, and so reach the far edges.
template <class Bits>
Bits random_region(const Grid<Bits>& grid, std::uint64_t squares, Random& random) {
  auto row = static_cast<unsigned>(random.below(grid.rows()));
  auto column = static_cast<unsigned>(random.below(grid.columns()));
  const bool drifts = random.one_in(2);
  Bits region = 0;
  for (int steps = 0; steps < 200 && std::cmp_less(count_bits(region), squares); ++steps) {
    region |= grid.square(row, column);
    const bool is_down = random.one_in(2);
    unsigned& place = is_down ? row : column;
    const unsigned size = is_down ? grid.rows() : grid.columns();
    place = random.one_in(drifts && size > 4 ? 8 : 2) ? std::min(place + 1, size - 1)
                                                      : std::max(place, 1U) - 1;
  }
  return region;
}

// One search takes all the regions, so it would also show two shapes that have the same key.
template <class Bits>
void check_cram(unsigned rows, unsigned columns, Random& random) {
  const auto rules = rules_for<Cram<Bits>>(Diagram::rectangle(cram, rows, columns));
  Games games;
  Search<Cram<Bits>> search(games, rules);
  std::map<Bits, unsigned> known;
  const std::function<unsigned(Bits)> plain_value = [&](Bits empty) {
    if (const auto found = known.find(empty); found != known.end()) {
      return found->second;
    }
    std::uint64_t seen = 0;
    rules.options({{empty}}, [&](const auto& option) { seen |= bit(plain_value(option[0])); });
    return known[empty] = lowest_bit(~seen);
  };
  for (int round = rounds(60); round > 0; --round) {
    const Bits region = random_region(rules.grid, 4 + random.below(12), random);
    ASSERT_EQ(search.nim_value({{region}}), plain_value(region)) << rows << " x " << columns;
  }
}

TEST(CramInBatches, GivesThePlainMexOnEveryKindOfBoard) {
  Random random;
  for (const auto& [rows, columns] : {std::pair{8U, 8U},
                                      {5U, 6U},
                                      {7U, 4U},
                                      {3U, 8U},
                                      {3U, 21U},
                                      {21U, 3U},
                                      {16U, 4U},
                                      {7U, 9U},
                                      {9U, 2U},
                                      {1U, 64U},
                                      {64U, 1U},
                                      {2U, 32U}}) {
    check_cram<std::uint64_t>(rows, columns, random);
  }
  for (const auto& [rows, columns] :
       {std::pair{11U, 11U}, {32U, 4U}, {2U, 64U}, {1U, 128U}, {16U, 8U}}) {
    check_cram<Wide>(rows, columns, random);
  }
}

// Beside a switch of any temperature, the bound must be at most the true stop.
TEST(DomineeringBands, BoundTheStopAndOftenReachIt) {
  Random random;
  Games games;
  BandMeans means;
  int reached = 0;
  for (const auto& [rows, columns] : {std::pair{8U, 8U}, {4U, 16U}, {16U, 4U}, {6U, 10U}}) {
    auto rules =
        rules_for<Domineering<std::uint64_t>>(Diagram::rectangle(domineering, rows, columns));
    detail::ValueSearch<Domineering<std::uint64_t>> search(games, rules);
    for (int round = rounds(150); round > 0 && !HasFailure(); --round) {
      const std::uint64_t region = random_region(rules.grid, 3 + random.below(18), random);
      Lines lines{};
      ASSERT_TRUE(rules.grid.cut_into_lines(region, lines));
      const std::uint64_t eighths = random.below(20);
      const Game sum =
          games.sum(search.value({{region}}), games.parse(formatted("{{{0}/8|-{0}/8}}", eighths)));
      const double stop = games.stop(sum, Side::left).get_d();
      // Many calls raise the size of the pieces that are valued.
      for (int call = 0; call < 60; ++call) {
        const double bound = means.least_stop(std::span(lines.rows).first(lines.height),
                                              static_cast<double>(eighths) / 8);
        ASSERT_LE(bound, stop) << region << " on " << rows << " x " << columns;
        reached += call == 0 && bound > stop - 0.25 ? 1 : 0;
      }
    }
  }
  EXPECT_GT(reached, rounds(60));
}

TEST(ToadsBounds, HoldTheValueOfEveryShortLane) {
  using Rules = ToadsAndFrogs<std::uint64_t>;
  constexpr unsigned length = 11;
  Games games;
  auto rules = rules_for<Rules>(Diagram::rectangle(toads_and_frogs, 1, length));
  detail::ValueSearch<Rules> search(games, rules);  // which makes no use of bounds
  int exact = 0;
  for (std::uint64_t toads = 0; toads < bit(length); ++toads) {
    for (std::uint64_t frogs = 0; frogs < bit(length); frogs = ((frogs | toads) + 1) & ~toads) {
      const Rules::Position lane{{bit(length) - 1 - toads, bit(length) - 1 - frogs}};
      const auto [low, high] = Rules::bounds(lane);
      const double mean = games.mean(search.value(lane)).get_d();
      ASSERT_TRUE(low <= mean && mean <= high) << toads << " " << frogs;
      exact += low == high ? 1 : 0;
    }
  }
  EXPECT_GT(exact, 1000);
}

// Rows of toads and of frogs make more walls than any one stretch may hold. A lane that is put
// across the middle of a wide word must get the same bounds.
TEST(ToadsBounds, HoldTheValueOfLongLanesWithManyWalls) {
  using Rules = ToadsAndFrogs<std::uint64_t>;
  constexpr unsigned length = 20;
  const std::vector<std::string> pieces{"tt.", "tt", "ttt", "ff", ".ff", "t", "f", "tf", "."};
  Random random;
  auto rules = rules_for<Rules>(Diagram::rectangle(toads_and_frogs, 1, length));
  int exact = 0;
  for (int round = rounds(80); round > 0 && !HasFailure(); --round) {
    std::string text;
    while (text.size() < length) {
      const std::string& piece = random.pick(pieces);
      text +=
          piece.find('.') != std::string::npos && std::ranges::count(text, '.') == 3 ? "" : piece;
    }
    Rules::Position lane{};
    for (unsigned i = 0; i < length; ++i) {
      lane[0] |= text[i] != 't' ? bit(i) : 0;
      lane[1] |= text[i] != 'f' ? bit(i) : 0;
    }
    const Request own_budget({});
    Games games;
    detail::ValueSearch<Rules> search(games, rules);
    const auto [low, high] = Rules::bounds(lane);
    const double mean = games.mean(search.value(lane)).get_d();
    EXPECT_TRUE(low <= mean && mean <= high) << text;
    exact += low == high ? 1 : 0;
    const unsigned shift = random.one_in(2) ? 50 : 128 - length;
    const Bounds wide =
        ToadsAndFrogs<Wide>::bounds({{Wide{lane[0]} << shift, Wide{lane[1]} << shift}});
    EXPECT_TRUE(wide.low == low && wide.high == high) << text;
  }
  EXPECT_GT(exact, rounds(2));
}

// Many of these boards are too large for the brief first search of all followers. The solver then
// compares them with numbers.
TEST(Comparing, FindsTheValueThatAllTheFollowersGive) {
  Random random;
  std::map<std::string, int> counts;  // by the value less its mean
  for (int round = rounds(150); round > 0 && !HasFailure(); --round) {
    const std::string name = round % 3 == 0 ? "domineering" : "toads";
    const std::string text = plain::random_board(random, name, name == "toads" ? 16 : 24).text();
    Games games;
    Searches searches(games);
    const detail::Start start =
        read_game(text, Notation::cgtseq, searches).summands.at(0).game->start(searches).value();
    const Game found = detail::SumSolver(games).value(start);
    const Game wanted = start.rules->value(start.position.get());
    EXPECT_EQ(games.to_string(found), games.to_string(wanted)) << text;
    const std::string rest = games.to_string(games.sum(wanted, games.number(-games.mean(wanted))));
    ++counts[rest == "0" || rest == "*" ? rest : "other"];
  }
  for (const char* rest : {"0", "*", "other"}) {
    EXPECT_GT(counts[rest], rounds(3)) << rest;
  }
}

}  // namespace
}  // namespace cgtseq::test
