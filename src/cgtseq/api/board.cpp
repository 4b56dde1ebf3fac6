// The class Board, which finds its game in the table of calls.
#include "cgtseq/formula/calls.hpp"
#include "cgtseq/formula/read.hpp"
#include "cgtseq/notation/names.hpp"
#include "cgtseq/ruleset.hpp"
#include "cgtseq/rulesets/boards/diagram.hpp"
#include "cgtseq/text/text.hpp"

namespace cgtseq {

Board::Board(const Diagram& diagram) : diagram_(std::make_shared<const Diagram>(diagram)) {}

std::optional<Board> Board::in(std::string_view game) {
  Scanner scanner(game);
  scanner.skip_space();
  const std::string_view name = leading_name(scanner.rest());
  if (meaning_of<BoardCall>(find_call(name)) == nullptr || !headings_in(game).empty()) {
    return std::nullopt;
  }
  Games games;
  Searches searches(games);
  const Summands summands = read_game(game, Notation::cgtseq, searches).summands;
  const auto* const diagram =
      summands.size() == 1 ? dynamic_cast<const Diagram*>(summands[0].game.get()) : nullptr;
  return diagram != nullptr ? std::optional(Board(*diagram)) : std::nullopt;
}

Board::Board(std::string_view text) {
  const std::optional<Board> board = in(text);
  if (!board) {
    throw InputError("expected one board, such as domineering(4,5) or clobber(xo./oxo)");
  }
  diagram_ = board->diagram_;
}

std::string Board::to_string() const { return diagram_->key(); }

std::string_view Board::ruleset() const { return diagram_->game->name; }
std::string_view Board::letters() const { return diagram_->game->letters; }

std::vector<std::string> Board::rows() const {
  std::vector<std::string> rows;
  for (std::size_t first = 0; first < diagram_->squares.size(); first += diagram_->columns) {
    rows.push_back(diagram_->squares.substr(first, diagram_->columns));
  }
  return rows;
}

}  // namespace cgtseq
