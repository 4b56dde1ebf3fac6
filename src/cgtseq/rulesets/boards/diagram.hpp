// A board as it is written, and what a board game must provide.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cgtseq/ruleset.hpp"
#include "cgtseq/text/scanner.hpp"

namespace cgtseq {

struct BoardGame {
  std::string_view name;
  /// The letters of its squares, and what they mean.
  std::string_view letters;
  std::string_view legend;

  std::vector<Diagram> (*options)(const Diagram&, Side);
  /// Finds winning moves only if they are wanted.
  BoardSolution (*solve)(Games&, const Diagram&, bool with_moves);
};

extern const BoardGame domineering;
extern const BoardGame clobber;
extern const BoardGame toads_and_frogs;
extern const BoardGame amazons;

/// By its name in lower case; null if there is none.
[[nodiscard]] const BoardGame* find_board_game(std::string_view name);

struct Diagram {
  static constexpr unsigned most_squares = 128;

  const BoardGame* game = nullptr;
  unsigned rows = 0;
  unsigned columns = 0;
  /// Their letters, row after row.
  std::string squares = {};

  /// Reads what stands between the parentheses.
  [[nodiscard]] static Diagram read(const BoardGame& game, Scanner& scanner);

  [[nodiscard]] static const Diagram& of(const Board& board) { return *board.diagram_; }
  [[nodiscard]] Board board() const;
};

}  // namespace cgtseq
