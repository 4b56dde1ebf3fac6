// Who wins a jungle, which stands on green feet alone, beside a game whose value is
// known. This is a search for wins and losses, with one shortcut that ends most lines early.
//
// With just two feet and nothing beside them, whoever cuts one loses, since the other then cuts the
// second. So the players keep to the other edges, as if the two were ground. What stands there has
// a mountain again, and the sign of that, if it is not 0, names the winner.
#pragma once

#include "cgtseq/game/engine.hpp"
#include "cgtseq/rulesets/hackenbush/number_search.hpp"

namespace cgtseq {

template <class Mask>
class JungleSearch {
 public:
  using Piece = typename Bitboard<Mask>::Piece;

  JungleSearch(const Bitboard<Mask>& board, Engine& engine)
      : board_(board), engine_(engine), star_(engine.nimber(1)), numbers_(board, engine.meter()) {}

  /// Whether `side` wins by starting.
  [[nodiscard]] bool wins(const Piece& jungle, GameId beside, Side side);
  [[nodiscard]] std::optional<unsigned> winning_cut(const Piece& jungle, GameId beside, Side side);
  /// An option of `beside` with which `side` wins, or no_game if there is none.
  [[nodiscard]] GameId winning_option(const Piece& jungle, GameId beside, Side side);

 private:
  [[nodiscard]] bool wins_above_feet(const Piece& jungle, Side side);
  [[nodiscard]] int promise_of(const Piece& jungle, Side side) const;

  struct Known {
    GameId beside = no_game;
    std::array<std::optional<bool>, 2> wins;  // by the side that starts
  };
  [[nodiscard]] static typename PieceTable<Mask, Known>::Key key_of(const Piece& jungle,
                                                                    GameId beside);
  [[nodiscard]] Known known_of(const Piece& jungle, GameId beside) const;

  const Bitboard<Mask>& board_;
  Engine& engine_;
  GameId star_;
  NumberSearch<Mask> numbers_;
  PieceTable<Mask, Known> table_;
};

extern template class JungleSearch<std::uint64_t>;
extern template class JungleSearch<Wide>;

}  // namespace cgtseq
