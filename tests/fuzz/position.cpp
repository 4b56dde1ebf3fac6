#include "cgtseq/draw.hpp"
#include "cgtseq/text/text.hpp"
#include "fuzz.hpp"

namespace cgtseq::fuzz {

void check(std::string_view text) {
  const Request request(short_budget());
  const Position position = may_throw<InputError>([&] { return Position(text); });
  Games games;
  const Solution solution = solve(games, position);
  const Game zero = games.parse("0");
  const auto wins_second = [&](Side side, Game game) {
    return side == Side::left ? games.at_most(zero, game) : games.at_most(game, zero);
  };
  for (const Side side : both_sides) {
    if (const std::optional<std::size_t> move = solution.winners.move_of(side)) {
      require(
          position.edges()[*move - 1].colour != (side == Side::left ? Colour::red : Colour::blue),
          "a move is legal");
      require(wins_second(side, value_of(games, position.cut(*move))), "a move wins");
    } else {
      require(wins_second(opposite(side), solution.value), "a player with no winning move loses");
    }
  }
  require(outcome_of(position) == solution.winners.outcome, "the winner is that of the value");
  PositionSheet sheet;
  sheet.add(position, {std::string(text)});
  const std::string dot = position_dot(position, solution.winners, text) + sheet.svg();
  for (std::string_view rest = dot; !rest.empty();) {
    const char32_t character = take_character(rest);
    require((character >= ' ' || character == '\n') && character != 0xFFFE &&
                character != not_a_character,
            "a picture has only characters that XML allows");
  }
}

}  // namespace cgtseq::fuzz
