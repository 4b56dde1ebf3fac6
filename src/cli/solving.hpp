#pragma once

#include <algorithm>

#include "advice.hpp"
#include "cgtseq/hackenbush.hpp"
#include "cgtseq/input.hpp"
#include "cgtseq/reports.hpp"
#include "formatted.hpp"
#include "items.hpp"
#include "operands.hpp"

namespace cgtseq::cli {

/// Reads a Hackenbush position, and refuses an empty one.
[[nodiscard]] Position position_of(const Item& item, const Arguments& arguments);

inline Flag let_fall_flag() {
  return {"--let-fall", "", Holds::nothing, "Drop the edges that have no path to the ground"};
}

[[nodiscard]] inline Notation notation_of(const Arguments& arguments) {
  return arguments.has("--cgsuite") ? Notation::cgsuite : Notation::cgtseq;
}

[[nodiscard]] inline GameSum sum_of(Games& games, std::string_view text,
                                    const Arguments& arguments) {
  return {games, text, notation_of(arguments), convention_of(arguments)};
}

inline Operand games_operand() {
  return {"GAME", Holds::game,
          "A game such as '{1|0}' or 'domineering(3,4)'. Give - to read lines, or @FILE", 1,
          Operand::many};
}

}  // namespace cgtseq::cli
