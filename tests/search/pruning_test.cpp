// The search for winners, on its own: a solver would answer positions this small from their values.
#include <thread>

#include "cgtseq/formula/read.hpp"
#include "cgtseq/game/games_call.hpp"
#include "cgtseq/rulesets/boards/amazons.hpp"
#include "cgtseq/rulesets/boards/clobber.hpp"
#include "cgtseq/rulesets/boards/domineering.hpp"
#include "cgtseq/rulesets/boards/toads.hpp"
#include "cgtseq/search/search.hpp"
#include "cgtseq/search/winners/team.hpp"
#include "support/expect.hpp"
#include "support/plain_play.hpp"

namespace cgtseq::test {
namespace {

/// The same rules, with only the smallest parts replaced by values, so that the bounds decide.
template <template <class> class Rules>
struct Searched {
  template <class Bits>
  struct Of : Rules<Bits> {
    explicit Of(const typename Rules<Bits>::BoardRules& base) : Rules<Bits>{base} {}

    static bool is_small(const typename Rules<Bits>::Position& part) {
      return Rules<Bits>::size(part) <= 2;
    }
  };
};

const std::map<std::string, BoardGame> searched_games{
    {"domineering", board_game<Searched<Domineering>::Of>(domineering)},
    {"clobber", board_game<Searched<Clobber>::Of>(clobber)},
    {"toads", board_game<Searched<ToadsAndFrogs>::Of>(toads_and_frogs)},
    {"amazons", board_game<Searched<Amazons>::Of>(amazons)}};

// A board of Domineering takes about as long as a smaller one of Clobber, or a much smaller one of
// Amazons.
std::size_t squares_for(const std::string& game, std::size_t usual) {
  if (game == "domineering") {
    return usual * 3 / 2;
  }
  return game == "amazons" ? usual * 2 / 3 : usual;
}

/// Stands between the search and some rules. A small search would end before a second thread had
/// started, so this makes the threads take turns, and look at each other's work after every few
/// moves.
class Interleaved final : public Rulebook {
 public:
  struct Counts {
    std::thread::id asker = std::this_thread::get_id();
    std::atomic<int> helpers_started = 0;
    std::array<std::atomic<int>, 2> expansions{};  // by the asker, and by the helpers
  };

  Interleaved(Rulebook& rules, Counts& counts)
      : Rulebook(rules.traits), rules_(rules), counts_(counts) {}

  std::unique_ptr<detail::Expander> expander(detail::PartStack& stack) override {
    return std::make_unique<Turns>(rules_.expander(stack), stack, counts_);
  }
  Game value(const void* position) override { return rules_.value(position); }

 private:
  struct Turns final : detail::Expander {
    Turns(std::unique_ptr<Expander> given, detail::PartStack& parts, Counts& all)
        : inner(std::move(given)), stack(parts), counts(all) {}

    void push_start(const void* position) override {
      if (std::this_thread::get_id() != counts.asker) {
        ++counts.helpers_started;
      }
      for (int wait = 0; counts.helpers_started == 0 && wait < 100'000; ++wait) {
        std::this_thread::yield();
      }
      inner->push_start(position);
    }
    void take_turn() {
      ++counts.expansions.at(std::this_thread::get_id() == counts.asker ? 0 : 1);
      std::this_thread::yield();
      stack.spend(3000);
    }
    void push_options(std::size_t index, Side side) override {
      take_turn();
      inner->push_options(index, side);
    }
    bool push_whole_options(std::size_t index, Side side, double least) override {
      take_turn();
      return inner->push_whole_options(index, side, least);
    }
    void push_parts(std::size_t index, Side side, const detail::Prospect& prospect) override {
      inner->push_parts(index, side, prospect);
    }
    std::size_t keep_within(std::size_t bytes) override { return inner->keep_within(bytes); }

    std::unique_ptr<Expander> inner;
    detail::PartStack& stack;
    Counts& counts;
  };

  Rulebook& rules_;
  Counts& counts_;
};

/// The parameter is the number of threads.
class Pruning : public ::testing::TestWithParam<unsigned> {
 protected:
  void TearDown() override {
    if (GetParam() > 1) {
      EXPECT_GT(turns.expansions[0], 100);
      EXPECT_GT(turns.expansions[1], 100);
    }
  }

  static int own_rounds(int usual) { return rounds(usual) / (GetParam() > 1 ? 4 : 1); }

  std::vector<Start> on_all_threads(std::vector<Start> starts) {
    turns.helpers_started = 0;
    for (Start& start : GetParam() > 1 ? std::span(starts) : std::span<Start>()) {
      start.rules = &interleaved.try_emplace(start.rules, *start.rules, turns).first->second;
    }
    return starts;
  }

  Start start_of(const std::string& text, bool negated = false) {
    Start start =
        read_game(text, Notation::cgtseq, searches).summands.at(0).game->start(searches).value();
    start.negated = negated;
    return start;
  }

  Start searched_start_of(const plain::Board& board, bool negated) {
    const std::string rows = joined(board.rows, "/");
    Scanner scanner(rows);
    Start start = Diagram::read(searched_games.at(board.game), scanner).start(searches).value();
    start.negated = negated;
    return start;
  }

  bool wins(Side side, const std::vector<Start>& starts, const std::string& added) {
    const GamesCall call(games);
    return team.wins(side, on_all_threads(starts), call.engine(), call.id(games.parse(added)),
                     UINT64_MAX)
               .value() != 0;
  }

  // A board less its value is 0, so the offset alone decides who wins. The value is found from all
  // the followers, which uses no bounds.
  void expect_outcome_of_offset(const plain::Board& board, const std::string& offset) {
    const Start start = searched_start_of(board, false);
    const std::string value = games.to_string(start.rules->value(start.position.get()));
    const std::string added = offset + "-(" + value + ")";
    const bool left_wins = wins(Side::left, {start}, added);
    EXPECT_EQ(outcome_from(left_wins, wins(Side::right, {start}, added)),
              games.outcome(games.parse(offset)))
        << board.text() << " + " << offset;
  }

  std::uint64_t nim_value(const std::vector<Start>& starts, std::uint64_t asked) {
    const GamesCall call(games);
    return team.nim_value(on_all_threads(starts), call.engine().meter(), asked, UINT64_MAX).value();
  }

  plain::Term random_value(int height) {
    std::array<plain::Sum, 2> sides;
    for (plain::Sum& side : sides) {
      for (std::uint64_t count = height == 0 ? 0 : random.below(3); count > 0; --count) {
        side.push_back(random_value(height - 1));
      }
    }
    return plain::braces(sides[0], sides[1]);
  }

  Random random;
  const Request request{{.budget = no_step_limit, .budget_per_call = true, .threads = GetParam()}};
  Games games;
  Searches searches{games};
  Interleaved::Counts turns;
  std::map<Rulebook*, Interleaved> interleaved;
  Team team;
};

INSTANTIATE_TEST_SUITE_P(Alone, Pruning, ::testing::Values(1U));
INSTANTIATE_TEST_SUITE_P(Threads, Pruning, ::testing::Values(3U));

TEST_P(Pruning, AgreesWithPlainPlayOnSumsOfBoardsAndAValue) {
  const std::vector<std::string> names{"domineering", "domineering", "clobber", "toads", "amazons"};
  std::array<int, 2> counts{};
  for (int round = own_rounds(2500); round > 0 && !HasFailure(); --round) {
    plain::Sum sum{random_value(static_cast<int>(random.below(3)))};
    std::vector<Start> starts;
    const std::size_t boards = 1 + random.below(2);
    for (std::size_t i = 0; i < boards; ++i) {
      const std::string name = random.pick(names);
      const plain::Board board = plain::random_board(random, name, squares_for(name, 10) / boards);
      const bool negated = random.one_in(3);
      starts.push_back(searched_start_of(board, negated));
      sum.push_back(negated ? negative(term_of(board)) : term_of(board));
    }
    plain::Play play;
    for (const Side side : both_sides) {
      const bool wanted = play.wins(sum, side);
      EXPECT_EQ(wins(side, starts, sum[0].text), wanted) << text_of(sum);
      ++counts.at(wanted ? 1 : 0);
    }
  }
  EXPECT_GT(std::ranges::min(counts), own_rounds(1000));
}

// The least margin for a bound is beside the negative of the value, or that plus a little.
TEST_P(Pruning, FindsEachBoardEqualToItsValueAndToNothingNearIt) {
  const std::vector<std::string> names{"domineering", "domineering", "clobber", "toads", "amazons"};
  const std::vector<std::string> offsets{"*", "^",  "v", "1/1024", "-1/1024",
                                         "1", "-7", "8", "{1|-1}", "10000000"};
  for (int round = own_rounds(600); round > 0 && !HasFailure(); --round) {
    const std::string name = random.pick(names);
    const plain::Board board = plain::random_board(random, name, squares_for(name, 13));
    expect_outcome_of_offset(board, "0");
    expect_outcome_of_offset(board, random.pick(offsets));
  }
}

// These lanes are long enough for many moves to use up an allowance. Threads that are interleaved
// use up theirs far sooner.
TEST_P(Pruning, FindsTheWinnerWhenMovesTakeTurns) {
  const std::vector<std::string> offsets{"0", "0", "*", "^", "-1/1024"};
  for (int round = own_rounds(60); round > 0 && !HasFailure(); --round) {
    const plain::Board board = plain::random_board(random, "toads", GetParam() > 1 ? 11 : 17);
    expect_outcome_of_offset(board, random.pick(offsets));
  }
}

template <class Bits>
void check_domineering_bounds(unsigned rows, unsigned columns, Random& random) {
  using Rules = Domineering<Bits>;
  auto rules = rules_for<Rules>(Diagram::rectangle(domineering, rows, columns));
  Games games;
  detail::ValueSearch<Rules> search(games, rules);  // which makes no use of bounds
  const auto check = [&](const typename Rules::Position& position, Bounds bounds) {
    const double mean = games.mean(search.value(position)).get_d();
    EXPECT_LE(bounds.low, mean);
    EXPECT_GE(bounds.high, mean);
  };
  for (int round = rounds(150); round > 0 && !::testing::Test::HasFailure(); --round) {
    // A random walk makes a region that may be long enough to pass every limit of the strips.
    Bits region = 0;
    const bool is_upright = rows > columns;
    unsigned along = 0;
    unsigned across = 0;
    for (std::uint64_t steps = 2 + random.below(26); steps > 0 && count_bits(region) < 19;
         --steps) {
      region |= is_upright ? rules.grid.square(along, across) : rules.grid.square(across, along);
      if (random.below(5) < (round % 2 == 0 ? 4U : 2U)) {
        along = std::min(along + 1, std::max(rows, columns) - 1);
      } else {
        across = random.one_in(2) && across > 0 ? across - 1
                                                : std::min(across + 1, std::min(rows, columns) - 1);
      }
    }
    check({{region}}, rules.bounds({{region}}));
    for (const Side side : both_sides) {
      int count = 0;
      rules.bounded_options({{region}}, side, -1000.0, [&](const auto& option, Bounds bounds) {
        check(option, bounds);
        ++count;
      });
      rules.options({{region}}, side, [&](const auto& /*option*/) { --count; });
      EXPECT_EQ(count, 0);
    }
  }
}

TEST(DomineeringBounds, HoldTheMeanOfEveryRegionAndOption) {
  Random random;
  for (const auto& [rows, columns] :
       {std::pair{8U, 8U}, {4U, 16U}, {16U, 4U}, {3U, 21U}, {21U, 3U}, {6U, 10U}}) {
    check_domineering_bounds<std::uint64_t>(rows, columns, random);
  }
  for (const auto& [rows, columns] : {std::pair{11U, 11U}, {2U, 64U}, {64U, 2U}, {16U, 8U}}) {
    check_domineering_bounds<Wide>(rows, columns, random);
  }
}

TEST_P(Pruning, AgreesWithPlainPlayOnSnortAndCol) {
  for (int round = own_rounds(250); round > 0 && !HasFailure(); --round) {
    const bool is_snort = random.one_in(2);
    const plain::Graph graph = plain::random_graph(random, 2 + random.below(is_snort ? 9 : 6));
    const plain::Sum sum{on_graph(is_snort ? "snort" : "col", graph, std::string(graph.size, '.')),
                         random_value(2)};
    plain::Play play;
    for (const Side side : both_sides) {
      EXPECT_EQ(wins(side, {start_of(sum[0].text)}, sum[1].text), play.wins(sum, side))
          << text_of(sum);
    }
  }
}

unsigned plain_nim_value(const plain::Term& term, std::map<std::string, unsigned>& known) {
  if (const auto found = known.find(term.text); found != known.end()) {
    return found->second;
  }
  std::set<unsigned> values;
  for (const plain::Sum& option : term.options(Side::left)) {
    values.insert(plain_nim_value(option.at(0), known));
  }
  unsigned least = 0;
  while (values.contains(least)) {
    ++least;
  }
  return known[term.text] = least;
}

TEST_P(Pruning, AgreesWithTheMexOnImpartialSums) {
  const auto random_term = [&]() -> plain::Term {
    if (random.one_in(2)) {
      plain::Board board = plain::random_board(random, "cram", 6 + random.below(11));
      // Half the boards are the same after a half turn, which is the case that has a shortcut.
      const std::size_t rows = board.rows.size();
      const std::size_t columns = board.rows[0].size();
      for (std::size_t i = random.one_in(2) ? 0 : rows * columns; i < rows * columns; ++i) {
        board.rows[i / columns][i % columns] =
            board.rows[rows - 1 - (i / columns)][columns - 1 - (i % columns)];
      }
      return term_of(board);
    }
    if (random.one_in(3)) {
      std::vector<int> rows(1 + random.below(4));
      std::ranges::generate(rows, [&] { return 1 + static_cast<int>(random.below(5)); });
      std::ranges::sort(rows, std::greater());
      return plain::chomp(rows);
    }
    const plain::Graph graph = plain::random_graph(random, 1 + random.below(11));
    return on_graph("nodekayles", graph, std::string(graph.size, '.'));
  };
  for (int round = own_rounds(1000); round > 0 && !HasFailure(); --round) {
    plain::Sum sum{random_term()};
    if (random.one_in(2)) {
      sum.push_back(random.one_in(5) ? sum[0] : random_term());
    }
    std::map<std::string, unsigned> known;
    std::vector<Start> starts;
    std::uint64_t wanted = 0;
    for (const plain::Term& term : sum) {
      starts.push_back(start_of(term.text));
      wanted ^= plain_nim_value(term, known);
    }
    const std::uint64_t asked = random.one_in(20) ? 25 + random.below(10) : random.below(6);
    const std::uint64_t found = nim_value(starts, asked);
    EXPECT_TRUE(found == wanted || (found == NimWalker::another_value && asked != wanted))
        << text_of(sum);
    EXPECT_EQ(nim_value(starts, NimWalker::any_value), wanted) << text_of(sum);
  }
}

}  // namespace
}  // namespace cgtseq::test
