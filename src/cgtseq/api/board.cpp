// The class Board, which finds its game in the table of calls.
#include "cgtseq/notation/calls.hpp"
#include "cgtseq/ruleset.hpp"
#include "cgtseq/rulesets/boards/diagram.hpp"
#include "cgtseq/text/text.hpp"

namespace cgtseq {

struct BoardAccess {
  static const Diagram& diagram(const Board& board) { return *board.diagram_; }
};

Board::Board(const Diagram& diagram) : diagram_(std::make_shared<const Diagram>(diagram)) {}

std::optional<Board> Board::in(std::string_view game) {
  Scanner scanner(game);
  scanner.skip_space();
  const std::string_view name = leading_name(scanner.rest());
  const BoardGame* const rules = find_board_game(name);
  if (rules == nullptr) {
    return std::nullopt;
  }
  scanner.advance(name.size());
  scanner.expect("(");
  const Diagram diagram = Diagram::read(*rules, scanner);
  scanner.expect(")");
  scanner.skip_space();
  return scanner.rest().empty() ? std::optional(Board(diagram)) : std::nullopt;
}

Board::Board(std::string_view text) {
  const std::optional<Board> board = in(text);
  if (!board) {
    throw InputError("expected one board, such as domineering(4,5) or clobber(xo./oxo)");
  }
  diagram_ = board->diagram_;
}

std::string Board::to_string() const { return diagram_->to_string(); }

std::string_view Board::ruleset() const { return diagram_->game->name; }
std::string_view Board::letters() const { return diagram_->game->letters; }

std::vector<std::string> Board::rows() const {
  std::vector<std::string> rows;
  for (std::size_t first = 0; first < diagram_->squares.size(); first += diagram_->columns) {
    rows.push_back(diagram_->squares.substr(first, diagram_->columns));
  }
  return rows;
}

std::vector<Board> Board::options(Side side) const {
  std::vector<Board> boards;
  diagram_->for_each_option(side, [&](const Playable::Pointer& option) {
    boards.push_back(Board(static_cast<const Diagram&>(*option)));
  });
  return boards;
}

Game value_of(Games& games, const Board& board) {
  Searches searches(games);
  return searches.solver().value(BoardAccess::diagram(board).start(searches));
}

BoardSolution solve(Games& games, const Board& board) {
  Searches searches(games);
  const auto start_of = [&](const Board& position) {
    return BoardAccess::diagram(position).start(searches);
  };
  const Game value = searches.solver().value(start_of(board));
  const auto move_of = [&](Side side) -> std::optional<Board> {
    for (const Board& option : board.options(side)) {
      if (!searches.solver().wins(opposite(side), start_of(option))) {
        return option;
      }
    }
    return std::nullopt;
  };
  return {value, move_of(Side::left), move_of(Side::right)};
}

}  // namespace cgtseq
