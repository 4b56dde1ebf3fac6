// Toads and Frogs. Left's toads go right, and Right's frogs go left: one step to an empty square,
// or over one creature of the other kind to an empty square. Each row is a lane of its own.
#pragma once

#include "cgtseq/rulesets/boards/board_rules.hpp"

namespace cgtseq {

template <class Bits>
struct ToadsAndFrogs : BoardRules<Bits, 2> {
  using Position = Layers<Bits, 2>;
  using BoardRules<Bits, 2>::grid;
  // The squares with no toad, and those with no frog.
  static constexpr std::array<std::string_view, 2> layers{".f", ".t"};
  static constexpr bool moves_take_turns = true;

  void options(const Position& position, Side side, auto&& add) const {
    const std::size_t own = side == Side::left ? 0 : 1;
    const Bits empty = position[0] & position[1];
    const auto ahead = [&](Bits squares) {
      return own == 0 ? grid.east(squares) : grid.west(squares);
    };
    const auto behind = [&](Bits squares) {
      return own == 0 ? grid.west(squares) : grid.east(squares);
    };
    const Bits enemies = position[own] ^ empty;
    const Bits movers = (position[1 - own] ^ empty) & behind(empty | (enemies & behind(empty)));
    for_each_square(movers, [&](Bits from) {
      Position option = position;
      option[own] ^= from | ((ahead(from) | ahead(ahead(from) & enemies)) & empty);
      add(option);
    });
  }

  // A creature may move some day if the square ahead, or the one past an enemy that is ahead, is
  // empty or holds one that may. The others never move, and are never jumped, so they are walls.
  void split(const Position& position, auto&& add) const {
    const Bits toads = position[1] & ~position[0];
    const Bits frogs = position[0] & ~position[1];
    Bits live = position[0] & position[1];
    for (Bits before = 0; live != before;) {
      before = live;
      live |= toads & grid.west(live | (frogs & grid.west(live)));
      live |= frogs & grid.east(live | (toads & grid.east(live)));
    }
    grid.for_each_region(
        live, live, [&](Bits squares) { return grid.east(squares); },
        [&](Bits lane) { add_lane(lane, lane & toads, lane & frogs, add); });
  }

  // A toad that has passed every frog is worth one move for each empty square ahead, and the lane
  // may close up without it (Erickson's terminal toads theorem). So too for a frog.
  static void add_lane(Bits lane, Bits toads, Bits frogs, auto&& add) {
    const Bits empty = lane ^ toads ^ frogs;
    std::int64_t moves = 0;
    while (toads > frogs) {
      const Bits toad = Bits{1} << (width_in_bits(toads) - 1);
      moves += count_bits(empty & -toad);
      toads ^= toad;
      lane &= lane >> 1;
    }
    while ((frogs & ((toads & -toads) - 1)) != 0) {
      const Bits frog = frogs & -frogs;
      moves -= count_bits(empty & (frog - 1));
      frogs ^= frog;
      lane &= lane << 1;
    }
    if (toads != 0) {
      add(Position{{lane ^ toads, lane ^ frogs}});
    }
    if (moves != 0) {
      add(FreeMoves{moves});
    }
  }

  // A lane that is read backwards, with toads and frogs exchanged, has the negative value.
  [[nodiscard]] static Alike<Position> normal(const Position& lane) {
    const unsigned first = lowest_bit(lane[0] | lane[1]);
    const unsigned beyond = Grid<Bits>::capacity - width_in_bits(lane[0] | lane[1]);
    const Position forwards{{lane[0] >> first, lane[1] >> first}};
    const Position backwards{{reversed(lane[1]) >> beyond, reversed(lane[0]) >> beyond}};
    return {std::min(forwards, backwards), backwards < forwards};
  }

  // A creature has about one move for each empty square ahead. The small second term makes a player
  // move the hindmost first, and a player who always does so meets far fewer positions.
  [[nodiscard]] static float score(const Position& lane) {
    const Bits empty = lane[0] & lane[1];
    const auto worth = [](Bits ahead) {
      const auto moves = static_cast<float>(count_bits(ahead));
      return moves - (moves * moves / 64);
    };
    float total = 0;
    for_each_square(lane[1] ^ empty, [&](Bits toad) { total += worth(empty & -toad); });
    for_each_square(lane[0] ^ empty, [&](Bits frog) { total -= worth(empty & (frog - 1)); });
    return total;
  }

  [[nodiscard]] static Bounds bounds(const Position& lane) {
    const unsigned beyond = Grid<Bits>::capacity - width_in_bits(lane[0] | lane[1]);
    const Position backwards{{reversed(lane[1]) >> beyond, reversed(lane[0]) >> beyond}};
    return {static_cast<double>(least_value(lane)), static_cast<double>(-least_value(backwards))};
  }

  // No frog passes two toads that stand together, so Left may promise to keep such pairs as walls.
  // The lane is then worth at least the sum of the stretches between them. This finds the best
  // choice of walls in which no stretch holds many pairs, so its time is linear.
  [[nodiscard]] static int least_value(const Position& lane) {
    const Bits toads = lane[1] & ~lane[0];
    const Bits frogs = lane[0] & ~lane[1];
    const Bits empty = lane[0] & lane[1];
    struct Wall {
      Bits ahead;
      int least_behind;
    };
    std::array<Wall, 4> recent{{{~Bits{0}, 0}}};
    std::size_t count = 1;
    const auto least_within = [&](Bits squares) {
      int best = std::numeric_limits<int>::min();
      for (const Wall& wall : std::span(recent).first(std::min(count, recent.size()))) {
        const Bits kept = squares & wall.ahead;
        best =
            std::max(best, wall.least_behind + least_in(toads & kept, frogs & kept, empty & kept));
      }
      return best;
    };
    // In a longer row of toads the hindmost two are the wall, which leaves the others free.
    for_each_square(toads & (toads >> 1) & ~(toads << 1) & up_to_last(frogs), [&](Bits rear) {
      const int least_behind = least_within(rear - 1);
      recent[count++ % recent.size()] = {-(rear << 2), least_behind};
    });
    return least_within(~Bits{0});
  }

  // A lower bound on the value of a stretch. Each frog is granted a move for each empty square
  // ahead. So is each toad, less one for each frog that it must pass. But Right may hold a toad,
  // and all behind it, with two frogs. Those two then never use the empty squares behind that toad.
  // The bound is the least of these counts, over every toad that Right might hold.
  //
  // A move by Left lowers each count by at most one, and if Left has no move then some count is at
  // most 0. A move by Right raises each count, unless it jumps the toad that is held. That toad
  // then steps forward, and no count is lower than it was.
  [[nodiscard]] static int least_in(Bits toads, Bits frogs, Bits empty) {
    int moves = 0;
    for_each_square(frogs, [&](Bits frog) { moves -= count_bits(empty & (frog - 1)); });
    int least = std::numeric_limits<int>::max();
    while (toads != 0) {
      const Bits toad = Bits{1} << (width_in_bits(toads) - 1);
      toads ^= toad;
      const int to_pass = count_bits(frogs & -toad);
      if (to_pass >= 2) {
        least = std::min(least, moves + (2 * count_bits(empty & (toad - 1))));
      }
      moves += std::max(count_bits(empty & -toad) - to_pass, 0);
    }
    return std::min(least, moves);
  }

  [[nodiscard]] static Bits up_to_last(Bits squares) {
    return squares == 0 ? 0 : ~Bits{0} >> (Grid<Bits>::capacity - width_in_bits(squares));
  }

  [[nodiscard]] static int size(const Position& lane) { return count_bits(lane[0] | lane[1]); }
  [[nodiscard]] static bool is_small(const Position& lane) { return size(lane) <= 10; }
};

inline constexpr BoardGame toads_and_frogs =
    board_game<ToadsAndFrogs>({.name = "toads",
                               .letters = ".#tf",
                               .legend = "t a toad, f a frog, . empty, # blocked",
                               .is_lane = true});

}  // namespace cgtseq
