#include "cgtseq/base/text.hpp"
#include "cgtseq/draw/hackenbush_dot.hpp"
#include "cgtseq/hackenbush/solver.hpp"
#include "fuzz.hpp"
#include "short_budget.hpp"

namespace cgtseq::fuzz {

void check(std::string_view text) {
  const Position position = may_throw<InputError>([&] { return parse_position(text); });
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
    } else {
      require(engine.prefers(opposite(side), solver.value(), Engine::zero),
              "a player with no winning move loses");
    }
  }
  const std::string dot = hackenbush_dot(position, moves, text);
  for (std::string_view rest = dot; !rest.empty();) {
    const char32_t character = take_character(rest);
    require((character >= ' ' || character == '\n') && character != 0xFFFE &&
                character != not_a_character,
            "a picture has only characters that XML allows");
  }
}

}  // namespace cgtseq::fuzz
