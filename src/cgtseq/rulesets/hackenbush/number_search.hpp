// Finds the value of a blue-red position by asking only whether it is above a threshold.
//
// The value of a blue-red position is a number, and every move leaves its player worse off (Winning
// Ways, chapter 1). So the value exceeds a threshold t if and only if Left, starting, wins the game
// "position - t". That question needs only one good move, where the value would need them all. Each
// answer is stored as a bound, and the bounds close in until they meet at the value.
//
// The words are those of bitboard.hpp. A piece is a set of edges that stand on a ground. Its feet
// are the edges that touch the ground. It falls into parts, which meet only at the ground, and
// whose values add up. A number is "seen by" a side when it is negated for Right, so that more is
// better.
#pragma once

#include <array>
#include <optional>
#include <type_traits>

#include "cgtseq/game/dyadic.hpp"
#include "cgtseq/rulesets/hackenbush/piece_table.hpp"

namespace cgtseq {

template <class Mask>
class NumberSearch {
 public:
  /// The value of a piece with at most this many edges fits a Fixed exactly.
  static constexpr unsigned most_edges = (8 * sizeof(Mask)) - 10;
  /// A number times 2^most_edges.
  __extension__ using Fixed = std::conditional_t < sizeof(Mask) == 8, std::int64_t, __int128 > ;
  using Piece = typename Bitboard<Mask>::Piece;

  NumberSearch(const Bitboard<Mask>& board, Meter& meter) : board_(board), meter_(meter) {}

  /// Converts a threshold. It is rounded down, and a huge one is clamped to just beyond every
  /// value. Neither changes which values exceed it.
  [[nodiscard]] static Fixed to_fixed(const Dyadic& number);
  [[nodiscard]] static Dyadic to_dyadic(Fixed number);

  [[nodiscard]] Fixed value_of(const Piece& piece);
  /// Whether the piece is worth more than the threshold, when both are seen by `side`.
  [[nodiscard]] bool exceeds(const Piece& piece, Side side, Fixed threshold);
  /// Finds an edge whose cut leaves at least the threshold, as seen by `side`. The cut drops no
  /// other edge of that player.
  [[nodiscard]] std::optional<unsigned> move_reaching(const Piece& piece, Side side,
                                                      Fixed threshold);

  /// Replaces `best` by better and better moves of `side`, until there is no better one.
  void improve(const Piece& piece, Side side, unsigned& best);

 private:
  static constexpr Fixed one = Fixed{1} << most_edges;

  /// What a piece is known to be worth to Left, at least and at most.
  struct Bounds {
    Fixed low = 0;
    Fixed high = 0;

    [[nodiscard]] Bounds seen_by(Side side) const {
      return side == Side::left ? *this : Bounds{-high, -low};
    }
    [[nodiscard]] Bounds operator+(const Bounds& other) const {
      return {low + other.low, high + other.high};
    }
  };
  struct Part {
    Piece piece;
    Bounds bounds;
  };
  struct Successor {
    unsigned edge;
    Mask edges;
    Fixed promise;
  };

  [[nodiscard]] static Fixed raise(Colour colour, Fixed above);
  [[nodiscard]] Fixed value_of_forest(Mask edges, Mask feet, Mask roots) const;
  [[nodiscard]] Fixed plain_floor(const Piece& part, Side side) const;
  [[nodiscard]] Fixed prospects(const Piece& piece, Side side) const;
  [[nodiscard]] Bounds bounds_of_part(const Piece& part);
  [[nodiscard]] Bounds bounds_of(Piece piece);
  void narrow(Part& part);
  bool part_exceeds(Part& part, Side side, Fixed threshold);
  bool stem_exceeds(const Piece& part, Side side, Fixed threshold);

  const Bitboard<Mask>& board_;
  Meter& meter_;
  PieceTable<Mask, Bounds> table_;  // by a part's edges and feet, which fix its shape
};

extern template class NumberSearch<std::uint64_t>;
extern template class NumberSearch<Wide>;

/// Calls work(Mask{}) with the narrowest Mask that can hold this many edges. There must be no more
/// than most_board_edges.
template <class Work>
auto with_mask_for(std::size_t edges, Work&& work) {
  assert(edges <= NumberSearch<Wide>::most_edges);
  return edges <= NumberSearch<std::uint64_t>::most_edges ? work(std::uint64_t{}) : work(Wide{});
}
inline constexpr std::size_t most_board_edges = NumberSearch<Wide>::most_edges;

}  // namespace cgtseq
