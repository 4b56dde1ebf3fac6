// board = rows "," columns | row {("/" | "|" | line end) row}
#include "cgtseq/ruleset/diagram.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "cgtseq/base/format.hpp"
#include "cgtseq/base/limits.hpp"
#include "cgtseq/base/text.hpp"

namespace cgtseq {
namespace {

[[noreturn]] void refuse_size() {
  limits::refuse("the board is too large", Diagram::most_squares, "squares");
}

unsigned read_side(Scanner& scanner, std::string_view what) {
  scanner.skip_space();
  const std::string_view digits = leading_digits(scanner.rest());
  if (digits.empty()) {
    scanner.fail_expecting(formatted("the number of {}", what));
  }
  unsigned count = Diagram::most_squares + 1;  // which stays if the digits overflow
  std::from_chars(digits.data(), digits.data() + digits.size(), count);
  if (count == 0) {
    scanner.fail_at(scanner.offset(), formatted("a board cannot have 0 {}", what));
  }
  if (count > Diagram::most_squares) {
    refuse_size();
  }
  scanner.advance(digits.size());
  return count;
}

Diagram read_rectangle(const BoardGame& game, Scanner& scanner) {
  Diagram diagram{&game, read_side(scanner, "rows")};
  scanner.expect(",");
  diagram.columns = read_side(scanner, "columns");
  if (diagram.rows * diagram.columns > Diagram::most_squares) {
    refuse_size();
  }
  diagram.squares.assign(std::size_t{diagram.rows} * diagram.columns, '.');
  return diagram;
}

// Returns whether another row follows.
bool read_row(Diagram& diagram, Scanner& scanner) {
  scanner.skip_space();
  const std::size_t start = scanner.offset();
  unsigned length = 0;
  for (;; ++length, scanner.advance(1)) {
    const char letter =
        is_letter(scanner.peek()) ? static_cast<char>(scanner.peek() | 0x20) : scanner.peek();
    if (diagram.game->letters.find(letter) == std::string_view::npos) {
      break;
    }
    if (diagram.squares.size() == Diagram::most_squares) {
      refuse_size();
    }
    diagram.squares += letter;
  }
  ++diagram.rows;
  const std::string_view after = scanner.rest();
  scanner.skip_space();
  const std::string_view gap = after.substr(0, after.size() - scanner.rest().size());
  const bool is_last = scanner.peek() == ')' || scanner.rest().empty();
  const bool has_stroke = length != 0 && (scanner.accept("/") || scanner.accept("|"));
  if (length == 0 || (!is_last && !has_stroke && gap.empty())) {
    scanner.fail_expecting(
        formatted("a square in row {} ({})", diagram.rows, diagram.game->legend));
  }
  if (!is_last && !has_stroke && std::ranges::none_of(gap, is_line_end)) {
    scanner.fail_expecting("'/' before another row, or ')'");
  }
  if (diagram.rows > 1 && length != diagram.columns) {
    scanner.fail_at(start, formatted("row {} has {}, but row 1 has {}", diagram.rows,
                                     counted(length, "square"), diagram.columns));
  }
  diagram.columns = length;
  return !is_last;
}

}  // namespace

const BoardGame* find_board_game(std::string_view name) {
  const std::array games{&domineering, &clobber, &toads_and_frogs, &amazons};
  const auto* const found = std::ranges::find(games, name, &BoardGame::name);
  return found == games.end() ? nullptr : *found;
}

Diagram Diagram::read(const BoardGame& game, Scanner& scanner) {
  scanner.skip_space();
  if (&game == &domineering && is_digit(scanner.peek())) {
    return read_rectangle(game, scanner);
  }
  Diagram diagram{&game};
  while (read_row(diagram, scanner)) {
  }
  return diagram;
}

Board Diagram::board() const {
  Board board;
  board.diagram_ = std::make_shared<const Diagram>(*this);
  return board;
}

std::optional<Board> Board::in(std::string_view game) {
  Scanner scanner(game);
  scanner.skip_space();
  const std::string_view name = leading_letters(scanner.rest());
  const BoardGame* const rules = find_board_game(lower_case(name));
  if (rules == nullptr) {
    return std::nullopt;
  }
  scanner.advance(name.size());
  scanner.expect("(");
  const Diagram diagram = Diagram::read(*rules, scanner);
  scanner.expect(")");
  scanner.skip_space();
  return scanner.rest().empty() ? std::optional(diagram.board()) : std::nullopt;
}

Board::Board(std::string_view text) {
  const std::optional<Board> board = in(text);
  if (!board) {
    throw InputError("expected one board, such as domineering(4,5) or clobber(xo./oxo)");
  }
  diagram_ = board->diagram_;
}

std::string Board::to_string() const {
  std::string text(diagram_->game->name);
  for (std::size_t row = 0; row < diagram_->rows; ++row) {
    text += row == 0 ? '(' : '/';
    text += diagram_->squares.substr(row * diagram_->columns, diagram_->columns);
  }
  return text + ')';
}

std::vector<Board> Board::options(Side side) const {
  std::vector<Board> boards;
  for (const Diagram& option : diagram_->game->options(*diagram_, side)) {
    boards.push_back(option.board());
  }
  return boards;
}

Game value_of(Games& games, const Board& board) {
  return Diagram::of(board).game->solve(games, Diagram::of(board), false).value;
}

BoardSolution solve(Games& games, const Board& board) {
  return Diagram::of(board).game->solve(games, Diagram::of(board), true);
}

}  // namespace cgtseq
