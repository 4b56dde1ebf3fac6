// The members of Games and Board that read text.
#include "cgtseq/expression/evaluate.hpp"
#include "cgtseq/game/games_call.hpp"

namespace cgtseq {

Game Games::parse(std::string_view text) {
  const GamesCall call(*this);
  return call.handle(evaluate(*this, parse_game(text)));
}

Explanation Games::explain(std::string_view text) {
  const GamesCall call(*this);
  const Fates fates = explain_root(*this, parse_game(text));
  Explanation explanation{call.handle(fates.value), {}};
  for (const auto& [side, option, kind, cause] : fates.options) {
    explanation.options.push_back(
        {side, call.handle(option), kind,
         cause == no_game ? std::nullopt : std::optional(call.handle(cause))});
  }
  return explanation;
}

Integer Games::encode(std::string_view text) {
  const GamesCall call(*this);
  return cgtseq::encode(*this, parse_game(text));
}

std::optional<Board> Board::in(std::string_view game) {
  const Syntax syntax = parse_game(game);
  const Board* const board = syntax.terms.back().kind == Term::Kind::position
                                 ? std::get_if<Board>(&syntax.positions.front())
                                 : nullptr;
  return board != nullptr ? std::optional(*board) : std::nullopt;
}

Board::Board(std::string_view text) {
  const std::optional<Board> board = in(text);
  if (!board) {
    throw InputError("expected one board, such as domineering(4,5) or clobber(xo./oxo)");
  }
  *this = *board;
}

}  // namespace cgtseq
