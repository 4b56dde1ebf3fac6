// The board games that are built in, and the Search that solves them or any game of your own.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cgtseq/games.hpp"
#include "cgtseq/search/search.hpp"

namespace cgtseq {
struct Diagram;
}  // namespace cgtseq

#pragma GCC visibility push(default)
namespace cgtseq {

/// A position of Domineering, Clobber, Toads and Frogs, Amazons or Cram.
class Board {
 public:
  /// Reads text such as "domineering(4,5)" or "clobber(xo./oxo)". Throws InputError with the column
  /// of a fault, and LimitError past 128 squares.
  explicit Board(std::string_view text);
  /// Returns the board if this written game is a single board and nothing else. Throws as the
  /// constructor does if the game starts with a board and has a fault.
  [[nodiscard]] static std::optional<Board> in(std::string_view game);

  /// The board as text, with its rows written out.
  [[nodiscard]] std::string to_string() const;
  /// The name of its game, such as "clobber".
  [[nodiscard]] std::string_view ruleset() const;
  /// The letters that a square of that game may have. The first is an empty square.
  [[nodiscard]] std::string_view letters() const;
  /// The letters of the squares, from the top row down.
  [[nodiscard]] std::vector<std::string> rows() const;

  friend bool operator==(const Board& a, const Board& b) { return a.to_string() == b.to_string(); }

 private:
  explicit Board(const Diagram& diagram);
  std::shared_ptr<const Diagram> diagram_;
};

}  // namespace cgtseq
#pragma GCC visibility pop
