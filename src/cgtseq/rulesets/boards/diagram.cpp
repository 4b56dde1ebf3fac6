// board = rows of squares | '"' rows of squares '"' | "@" path
// rows of squares = row {("/" | "|" | line end) row}
#include "cgtseq/rulesets/boards/diagram.hpp"

#include <algorithm>
#include <array>

#include "cgtseq/files/decoded_source.hpp"
#include "cgtseq/rulesets/boards/squares.hpp"
#include "cgtseq/runtime/limits.hpp"
#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

[[noreturn]] void refuse_size(const BoardGame& game) {
  limits::refuse("the board is too large", game.most_squares(), "squares");
}

// Returns whether another row follows.
bool read_row(Diagram& diagram, Scanner& scanner) {
  scanner.skip_space();
  const std::size_t start = scanner.offset();
  unsigned length = 0;
  for (;; ++length, scanner.advance(1)) {
    const auto is_square = [&](char c) {
      return diagram.game->letters.find(c) != std::string_view::npos;
    };
    const char typed = scanner.peek();
    const char letter =
        is_letter(typed) && !is_square(typed) ? static_cast<char>(typed ^ 0x20) : typed;
    if (!is_square(letter)) {
      break;
    }
    if (diagram.squares.size() == diagram.game->most_squares()) {
      refuse_size(*diagram.game);
    }
    diagram.squares += letter;
  }
  ++diagram.rows;
  const std::string_view after = scanner.rest();
  scanner.skip_space();
  const std::string_view gap = after.substr(0, after.size() - scanner.rest().size());
  const bool is_last = scanner.peek() == ')' || scanner.peek() == '"' || scanner.rest().empty();
  const bool has_stroke = length != 0 && (scanner.accept("/") || scanner.accept("|"));
  if (length == 0 || (!is_last && !has_stroke && gap.empty())) {
    scanner.fail_expecting(
        formatted("a square in row {} ({})", diagram.rows, diagram.game->legend));
  }
  if (!is_last && !has_stroke && std::ranges::none_of(gap, is_line_end)) {
    scanner.fail_expecting("'/' before another row, or ')'");
  }
  if (std::string_view lines = gap; !is_last && !has_stroke) {
    take_line(lines);
    if (std::ranges::any_of(lines, is_line_end)) {
      scanner.refuse_meanings(
          scanner.offset(),
          formatted("a blank line may part two boards; remove it for one board, or write each "
                    "board by itself, as in {0}(...) + {0}(...)",
                    diagram.game->name));
    }
  }
  if (diagram.rows > 1 && length != diagram.columns) {
    scanner.fail_at(start, formatted("row {} has {}, but row 1 has {}", diagram.rows,
                                     counted(length, "square"), diagram.columns));
  }
  diagram.columns = length;
  // A grid of one row is printed as "xo./".
  return !is_last && (diagram.rows > 1 || scanner.peek() != '"');
}

// The rows of a board joined by '/', without the lines that are blank. If it is `laid_out` within
// an expression, the lines after the first lose the indentation that they share.
std::string on_one_line(std::string_view text, bool laid_out) {
  std::vector<std::string_view> lines;
  std::size_t indentation = std::string_view::npos;
  const std::string_view first = laid_out ? take_line(text) : "";
  while (!text.empty()) {
    if (const std::string_view line = take_line(text); !trim(line).empty()) {
      indentation = std::min(indentation, laid_out ? line.find_first_not_of(' ') : 0);
      lines.push_back(line);
    }
  }
  std::string joined(trim(first).empty() ? "" : first);
  for (const std::string_view line : lines) {
    const bool has_stroke = joined.empty() || joined.ends_with('/') || joined.ends_with('|') ||
                            line[indentation] == '/' || line[indentation] == '|';
    joined.append(has_stroke ? "" : "/").append(line.substr(indentation));
  }
  return joined;
}

// Some authors write an empty square as a space, so a space is refused. It is allowed on a board
// that has dots, except where one square more or less at the end of a lane is easily missed.
void require_no_blank_squares(const BoardGame& game, const Scanner& scanner, bool laid_out) {
  const std::string_view rest = scanner.rest();
  std::string spaced = on_one_line(rest.substr(0, rest.find_first_of(")\"")), laid_out);
  const bool has_dots = spaced.find('.') != std::string::npos;
  if (spaced.find(' ') == std::string::npos || (has_dots && !game.is_lane) ||
      !made_of(lower_case(spaced), lower_case(game.letters) + " /|")) {
    return;
  }
  std::string bare = spaced;
  std::erase(bare, ' ');
  std::ranges::replace(spaced, ' ', '.');
  scanner.refuse_meanings(
      scanner.offset(),
      formatted("a space may be an empty square, or nothing; write {0}({1}) or {0}({2})", game.name,
                excerpt(spaced), excerpt(bare)));
}

Diagram read_rows(const BoardGame& game, Scanner& scanner, bool laid_out) {
  require_no_blank_squares(game, scanner, laid_out);
  Diagram diagram(game);
  while (read_row(diagram, scanner)) {
  }
  return diagram;
}

// No message quotes a file that is not a board, since an expression may come from someone else.
Diagram read_file(const BoardGame& game, Scanner& scanner) {
  constexpr std::size_t most_bytes = 100'000;
  const Scanner start = scanner;
  const std::string_view path = scanner.rest_of_call();
  scanner.advance(path.size());
  try {
    const std::string text = read_text(std::string(trim(path)), most_bytes);
    Scanner rows(text);
    if (const std::size_t odd =
            lower_case(text).find_first_not_of(lower_case(game.letters) + "/| \t\r\n");
        odd != std::string::npos) {
      rows.fail_at(odd, formatted("this is not a square ({})", game.legend));
    }
    return read_rows(game, rows, false);
  } catch (const Error& error) {
    start.fail_in_file(trim(path), error);
  }
}

}  // namespace

Diagram Diagram::read(const BoardGame& game, Scanner& scanner) {
  Scanner ahead = scanner;
  const bool names_file = ahead.accept("@");
  if (!names_file && !ahead.accept("\"")) {
    return read_rows(game, scanner, true);
  }
  scanner = ahead;
  if (names_file) {
    return read_file(game, scanner);
  }
  Diagram diagram = read_rows(game, scanner, true);
  scanner.expect("\"");
  return diagram;
}

Diagram Diagram::rectangle(const BoardGame& game, std::uint64_t rows, std::uint64_t columns) {
  if (rows > game.most_squares() / columns) {
    refuse_size(game);
  }
  Diagram diagram(game);
  diagram.rows = static_cast<unsigned>(rows);
  diagram.columns = static_cast<unsigned>(columns);
  diagram.squares.assign(rows * columns, '.');
  return diagram;
}

std::string Diagram::key() const {
  std::string text(game->name);
  for (std::size_t row = 0; row < rows; ++row) {
    text += row == 0 ? '(' : '/';
    text += squares.substr(row * columns, columns);
  }
  return text + ')';
}

std::string Diagram::name_with_size() const {
  return formatted("{} {} {}", game->name, rows, columns);
}

void Diagram::for_each_option(Side side, Searches& /*searches*/, const Visit& visit) const {
  game->for_each_option(*this, side, visit);
}

std::optional<detail::Start> Diagram::start(Searches& searches) const {
  return game->start(*this, searches, false);
}

std::optional<detail::Start> Diagram::faithful_start(Searches& searches) const {
  return game->can_be_faithful ? std::optional(game->start(*this, searches, true)) : std::nullopt;
}

Playable::Picture Diagram::picture() const {
  Sketch sketch = Squares{squares, columns}.sketch();
  sketch.letters = game->letters;
  sketch.most_rows = sketch.most_squares = game->most_squares();
  return sketch;
}

std::string Diagram::name_of(const Choice& move, Searches& /*searches*/) const {
  return Squares{squares, columns}.name_of_move_to(move.left<Diagram>().squares);
}

}  // namespace cgtseq
