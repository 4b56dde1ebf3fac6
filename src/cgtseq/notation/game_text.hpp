// A game that is written inside a formula, such as cram(3,n+1). It is kept as text with holes, and
// each hole has a formula. With their values put in, the text is read as any other game is.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "cgtseq/text/scanner.hpp"

namespace cgtseq {

struct Call;

struct GameText {
  struct Stretch {
    /// There is a hole between each two pieces.
    std::vector<std::string> pieces{""};
    /// If this is set, the holes are the sides of a board. With a side of 0 it is the game 0.
    bool may_vanish = false;
  };

  std::vector<Stretch> stretches;
  /// The words that stand for downs, such as v.
  std::vector<std::string> downs = {};
};

/// Whether the next argument of this call is a game that is written out, and not a code.
[[nodiscard]] bool is_at_game(Scanner ahead, const Call& call);

/// Reads one argument. read_hole(is_argument) must read a whole formula if the hole is an argument
/// of a call, and otherwise one operand.
[[nodiscard]] GameText read_game_text(Scanner& scanner, const std::function<void(bool)>& read_hole);

}  // namespace cgtseq
