#include <numeric>

#include "cgtseq/heaps.hpp"
#include "cgtseq/rulesets/graphs/formats.hpp"
#include "cgtseq/rulesets/graphs/graph.hpp"
#include "cgtseq/rulesets/graphs/shape.hpp"
#include "cgtseq/sums.hpp"
#include "support/expect.hpp"
#include "support/plain_play.hpp"

namespace cgtseq::test {
namespace {

Game plain_value(Games& games, const plain::Term& term, std::map<std::string, Game>& known) {
  if (const auto found = known.find(term.text); found != known.end()) {
    return found->second;
  }
  std::array<std::vector<Game>, 2> values;
  for (const Side side : both_sides) {
    for (const plain::Sum& option : term.options(side)) {
      values[side == Side::left ? 0 : 1].push_back(plain_value(games, option.at(0), known));
    }
  }
  return known.emplace(term.text, games.make(values[0], values[1])).first->second;
}

// The graph is also tried among lone vertices, in pairs that cancel, at each width of a set of
// vertices.
TEST(Graphs, HaveTheValuesOfTheirPlainRules) {
  Random random;
  Games games;
  for (int round = rounds(240); round > 0 && !HasFailure(); --round) {
    const std::string game =
        std::array{"nodekayles", "snort", "col"}.at(static_cast<std::size_t>(round % 3));
    const plain::Graph graph =
        plain::random_graph(random, 1 + random.below(game == "nodekayles" ? 12 : 7));
    const plain::Term term = on_graph(game, graph, std::string(graph.size, '.'));
    std::map<std::string, Game> known;
    const Game wanted = plain_value(games, term, known);
    EXPECT_EQ(games.parse(term.text), wanted) << term.text;

    plain::Graph spread{graph.size +
                        random.pick(std::array<std::size_t, 5>{58, 122, 128, 506, 600})};
    std::vector<std::size_t> places(spread.size);
    std::iota(places.begin(), places.end(), 0);
    std::ranges::shuffle(places, std::mt19937_64(random.word()));
    for (const auto& [a, b] : graph.edges) {
      spread.edges.emplace(places[a], places[b]);
    }
    EXPECT_EQ(games.parse(game + "(" + spread.text() + ")"), wanted) << term.text;
  }
}

TEST(Graphs, WithTintsHaveTheValuesAndMovesOfTheirPlainRules) {
  Random random;
  Games games;
  for (int round = rounds(300); round > 0 && !HasFailure(); --round) {
    const std::string game = random.pick(std::array{"nodekayles", "snort", "col"});
    const plain::Graph graph =
        plain::random_graph(random, 1 + random.below(game == "nodekayles" ? 10 : 7));
    std::string marks(graph.size, '.');
    std::ranges::generate(marks, [&] { return random.pick(std::string("..lr")); });
    const plain::Term term = on_graph(game, graph, marks);
    std::map<std::string, Game> known;
    const Game wanted = plain_value(games, term, known);
    const GameSum sum(games, term.text);
    EXPECT_EQ(sum.outcome(), games.outcome(wanted)) << term.text;
    EXPECT_EQ(sum.value(), wanted) << term.text;
    EXPECT_EQ(sum.options(Side::right).size(), term.options(Side::right).size()) << term.text;
    EXPECT_EQ(games.parse("{" + term.text + "}"), games.make({&wanted, 1}, {&wanted, 1}))
        << term.text;
  }
  EXPECT_EQ(games.parse("nodekayles(grid(3,2),ll/ll/ll)"), games.number(3));
}

TEST(Graphs, MayBeComputedWithTheirMarks) {
  Games games;
  for (const auto& [text, same] : std::map<std::string, std::string>{
           {"snort(graph([[i,i+1] | i <- [1..4]]))", "snort(path(5))"},
           {R"(P(g,m) = col(g,m); P([["a","b"],["c"]], concat("l","r","l")))",
            "col(graph(1-2,3),lrl)"},
           {"snort([[[1,1],[1,2]]], \"l.\")", "snort(path(2),l.)"},
           {"G(n) = complement(cycle(n)); snort(G(6))", "snort(complement(cycle(6)))"},
           {"path(n) = [[0,i] | i <- [1..n]]; snort(path(4))", "snort(star(4))"},
           {"path(n) = nim_value(nodekayles(path(n))); *(path(7))", "nodekayles(path(7))"},
           {"nodekayles(line_graph(grid(2,4)))", "arc_kayles(grid(2,4))"},
           {"#hypercube(4) + #wheel(6) + #complete(3,4) + #star(0)", "55"}}) {
    EXPECT_EQ(games.parse(text), games.parse(same)) << text;
  }
  for (const auto& [text, cause] : std::map<std::string, std::string>{
           {"snort(graph([1,2,2,3]))", "an edge such as [1,2]"},
           {"snort([[1,1]])", "to itself"},
           {"snort(path(3),concat(\"l\",\"r\"))", "a text of 3 marks"},
           {"f(l) = snort(path(1),l); f(\"r\")", "may be a mark, or the variable"},
           {"snort(hypercube(0))", "none in networkx"},
           {"snort(complement(3))", "expected a graph"}}) {
    EXPECT_REFUSED(games.parse(text), InputError, cause) << text;
  }
  for (const std::string graph : {"star(4096)", "hypercube(13)", "hypercube(10^30)",
                                  "complete(2^64,2^64)", "line_graph(complete(100))"}) {
    EXPECT_REFUSED(games.parse("col(" + graph + ")"), LimitError, "4096 vertices") << graph;
  }
}

Alike<Fingerprint> fingerprint_of(const plain::Graph& graph, const std::vector<unsigned>& tints) {
  Shape shape;
  shape.clear();
  for (std::size_t vertex = 0; vertex < graph.size; ++vertex) {
    for (unsigned other = 0; other < graph.size; ++other) {
      if (graph.joins(vertex, other)) {
        shape.add_neighbour(other);
      }
    }
    shape.add_vertex(tints[vertex]);
  }
  return shape.fingerprint();
}

// The least text of a tinted graph over all the orders of its vertices.
std::string least_text(const plain::Graph& graph, const std::vector<unsigned>& tints,
                       bool negated) {
  std::vector<std::size_t> order(graph.size);
  std::iota(order.begin(), order.end(), 0);
  std::string least = "~";
  do {
    std::string text;
    for (const std::size_t a : order) {
      text += std::to_string(negated && tints[a] != 3 ? 3 - tints[a] : tints[a]);
      std::ranges::transform(order, std::back_inserter(text),
                             [&](std::size_t b) { return graph.joins(a, b) ? '+' : '-'; });
    }
    least = std::min(least, text);
  } while (std::ranges::next_permutation(order).found);
  return least;
}

TEST(Shape, IsTheSameOnlyForTheSameGraph) {
  Random random;
  std::map<std::uint64_t, std::string> graphs;
  std::set<std::string> distinct;
  for (int round = rounds(1500); round > 0; --round) {
    plain::Graph graph = plain::random_graph(random, 2 + random.below(4));
    std::vector<unsigned> tints(graph.size, 3);
    for (std::size_t vertex = 1; vertex < graph.size; ++vertex) {
      graph.edges.emplace(vertex, random.below(vertex));
      tints[vertex] = random.one_in(3) ? 1 + static_cast<unsigned>(random.below(2)) : 3;
    }
    const auto [key, negated] = fingerprint_of(graph, tints);
    const std::string text = least_text(graph, tints, negated);
    ASSERT_EQ(graphs.try_emplace(key.low, text).first->second, text);
    distinct.insert(text);
  }
  EXPECT_GT(distinct.size(), 150);
  EXPECT_LE(graphs.size(), distinct.size() + (distinct.size() / 20));
}

// An edge to a vertex far back in the order is hashed in a way of its own.
TEST(Shape, TellsApartGraphsThatDifferInAFarEdge) {
  std::set<std::uint64_t> keys;
  for (std::size_t joined = 1; joined < 120; ++joined) {
    plain::Graph fan{121};
    for (std::size_t leaf = 1; leaf <= 120; ++leaf) {
      fan.edges.emplace(0, leaf);
      fan.edges.emplace(leaf <= joined ? 120 : 0, std::min<std::size_t>(leaf, 119));
    }
    keys.insert(fingerprint_of(fan, std::vector(fan.size, 3U)).position.low);
  }
  EXPECT_EQ(keys.size(), 119);
}

TEST(Graphs, ThatAreLongAndThinAreEasy) {
  Games games;
  const HeapGame dawsons_chess("0.137");
  for (const unsigned n : {3U, 127U, 128U, 129U, 300U}) {
    EXPECT_EQ(GameSum(games, formatted("nodekayles(path({}))", n)).nim_value(),
              dawsons_chess.nim_value(n));
    EXPECT_EQ(GameSum(games, formatted("nodekayles(cycle({}))", n)).nim_value(),
              dawsons_chess.nim_value(n - 3) == 0 ? 1 : 0);
  }
  EXPECT_EQ(games.to_string(games.parse("nodekayles(grid(2,101))")), "*");
  EXPECT_EQ(games.to_string(games.parse("col(path(150))")), "0");
}

TEST(Graphs, OnThreeRowsAgreeWithTheRulesForAnyGraph) {
  Games games;
  const auto listed = [](const SimpleGraph& grid) {
    plain::Graph graph{grid.size()};
    for (std::size_t vertex = 0; vertex < graph.size; ++vertex) {
      for (const std::size_t other : grid.vertices[vertex].neighbours) {
        graph.edges.emplace(vertex, other);
      }
    }
    return graph.text();
  };
  for (const auto& [rows, columns] :
       {std::pair{3U, 1U}, {1U, 3U}, {2U, 3U}, {3U, 3U}, {3U, 7U}, {8U, 3U}, {3U, 14U}}) {
    GameSum special(games, formatted("nodekayles(grid({},{}))", rows, columns));
    GameSum general(games, "nodekayles(" + listed(grid_graph(rows, columns)) + ")");
    for (std::size_t move = 0; !special.options(Side::left).empty(); move += 5) {
      const std::vector<GameSum> ours = special.options(Side::left);
      const std::vector<GameSum> theirs = general.options(Side::left);
      ASSERT_EQ(ours.size(), theirs.size());
      for (std::size_t i = 0; i < ours.size(); ++i) {
        ASSERT_EQ(ours[i].nim_value(), theirs[i].nim_value()) << ours[i].to_string();
      }
      special = ours[move % ours.size()];
      general = theirs[move % ours.size()];
    }
  }
}

std::size_t count_edges(const SimpleGraph& graph) {
  std::size_t ends = 0;
  for (const SimpleGraph::Vertex& vertex : graph.vertices) {
    ends += vertex.neighbours.size();
  }
  return ends / 2;
}

TEST(Graphs, OfEachFamilyHaveTheirKnownValuesAndEdges) {
  Games games;
  const auto values = [&](std::string_view before, unsigned first, unsigned last,
                          std::string_view after) {
    std::vector<std::uint64_t> list;
    for (unsigned n = first; n <= last; ++n) {
      list.push_back(
          GameSum(games, formatted("nodekayles({}{}{})", before, n, after)).nim_value().value());
    }
    return joined(list, ",");
  };
  EXPECT_EQ(values("queens(", 0, 8, ")"), "0,1,1,2,1,3,1,2,3");               // A344227
  EXPECT_EQ(values("petersen(", 5, 17, ",2)"), "1,0,1,0,1,0,0,0,1,0,1,0,0");  // A316533
  EXPECT_EQ(count_edges(petersen_graph(6, 3)), 15);
  EXPECT_EQ(count_edges(complete_graph(10)), 45);
  EXPECT_EQ(count_edges(grid_graph(4, 5)), 31);
  EXPECT_EQ(count_edges(queens_graph(8)), 728);
  // This is the example of nauty's description of the format, with the edges 0-2, 0-4, 1-3 and 3-4.
  const SimpleGraph example = coded_graph("DQc");
  EXPECT_THAT(example.vertices[0].neighbours, ::testing::ElementsAre(2, 4));
  EXPECT_THAT(example.vertices[3].neighbours, ::testing::ElementsAre(1, 4));
  EXPECT_EQ(count_edges(coded_graph("~??~" + std::string(325, '~') + "w")), 63 * 62 / 2);
  EXPECT_EQ(games.parse("snort(graph6(IheA@GUAo))"), games.parse("snort(petersen(5,2))"));
}

TEST(Graphs, AndBarsThatAreBadGetTheColumnOfTheFault) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"snort(tree(4))", "column 7: expected a graph"},
      {"snort(cycle(2))", "column 13: a cycle needs at least 3"},
      {"col(petersen(5,5))", "column 14: petersen(n,k) needs"},
      {"col(grid(3))", "column 5: grid takes 2 arguments"},
      {"col(graph(1-2,3-3))", "column 17: an edge cannot join 3 to itself"},
      {"col(graph(1-2,))", "column 15: expected the number of a vertex"},
      {"col(graph(a-b))", "column 11: expected the number of a vertex"},
      {"col(graph6(IheA@GUA))",
       "column 12: a graph6 code for 10 vertices has 9 characters, but this has 8"},
      {"col(graph6(DQd))", "column 12: the last character"},
      {"col(graph6(D1c))", "column 13: expected the end of the graph6 code"},
      {"col(graph6(&DI?AO?))", "column 12: this is digraph6"},
      {"col(path(3),xx.)",
       "column 14: the rules do not allow these marks on the neighbours 1 and 2"},
      {"snort(path(3),x.)", "column 17: expected a mark for vertex 3"},
      {"snort(path(3),x.x.)", "column 18: expected ')'"},
      {"nodekayles(path(3),o..)", "column 20: expected a mark for vertex 1 (x taken"},
      {"chomp([3,4])", "row 2 is longer than the row above it"},
      {"chomp(0,4)", "column 7: a row or a column of Chomp cannot have 0 squares"},
      {"cram(..x)", "column 8: expected a square in row 1"}};
  Games games;
  for (const auto& fault : cases) {
    EXPECT_REFUSED(games.parse(fault.first), InputError, fault.second);
  }
  EXPECT_REFUSED(games.parse("col(grid(10^30,10^30))"), LimitError, "4096 vertices");
  EXPECT_REFUSED(games.parse("col(graph6(~~~~))"), LimitError, "4096 vertices");
  EXPECT_REFUSED(games.parse("chomp(2,10001)"), LimitError, "10000 rows or columns");
}

}  // namespace
}  // namespace cgtseq::test
