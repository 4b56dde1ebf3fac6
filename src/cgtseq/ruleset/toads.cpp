// Toads and Frogs. Left's toads go right, and Right's frogs go left: one step to an empty square,
// or over one creature of the other kind to an empty square. Each row is a lane of its own.
#include "cgtseq/ruleset/board_rules.hpp"

namespace cgtseq {
namespace {

template <class Bits>
struct ToadsAndFrogs : BoardRules<Bits, 3> {
  using Position = std::array<Bits, 3>;
  using BoardRules<Bits, 3>::grid;
  static constexpr std::array<std::string_view, 3> layers{".tf", "t", "f"};

  void options(const Position& position, Side side, auto&& add) const {
    const Bits empty = position[0] ^ position[1] ^ position[2];
    const std::size_t own = side == Side::left ? 1 : 2;
    const auto ahead = [&](Bits square) {
      return own == 1 ? grid.east(square) : grid.west(square);
    };
    for_each_square(position[own], [&](Bits from) {
      const Bits next = ahead(from);
      if (const Bits to = (next | ahead(next & position[3 - own])) & empty; to != 0) {
        Position option = position;
        option[own] ^= from | to;
        add(option);
      }
    });
  }

  // A creature may move some day if the square ahead, or the one past an enemy that is ahead, is
  // empty or holds one that may. The others never move, and are never jumped, so they are walls.
  void split(const Position& position, auto&& add) const {
    const Bits toads = position[1];
    const Bits frogs = position[2];
    Bits live = position[0] ^ toads ^ frogs;
    for (Bits before = 0; live != before;) {
      before = live;
      live |= toads & grid.west(live | (frogs & grid.west(live)));
      live |= frogs & grid.east(live | (toads & grid.east(live)));
    }
    grid.for_each_region(
        live, live & (toads | frogs),
        [&](Bits squares) { return grid.east(squares) | grid.west(squares); },
        [&](Bits lane) { add(Position{lane, lane & toads, lane & frogs}); });
  }

  // A lane that is read backwards, with toads and frogs exchanged, has the negative value.
  [[nodiscard]] static Alike<Position> normal(const Position& lane) {
    const unsigned first = lowest_bit(lane[0]);
    const unsigned beyond = Grid<Bits>::capacity - width_in_bits(lane[0]);
    const Position forwards{lane[0] >> first, lane[1] >> first, lane[2] >> first};
    const Position backwards{forwards[0], reversed(lane[2]) >> beyond, reversed(lane[1]) >> beyond};
    return {std::min(forwards, backwards), backwards < forwards};
  }
};

}  // namespace

constexpr BoardGame toads_and_frogs =
    board_game<ToadsAndFrogs>("toads", ".#tf", "t a toad, f a frog, . empty, # blocked");

}  // namespace cgtseq
