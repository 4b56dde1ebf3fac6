// Who wins a user's own game, with and without the members that guide the search.
#include <numeric>

#include "cgtseq/context.hpp"
#include "cgtseq/ruleset.hpp"
#include "support/expect.hpp"
#include "support/random.hpp"

namespace cgtseq::test {
namespace {

/// Domineering on a list of squares, each 10 * row + column.
struct Dominoes {
  using Position = std::vector<int>;

  static void options(const Position& squares, Side side, auto&& add) {
    for (const int square : squares) {
      const int other = square + (side == Side::left ? 10 : 1);
      if (std::ranges::binary_search(squares, other)) {
        Position rest = squares;
        std::erase_if(rest, [&](int any) { return any == square || any == other; });
        add(rest);
      }
    }
  }
  static std::size_t hash(const Position& squares) {
    return std::accumulate(squares.begin(), squares.end(), std::size_t{0},
                           [](std::size_t hash, int square) {
                             return (hash * 131) + static_cast<std::size_t>(square);
                           });
  }
};

struct SplitDominoes : Dominoes {
  static void split(Position squares, auto&& add) {
    while (!squares.empty()) {
      Position region{squares.front()};
      squares.erase(squares.begin());
      for (std::size_t i = 0; i < region.size(); ++i) {
        for (const int step : {-10, -1, 1, 10}) {
          if (std::erase(squares, region[i] + step) != 0) {
            region.push_back(region[i] + step);
          }
        }
      }
      std::ranges::sort(region);
      add(region);
    }
  }
};

struct GuidedDominoes : SplitDominoes {
  static constexpr bool is_thread_safe = true;

  static int moves(const Position& squares, Side side) {
    int count = 0;
    options(squares, side, [&](const Position& /*option*/) { ++count; });
    return count;
  }
  static std::size_t size(const Position& squares) { return squares.size(); }
  static bool is_small(const Position& squares) { return squares.size() <= 6; }
  static int score(const Position& squares) {
    return moves(squares, Side::left) - moves(squares, Side::right);
  }
  static Bounds bounds(const Position& squares) {
    return {-1.0 * moves(squares, Side::right), 1.0 * moves(squares, Side::left)};
  }
};

/// A position that can only be compared and hashed, and whose hash is the same for many.
struct Opaque {
  std::vector<int> squares;
  friend bool operator==(const Opaque&, const Opaque&) = default;
};
struct OpaqueDominoes {
  using Position = Opaque;

  static void options(const Opaque& position, Side side, auto&& add) {
    Dominoes::options(position.squares, side,
                      [&](const std::vector<int>& rest) { add(Opaque{rest}); });
  }
  static void split(const Opaque& position, auto&& add) {
    SplitDominoes::split(position.squares,
                         [&](const std::vector<int>& region) { add(Opaque{region}); });
  }
  static std::size_t hash(const Opaque& position) {
    return Dominoes::hash(position.squares) % 9973;
  }
  static std::size_t size(const Opaque& position) { return position.squares.size(); }
};

template <class Rules>
void expect_outcomes_of_boards(int count) {
  Random random;
  Games games;
  for (int round = rounds(count); round > 0; --round) {
    std::vector<int> squares;
    std::string rows;
    for (int i = 0; i < 25; ++i) {
      const bool is_empty = !random.one_in(8);
      rows += std::string(i % 5 == 0 && i != 0 ? "/" : "") + (is_empty ? '.' : '#');
      squares.insert(squares.end(), is_empty ? 1 : 0, (10 * (i / 5)) + (i % 5));
    }
    Games own;
    ASSERT_EQ(Search<Rules>(own).outcome({squares}),
              games.outcome(games.parse("domineering(" + rows + ")")))
        << rows;
  }
}

TEST(OwnRules, NeedOnlyTheirMoves) { expect_outcomes_of_boards<Dominoes>(10); }
TEST(OwnRules, MaySplit) { expect_outcomes_of_boards<SplitDominoes>(15); }
TEST(OwnRules, MayHaveAPoorHash) { expect_outcomes_of_boards<OpaqueDominoes>(15); }

TEST(Threads, ShareTheSearchOfOwnRules) {
  const Request request({.threads = 3});
  expect_outcomes_of_boards<GuidedDominoes>(15);
}

/// A move takes one counter from a heap, or splits it in two.
struct TakeOrSplit {
  using Position = std::u16string;

  static void options(const Position& heap, auto&& add) {
    add(Position{static_cast<char16_t>(heap[0] - 1)});
    for (char16_t part = 1; 2 * part <= heap[0]; ++part) {
      add(Position{part, static_cast<char16_t>(heap[0] - part)});
    }
  }
  static void split(const Position& heaps, auto&& add) {
    for (const char16_t heap : heaps) {
      if (heap <= 1) {
        add(NimHeap{heap});
      } else {
        add(Position{heap});
      }
    }
  }
};
struct GuidedTakeOrSplit : TakeOrSplit {
  static int size(const Position& heap) { return heap[0]; }
};

TEST(OwnRules, HaveTheSameNimValuesByEitherSearch) {
  Games games;
  Search<TakeOrSplit> by_mex(games);
  Search<GuidedTakeOrSplit> by_asking(games);
  for (char16_t heap = 200; heap > 1; --heap) {
    ASSERT_EQ(by_asking.nim_value({heap}), games.nim_value(by_mex.value({heap}))) << +heap;
    ASSERT_EQ(by_asking.winning_moves({heap}, Side::left),
              by_mex.winning_moves({heap}, Side::left));
  }
  EXPECT_EQ(by_asking.size(), 0);
}

struct Ring {
  using Position = int;
  static void options(int place, Side /*side*/, auto&& add) { add((place + 1) % 50'000); }
  static int size(int /*place*/) { return 1; }
};

TEST(OwnRules, AreRefusedIfTheWinnerDependsOnACycle) {
  Games games;
  EXPECT_REFUSED(Search<Ring>(games).outcome(0), InputError, "after 50000 moves");
}

}  // namespace
}  // namespace cgtseq::test
