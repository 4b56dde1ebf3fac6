// Blue-red positions on a board. Their values are numbers, and each move costs its player
// something (Winning Ways, chapter 1). So the search only ever asks whether a piece is above a
// threshold, stops at the first move that says so, and keeps the bounds that it has proved.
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
  /// A piece of this many edges is worth at most as much, with a denominator below 2^most_edges.
  static constexpr unsigned most_edges = (8 * sizeof(Mask)) - 10;
  /// A number times 2^most_edges.
  __extension__ using Fixed = std::conditional_t < sizeof(Mask) == 8, std::int64_t, __int128 > ;
  using Piece = typename Bitboard<Mask>::Piece;

  NumberSearch(const Bitboard<Mask>& board, Meter& meter) : board_(board), meter_(meter) {}

  /// Rounds down, and brings a large number to just beyond any value. So a value is above the one
  /// just when it is above the other.
  [[nodiscard]] static Fixed to_fixed(const Dyadic& number);
  [[nodiscard]] static Dyadic to_dyadic(Fixed number);

  [[nodiscard]] Fixed value_of(const Piece& piece);
  /// Whether the piece is worth more than the threshold, both as `side` counts.
  [[nodiscard]] bool exceeds(const Piece& piece, Side side, Fixed threshold);
  /// An edge whose cut leaves `side` at least the threshold. It drops no other edge of theirs.
  [[nodiscard]] std::optional<unsigned> move_reaching(const Piece& piece, Side side,
                                                      Fixed threshold);

  /// Goes from a move of `side` to ever better ones, and ends with a best.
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

/// Calls work(Mask{}) with the narrower Mask that serves this many edges. One of them must.
template <class Work>
auto with_mask_for(std::size_t edges, Work&& work) {
  assert(edges <= NumberSearch<Wide>::most_edges);
  return edges <= NumberSearch<std::uint64_t>::most_edges ? work(std::uint64_t{}) : work(Wide{});
}
inline constexpr std::size_t most_board_edges = NumberSearch<Wide>::most_edges;

}  // namespace cgtseq
