#include "cgtseq/draw/hackenbush_dot.hpp"
#include "cgtseq/hackenbush/solver.hpp"
#include "fuzz.hpp"
#include "short_budget.hpp"

namespace cgtseq::fuzz {

void check(std::string_view text) {
  const Position position = parse_position(text);
  Engine engine(short_budget());
  Solver solver(engine, position, true);
  const std::array moves{solver.winning_move(Side::left), solver.winning_move(Side::right)};
  for (const Side side : both_sides) {
    if (const std::optional<EdgeIndex> move = moves[index_of(side)]) {
      require(can_cut(side, position.edges[*move].colour), "a move is legal");
      Position after = position;
      after.edges.erase(after.edges.begin() + *move);
      require(engine.prefers(side, Solver(engine, after, false).value(), Engine::zero),
              "a move wins");
    }
  }
  static_cast<void>(hackenbush_dot(position, moves, text));
}

}  // namespace cgtseq::fuzz
