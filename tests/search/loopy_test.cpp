// Loopy play, against plain play and against CGSuite.
#include "cgtseq/cgtseq.hpp"
#include "cgtseq/context.hpp"
#include "cgtseq/sums.hpp"
#include "support/expect.hpp"
#include "support/files.hpp"
#include "support/plain_graphs.hpp"

namespace cgtseq::test {
namespace {

// The position of the plain sum that the text G(i) + H(j) stands for.
std::size_t place_in_sum(const std::string& text, std::size_t second_size) {
  return (std::stoul(text.substr(2)) * second_size) + std::stoul(text.substr(text.find('H') + 2));
}

TEST(Loopy, AgreesWithPlainPlayOnSumsOfGraphs) {
  Random random;
  Games games;
  int draws = 0;
  for (int round = rounds(2000); round > 0 && !HasFailure(); --round) {
    const bool is_impartial = random.one_in(3);
    const Convention convention = random.one_in(3) ? Convention::misere : Convention::normal;
    const plain::GameGraph g = plain::random_game_graph(random, 7, is_impartial, true);
    const plain::GameGraph h = plain::random_game_graph(random, 5, is_impartial, random.one_in(3));
    const plain::GameGraph both = g.plus(h);
    const plain::Endings endings(both, convention);
    const std::string text = g.rules("G") + h.rules("H") + "G(6) + H(4)";
    const GameSum ours(games, text, convention);
    EXPECT_EQ(ours.prospects().name(), endings.outcome(34)) << text;
    for (const Side side : both_sides) {
      std::array<std::set<std::size_t>, 3> wanted;
      for (const std::size_t option : both.of(34, side)) {
        wanted.at(static_cast<std::size_t>(endings.of(option, opposite(side)).result))
            .insert(option);
      }
      const auto places = [](const std::vector<GameSum>& moves) {
        std::set<std::size_t> found;
        for (const GameSum& move : moves) {
          found.insert(place_in_sum(move.to_string(), 5));
        }
        return found;
      };
      EXPECT_EQ(places(ours.winning_moves(side)), wanted[0]) << text;
      EXPECT_EQ(places(ours.drawing_moves(side)), wanted[1]) << text;
      draws += ours.result(side) == cgtseq::Result::draw ? 1 : 0;
    }
  }
  EXPECT_GT(draws, rounds(300));
}

// Every reply of the loser is tried, and each position is read afresh, as a user would give it.
TEST(Loopy, AdviceNeverLeadsRoundACycle) {
  Random random;
  Games games;
  int moves = 0;
  for (int round = rounds(400); round > 0 && !HasFailure(); --round) {
    const Convention convention = random.one_in(3) ? Convention::misere : Convention::normal;
    const std::string rules =
        plain::random_game_graph(random, 8, random.one_in(2), true).rules("G") +
        plain::random_game_graph(random, 4, false, random.one_in(4)).rules("H");
    std::map<std::string, bool> is_finished;
    const std::function<void(const std::string&)> play = [&](const std::string& text) {
      if (const auto [entry, is_new] = is_finished.emplace(text, false); !is_new) {
        EXPECT_TRUE(entry->second) << rules << text;
        return;
      }
      const GameSum sum(games, rules + text, convention);
      if (const std::optional<Advice> advice = sum.advise(Side::left)) {
        ++moves;
        EXPECT_EQ(advice->wins, true);
        for (const GameSum& reply : sum.options(Side::left)[advice->move].options(Side::right)) {
          play(reply.to_string());
        }
      }
      is_finished[text] = true;
    };
    if (GameSum(games, rules + "G(7) + H(3)", convention).wins(Side::left)) {
      play("G(7) + H(3)");
    }
  }
  EXPECT_GT(moves, rounds(200));
}

// Left may go on round a ring, or win at once. No search needs to go round it.
TEST(Loopy, TheFirstWinningMoveLeavesARingOfAnySize) {
  Games games;
  for (const auto& [convention, end] :
       {std::pair(Convention::normal, "0"), std::pair(Convention::misere, "-1")}) {
    for (const std::string size : {"5", "1000", "100000", "10^30"}) {
      const GameSum sum(games,
                        formatted("C(n) = {{D(n), {}|}}; D(n) = {{|C((n+1)%{})}}; C(0)", end, size),
                        convention);
      EXPECT_EQ(sum.winning_move(Side::left)->to_string(), end) << size;
      const std::vector<GameSum> all = sum.winning_moves(Side::left);
      ASSERT_EQ(all.size(), 2U) << size;
      EXPECT_EQ(all[0].to_string(), end) << size;
      EXPECT_EQ(sum.options(Side::left)[sum.advise(Side::left)->move].to_string(), end) << size;
    }
  }
}

// The endless line E hides the ring from a glance, and the way out is too long for one.
TEST(Loopy, AdviceLeavesARingThatOnlyPlayReveals) {
  Games games;
  GameSum sum(games,
              "E(k) = {|E(k+1)}; D(n) = {|C((n+1)%3)}; "
              "C(n) = {E(0), D(n), 100000 - 100000|}; C(0)");
  for (int turn = 0; turn < 20 && sum.to_string().starts_with('C'); ++turn) {
    const Advice advice = sum.advise(Side::left).value();
    EXPECT_EQ(advice.wins, true);
    sum = sum.options(Side::left)[advice.move].options(Side::right).at(0);
  }
  EXPECT_EQ(sum.to_string(), "100000 - (99999)");
}

TEST(Loopy, AValuePlaysAsItsGameBesideAnyOther) {
  Random random;
  Games games;
  int loopy_values = 0;
  for (int round = rounds(500); round > 0 && !HasFailure(); --round) {
    const plain::GameGraph g =
        plain::random_game_graph(random, 3 + random.below(5), random.one_in(6), true);
    const std::string game = formatted("{}G({})", g.rules("G"), g.options.size() - 1);
    const GameSum ours(games, game);
    const std::string value = ours.canonical_form();
    loopy_values += ours.degree().has_value() && ours.degree()->to_string() == "0" ? 0 : 1;
    EXPECT_EQ(ours.compare(GameSum(games, value)), std::partial_ordering::equivalent) << game;
    for (int trial = 0; trial < 6; ++trial) {
      const plain::GameGraph h = plain::random_game_graph(random, 4, false, trial % 2 == 0);
      EXPECT_EQ(GameSum(games, formatted("{}({}) + H(3)", h.rules("H"), value)).prospects().name(),
                plain::Endings(g.plus(h), Convention::normal).outcome((4 * g.options.size()) - 1))
          << game << " = " << value << " beside " << h.rules("H");
    }
  }
  EXPECT_GT(loopy_values, rounds(200));
}

// Left holds out in a - b, as second player, if she can keep moves in a coming. This finds that by
// nested iteration over all the pairs, with no other idea.
bool plain_onside_is_at_least(const plain::GameGraph& graph, std::size_t a, std::size_t b,
                              Side own) {
  const std::size_t size = graph.options.size();
  std::vector<bool> safe(2 * size * size, true);
  for (std::vector<bool> earlier; earlier != safe;) {
    earlier = safe;
    safe.assign(safe.size(), false);
    for (std::vector<bool> before; before != safe;) {
      before = safe;
      for (std::size_t state = 0; state < safe.size(); ++state) {
        const std::size_t x = state / 2 / size;
        const std::size_t y = state / 2 % size;
        const Side mover = state % 2 == 0 ? own : opposite(own);
        std::vector<bool> ends;
        for (const std::size_t option : graph.of(x, mover)) {
          ends.push_back(earlier[(2 * ((option * size) + y)) + 1 - (state % 2)]);
        }
        for (const std::size_t option : graph.of(y, opposite(mover))) {
          ends.push_back(before[(2 * ((x * size) + option)) + 1 - (state % 2)]);
        }
        safe[state] = mover == own ? std::ranges::count(ends, true) != 0
                                   : std::ranges::count(ends, false) == 0;
      }
    }
  }
  return safe[(2 * ((a * size) + b)) + 1];
}

TEST(Loopy, TheOrderIsThatOfBothSides) {
  Random random;
  Games games;
  for (int round = rounds(500); round > 0 && !HasFailure(); --round) {
    const plain::GameGraph graph = plain::random_game_graph(random, 6, false, true);
    const auto at_least = [&](std::size_t x, std::size_t y) {
      return plain_onside_is_at_least(graph, x, y, Side::left) &&
             plain_onside_is_at_least(graph, y, x, Side::right);
    };
    const GameSum a(games, graph.rules("G") + "G(4)");
    const GameSum b(games, graph.rules("G") + "G(5)");
    EXPECT_EQ(a.compare(b) >= 0, at_least(4, 5)) << graph.rules("G");
    EXPECT_EQ(a.compare(b) <= 0, at_least(5, 4)) << graph.rules("G");
    if (a.onside() && b.onside()) {
      EXPECT_EQ(a.onside()->to_string() == b.onside()->to_string(),
                plain_onside_is_at_least(graph, 4, 5, Side::left) &&
                    plain_onside_is_at_least(graph, 5, 4, Side::left))
          << graph.rules("G");
    }
  }
}

// By Smith's rule, a position gets the mex m of its valued options once each other option has an
// option of value m. The rest are infinite.
std::vector<std::optional<std::uint64_t>> plain_smith_values(const plain::GameGraph& graph) {
  std::vector<std::optional<std::uint64_t>> values(graph.options.size());
  const auto has_option = [&](std::size_t position, std::uint64_t value) {
    return std::ranges::any_of(graph.of(position, Side::left),
                               [&](std::size_t one) { return values[one] == value; });
  };
  for (std::size_t step = 0; step < values.size() * values.size(); ++step) {
    const std::size_t position = step % values.size();
    std::uint64_t mex = 0;
    while (has_option(position, mex)) {
      ++mex;
    }
    if (!values[position] &&
        std::ranges::all_of(graph.of(position, Side::left), [&](std::size_t option) {
          return values[option] < mex && values[option] ? true : has_option(option, mex);
        })) {
      values[position] = mex;
    }
  }
  return values;
}

TEST(Loopy, RemotenessAndSmithsValuesFollowTheirDefinitions) {
  Random random;
  Games games;
  int infinite = 0;
  for (int round = rounds(1000); round > 0 && !HasFailure(); --round) {
    const plain::GameGraph graph = plain::random_game_graph(random, 12, true, true);
    const GameSum ours(games, graph.rules("G") + "G(11)");
    EXPECT_EQ(static_cast<int>(ours.remoteness().value_or(UINT64_MAX)),
              plain::Endings(graph, Convention::normal).of(11, Side::left).moves);
    const std::vector values = plain_smith_values(graph);
    std::set<std::uint64_t> exits;
    for (const std::size_t option : graph.of(11, Side::left)) {
      if (values[option] && !values[11]) {
        exits.insert(*values[option]);
      }
    }
    infinite += values[11] ? 0 : 1;
    EXPECT_EQ(ours.smith_value().finite, values[11]) << graph.rules("G");
    EXPECT_EQ(ours.smith_value().exits, std::vector(exits.begin(), exits.end()))
        << graph.rules("G");
    EXPECT_EQ(ours.nim_value(), values[11]);
  }
  EXPECT_GT(infinite, rounds(100));
}

TEST(Loopy, AgreesWithCGSuite) {
  for (const std::vector<std::string>& row : cgsuite_rows("loopy.tsv")) {
    Games games;
    const auto read = [&](const std::string& text) {
      return GameSum(games, text, Notation::cgsuite);
    };
    if (row[1] == "outcome") {
      EXPECT_EQ(read(row[0]).prospects().name(), row[2]) << row[0];
    } else {
      const std::string ours =
          read(row[1] == "value" ? row[0] : formatted("{}({})", row[1], row[0])).canonical_form();
      EXPECT_EQ(read(ours).compare(read(row[2])), std::partial_ordering::equivalent)
          << row[0] << " = " << ours;
      // A name is spelt as CGSuite's own tests spell it.
      if (row[3].ends_with("tests") && row[2].find('{') == std::string::npos) {
        EXPECT_EQ(ours, row[2]);
      }
    }
  }
}

plain::GameGraph plain_backsliding_toads(const std::string& start) {
  plain::GameGraph graph;
  std::vector<std::string> lanes{start};
  for (std::size_t i = 0; i < lanes.size(); ++i) {
    graph.options.emplace_back();
    for (const auto& [from, to] :
         {std::pair("t.", ".t"), std::pair(".t", "t."), std::pair("tf.", ".ft"),
          std::pair(".f", "f."), std::pair("f.", ".f"), std::pair(".tf", "ft.")}) {
      const std::string_view piece = from;
      const bool is_left = piece == "t." || piece == ".t" || piece == "tf.";
      for (std::size_t at = 0; (at = lanes[i].find(from, at)) != std::string::npos; ++at) {
        const std::string lane = std::string(lanes[i]).replace(at, piece.size(), to);
        const auto place = static_cast<std::size_t>(std::ranges::find(lanes, lane) - lanes.begin());
        lanes.insert(lanes.end(), place == lanes.size() ? 1 : 0, lane);
        graph.options[i][is_left ? 0 : 1].insert(place);
      }
    }
  }
  return graph;
}

TEST(Loopy, BackslidingToadsFollowTheirRules) {
  Random random;
  Games games;
  for (int round = rounds(100); round > 0 && !HasFailure(); --round) {
    std::string lane(3 + random.below(5), ' ');
    std::ranges::generate(lane, [&] { return random.pick(std::string("ttff.")); });
    const plain::GameGraph graph = plain_backsliding_toads(lane);
    const GameSum ours(games, formatted("backsliding_toads({})", lane));
    EXPECT_EQ(ours.prospects().name(), plain::Endings(graph, Convention::normal).outcome(0))
        << lane;
    EXPECT_EQ(ours.compare(GameSum(games, graph.rules("G") + "G(0)")),
              std::partial_ordering::equivalent)
        << lane;
  }
}

TEST(Loopy, AnEndlessGameIsAnsweredOnlyWithAProof) {
  const std::string epstein = "E(n) = my(s = sqrtint(n)^2); {if(n, [E(n-s),E(n+s)], [])}; ";
  Games games;
  EXPECT_EQ(GameSum(games, epstein + "E(2)").prospects().name(), "D");
  EXPECT_EQ(GameSum(games, epstein + "E(5)").remoteness(), 2U);
  EXPECT_EQ(GameSum(games, epstein + "E(404)").prospects().name(), "P");
  Context small;
  small.memory = 64'000'000;
  const Request request(small);
  // No position comes back in these. The first is won at once, and the second never ends.
  EXPECT_EQ(GameSum(games, "U(n) = {U(n+1), 0}; U(0)").prospects().name(), "N");
  EXPECT_EQ(GameSum(games, "U(n) = {U(n+1), 0}; U(0)").winning_moves(Side::left).size(), 1U);
  EXPECT_REFUSED(GameSum(games, "U(n) = {U(n+1)}; U(0)").prospects(), BudgetError,
                 "nor a draw has been proved");
}

TEST(Loopy, WhatNeedsAShortGameIsRefused) {
  Games games;
  EXPECT_EQ(games.to_string(games.parse(R"(backsliding_toads("tt..ff"))")), "*");
  EXPECT_REFUSED(games.parse("over + 1"), InputError, "1over is loopy");
  EXPECT_REFUSED(GameSum(games, "cool(over,1)"), InputError, "over is loopy");
  EXPECT_REFUSED(GameSum(games, "dud").outcome(), InputError, "its outcome is D");
  EXPECT_REFUSED(GameSum(games, "0 & 1"), InputError, "must be at least");
  EXPECT_REFUSED(GameSum(games, "1 & 0").options(Side::left), InputError, "has no moves");
  EXPECT_REFUSED(GameSum(games, "degree(dud)"), InputError, "only a stopper");
  EXPECT_REFUSED(GameSum(games, "over").remoteness(), InputError, "only an impartial game");
  EXPECT_REFUSED(GameSum(games, "Tiny{1|0}"), InputError, "is not used in them");
  EXPECT_EQ(GameSum(games, "2*a{{|a}|}").options(Side::left).size(), 2U);
  EXPECT_REFUSED(GameSum(games, "pass"), InputError, "only among the options");
  EXPECT_REFUSED(GameSum(games, "onside(a{0,{1|1,{*,{1*|1*,a}|*}}|0})"), InputError,
                 "no stopper was found");
  EXPECT_REFUSED(GameSum(games, "a{a+*|}").canonical_form(), LimitError, "endlessly many");
  // The names of a text hide those of loopy games.
  EXPECT_EQ(Sequence("f(on,over,pass) = mean({on+over|pass}); 2*f(n,1,0)").signed_term(3), 4);
}

}  // namespace
}  // namespace cgtseq::test
