// Reading the positions whose arguments are numbers or graphs. Each function reads what stands
// between the parentheses of a call.
#pragma once

#include "cgtseq/rulesets/graphs/graph_position.hpp"
#include "cgtseq/text/scanner.hpp"

namespace cgtseq {

[[nodiscard]] Playable::Pointer read_chomp(Scanner& scanner);

[[nodiscard]] Playable::Pointer read_graph_game(GraphGame game, Scanner& scanner);
template <GraphGame game>
[[nodiscard]] Playable::Pointer read_graph_game(Scanner& scanner) {
  return read_graph_game(game, scanner);
}

}  // namespace cgtseq
