#include <numeric>

#include "cgtseq/context.hpp"
#include "cgtseq/heaps.hpp"
#include "cgtseq/ruleset.hpp"
#include "support/expect.hpp"
#include "support/plain_games.hpp"
#include "support/random.hpp"

namespace cgtseq::test {
namespace {

/// An impartial game on numbers, whose moves a test gives.
struct Moves {
  using Position = long;
  std::function<std::vector<long>(long)> of;

  void options(long position, auto&& add) const {
    for (const long option : of(position)) {
      add(option);
    }
  }
  static std::string describe(long position) { return "heap " + std::to_string(position); }
};

Moves countdown() {
  return {[](long n) { return n > 0 ? std::vector{n - 1} : std::vector<long>(); }};
}

/// A position is some nodes of a graph, each with a sign, and a move takes one along an edge to
/// some earlier nodes.
struct Tokens {
  using Position = std::vector<int>;
  std::vector<std::array<std::vector<Position>, 2>> edges;

  void options(const Position& tokens, Side side, auto&& add) const {
    for (std::size_t i = 0; i < tokens.size(); ++i) {
      const int sign = tokens[i] < 0 ? -1 : 1;
      const std::size_t own = (side == Side::left) == (sign > 0) ? 0 : 1;
      for (const Position& ends : edges[static_cast<std::size_t>(std::abs(tokens[i]))][own]) {
        Position option = tokens;
        option.erase(option.begin() + static_cast<long>(i));
        for (const int end : ends) {
          option.push_back(sign * end);
        }
        std::ranges::sort(option);
        add(option);
      }
    }
  }
  // Poor on purpose, so that unequal positions often have one hash.
  static std::size_t hash(const Position& tokens) {
    return static_cast<std::size_t>(std::accumulate(tokens.begin(), tokens.end(), 0L));
  }
};

struct SplitTokens : Tokens {
  static void split(const Position& tokens, auto&& add) {
    for (const int token : tokens) {
      add(Position{token});
    }
  }
  static Alike<Position> normal(const Position& one) { return {{std::abs(one[0])}, one[0] < 0}; }
};

Tokens random_graph(Random& random, std::uint64_t nodes) {
  Tokens graph;
  graph.edges.resize(nodes);
  for (std::uint64_t node = 1; node < nodes; ++node) {
    for (std::uint64_t edge = random.below(5); edge > 0; --edge) {
      Tokens::Position ends(random.below(3));
      for (int& end : ends) {
        end = static_cast<int>(random.below(node)) * (random.one_in(2) ? -1 : 1);
      }
      graph.edges[node][random.below(2)].push_back(ends);
    }
  }
  return graph;
}

plain::Id plain_value(plain::Games& games, const Tokens& graph, const Tokens::Position& tokens,
                      std::map<Tokens::Position, plain::Id>& known) {
  if (!known.contains(tokens)) {
    plain::Form form;
    for (const Side side : {Side::left, Side::right}) {
      graph.options(tokens, side, [&](const Tokens::Position& option) {
        (side == Side::left ? form.left : form.right)
            .push_back(plain_value(games, graph, option, known));
      });
    }
    known[tokens] = games.simplify(form);
  }
  return known[tokens];
}

TEST(Search, AgreesWithThePlainReferenceWithOrWithoutSplitting) {
  Random random;
  Games games;
  plain::Games reference;
  for (int round = rounds(300); round > 0 && !HasFailure(); --round) {
    const Tokens graph = random_graph(random, 5);
    std::map<Tokens::Position, plain::Id> known;
    const Tokens::Position start{4, -2};
    const Game wanted =
        games.from_code(reference.code_of(plain_value(reference, graph, start, known)));
    EXPECT_EQ(Search(games, graph).value(start), wanted);
    Search split(games, SplitTokens{graph});
    EXPECT_EQ(split.value(start), wanted);
    EXPECT_LE(split.size(), 5);
    EXPECT_EQ(split.winning_move(start, Side::left).has_value(),
              !games.at_most(wanted, games.parse("0")));
  }
}

struct Kayles {
  using Position = std::string;

  static void options(const std::string& row, auto&& add) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      for (const std::string pins : {"|", "||"}) {
        if (row.substr(i).starts_with(pins)) {
          add(std::string(row).replace(i, pins.size(), " "));
        }
      }
    }
  }
  static void split(const std::string& row, auto&& add) {
    add(row.substr(0, row.find(' ')));
    if (const std::size_t gap = row.find(' '); gap != std::string::npos) {
      add(row.substr(gap + 1));
    }
  }
};

TEST(Search, TakesTheMexOfAnImpartialGame) {
  Games games;
  Search<Kayles> search(games);
  const HeapGame kayles("0.77");
  for (std::size_t pins = 150; pins > 0; --pins) {
    const std::string row(pins, '|');
    const unsigned wanted = kayles.nim_value(pins);
    EXPECT_EQ(search.nim_value(row), wanted);
    EXPECT_EQ(search.nim_value(search.winning_move(row, Side::right).value_or(row)), 0);
  }
  EXPECT_EQ(search.size(), 151);
  // Its options would be too many to compare, and fill several batches.
  Search nim(games, Moves{[](long n) {
               std::vector<long> smaller(static_cast<std::size_t>(n));
               std::iota(smaller.begin(), smaller.end(), 0);
               return smaller;
             }});
  EXPECT_EQ(games.to_string(nim.value(2000)), "*2000");
}

TEST(Search, GoesDeeperThanAnyStack) {
  Games games;
  EXPECT_EQ(Search(games, countdown()).nim_value(500'001), 1);
}

TEST(Search, NamesACycleAndIsStillGood) {
  Games games;
  Search search(games,
                Moves{[](long n) { return n == 3 ? std::vector{2L, 5L} : countdown().of(n); }});
  for (int round = 0; round < 2; ++round) {
    try {
      static_cast<void>(search.value(7));
      ADD_FAILURE();
    } catch (const InputError& error) {
      EXPECT_EQ(error.finding().cause, Cause::cycle);
      EXPECT_THAT(error.what(), ::testing::HasSubstr("heap 5 can come back after 3 moves"));
      EXPECT_EQ(error.finding().values.at("moves"), "3");
    }
    EXPECT_EQ(search.nim_value(1), 1);
  }
  SplitTokens to_its_negative;
  to_its_negative.edges = {{}, {{{{-1}}, {}}}};
  EXPECT_REFUSED(Search(games, to_its_negative).value({1}), InputError,
                 "a position can come back after 1 move,");
}

TEST(Search, GoesOnAfterACancellationOrAnErrorOfTheRules) {
  Games games;
  std::stop_source source;
  int faults = 1;
  Search search(games, Moves{[&](long n) {
                  if (n == 9000) {
                    source.request_stop();
                  }
                  return n == 5 && faults-- > 0 ? throw std::domain_error("five")
                                                : countdown().of(n);
                }});
  {
    const Request request({.stop = source.get_token()});
    EXPECT_THROW(static_cast<void>(search.value(10'001)), Cancelled);
  }
  EXPECT_THROW(static_cast<void>(search.value(10'001)), std::domain_error);
  EXPECT_EQ(search.nim_value(10'001), 1);
}

TEST(Search, RefusesToBeMisused) {
  Games games;
  Search<Moves>* itself = nullptr;
  Search search(games, Moves{[&](long n) {
                  return n == 1 ? std::vector{static_cast<long>(itself->nim_value(0))}
                                : countdown().of(n);
                }});
  itself = &search;
  EXPECT_REFUSED(search.value(2), InputError, "must not use the search");
  EXPECT_EQ(search.nim_value(0), 0);
  games.clear();
  EXPECT_REFUSED(search.value(0), InputError, "cleared");
}

struct EndlessOptions {
  using Position = long;
  static void options(long /*position*/, Side /*side*/, auto&& add) {
    for (long n = 0; n < 1L << 60; ++n) {
      add(0L);
    }
  }
};

TEST(Long, ABudgetEndsAnyEndlessSearch) {
  Games games;
  const std::uint64_t before = games.memory();
  EXPECT_REFUSED(Search(games, Moves{[](long n) { return std::vector{n + 1}; }}).value(0),
                 BudgetError, "400 MB");
  EXPECT_REFUSED(Search<EndlessOptions>(games).value(1), BudgetError, "budget");
  EXPECT_EQ(games.memory(), before);
  EXPECT_REFUSED(games.parse("domineering(8,16)"), BudgetError, "budget");
}

}  // namespace
}  // namespace cgtseq::test
