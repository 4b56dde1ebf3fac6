#include "cgtseq/expression/position.hpp"

#include <algorithm>

#include "cgtseq/base/format.hpp"
#include "cgtseq/base/request.hpp"
#include "cgtseq/base/text.hpp"
#include "cgtseq/code/parse.hpp"
#include "cgtseq/game/games_call.hpp"
#include "cgtseq/heap/rule.hpp"
#include "cgtseq/ruleset/diagram.hpp"

namespace cgtseq {
namespace {

// Up to the parenthesis that closes the call.
std::string_view inside(const Scanner& scanner) {
  const std::string_view rest = scanner.rest();
  std::size_t open = 1;
  return {rest.begin(), std::ranges::find_if(rest, [&open](char c) {
            open += c == '(' ? 1 : 0;
            return c == ')' && --open == 0;
          })};
}

Position read_hackenbush(Scanner& scanner) {
  scanner.skip_space();
  const std::string_view text = inside(scanner);
  Position position;
  try {
    position = Position(text);
  } catch (const InputError& error) {
    scanner.fail_at(scanner.offset(),
                    formatted("in the position that starts here: {}", error.what()));
  }
  if (position.empty()) {
    scanner.fail_expecting("a position, as in hackenbush(BRR+GG)");
  }
  if (const std::size_t floating = position.floating().size(); floating != 0) {
    scanner.note(formatted("hackenbush({}) is read without {} with no path to the ground",
                           excerpt(text), counted(floating, "edge")));
  }
  scanner.advance(text.size());
  return position;
}

Heap read_heap(std::string_view ruleset, Scanner& scanner) {
  scanner.skip_space();
  const std::size_t start = scanner.offset();
  const std::string_view rest = scanner.rest();
  const std::size_t after_list = rest.starts_with('[') ? rest.find(']') : 0;
  const std::string_view rule = trim(rest.substr(0, rest.find_first_of(",)", after_list)));
  std::optional<HeapGame> game;
  try {
    if (ruleset == "octal") {
      game.emplace(octal_rule(rule).name);
    } else {
      game.emplace(ruleset == "subtract" && after_list == 0 ? subtraction_rule(rule).name : rule);
    }
  } catch (const InputError& error) {
    scanner.fail_at(start, error.what());
  }
  scanner.advance(rule.size());
  scanner.expect(",");
  return {*game, read_integer(scanner)};
}

}  // namespace

bool is_ruleset(std::string_view name) {
  return name == "hackenbush" || name == "octal" || name == "subtract" || name == "heap" ||
         find_board_game(name) != nullptr;
}

WrittenPosition read_position(std::string_view ruleset, Scanner& scanner) {
  if (const BoardGame* const game = find_board_game(ruleset)) {
    return Diagram::read(*game, scanner).board();
  }
  if (ruleset == "hackenbush") {
    return read_hackenbush(scanner);
  }
  return read_heap(ruleset, scanner);
}

Game value_of(Games& games, const WrittenPosition& position) {
  if (const Board* const board = std::get_if<Board>(&position)) {
    return value_of(games, *board);
  }
  if (const Position* const edges = std::get_if<Position>(&position)) {
    return value_of(games, *edges);
  }
  const Heap& heap = std::get<Heap>(position);
  const GamesCall call(games);
  // A heap game knows only the budget of the request.
  Context context = with_threads(0);
  context.budget = call.engine().budget().units();
  const Request request(std::move(context));
  return call.handle(call.engine().nimber(heap.game.nim_value(heap.size)));
}

}  // namespace cgtseq
