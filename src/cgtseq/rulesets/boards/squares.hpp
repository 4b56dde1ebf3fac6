// What is common to every position that is a rectangle of letters.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cgtseq/rulesets/playable.hpp"

namespace cgtseq {

struct Squares {
  /// The letters, row after row.
  std::string_view letters;
  std::size_t columns = 0;

  [[nodiscard]] Sketch sketch() const;
  /// If the move that leaves these letters is that of one piece, this lists the square that it
  /// leaves, the square that it reaches, and any square that it then blocks.
  [[nodiscard]] std::vector<std::size_t> slide_to(std::string_view after) const;
  /// Describes the move that leaves these letters in their place. A square is named by its row and
  /// its column, or in a single row by its number. The name is empty if the move changes too much.
  [[nodiscard]] std::string name_of_move_to(std::string_view after) const;
};

}  // namespace cgtseq
