// A board as users write it, and what a board game must provide.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cgtseq/game/public.hpp"
#include "cgtseq/text/scanner.hpp"

namespace cgtseq {

struct BoardGame;

/// A rectangle of squares, each of which is one letter.
struct Diagram {
  static constexpr unsigned most_squares = 128;

  const BoardGame* game = nullptr;
  unsigned rows = 0;
  unsigned columns = 0;
  /// The letters of the squares, row after row.
  std::string squares = {};

  /// Reads what stands between the parentheses of a call such as clobber(xo./oxo).
  [[nodiscard]] static Diagram read(const BoardGame& game, Scanner& scanner);
  /// Writes the whole call, with the name of the game.
  [[nodiscard]] std::string to_string() const;
};

struct SolvedDiagram {
  Game value;
  /// For Left and then Right, the board that a winning move leaves, if there is such a move.
  std::array<std::optional<Diagram>, 2> moves;
};

/// board_game() in board_rules.hpp fills in the two functions from the rules.
struct BoardGame {
  std::string_view name;
  /// The letters that a square may have, and a phrase that explains them in error messages.
  std::string_view letters;
  std::string_view legend;
  /// Whether an empty board may be given by its size, as in domineering(4,5).
  bool takes_size = false;
  /// Whether play runs along each row, so that a stray space at its end may be meant as a square.
  bool is_lane = false;

  std::vector<Diagram> (*options)(const Diagram&, Side) = nullptr;
  /// Finds the value, and the winning moves too if `with_moves` is set.
  SolvedDiagram (*solve)(GameStore&, const Diagram&, bool with_moves) = nullptr;
};

}  // namespace cgtseq
