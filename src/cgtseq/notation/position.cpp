#include "cgtseq/notation/position.hpp"

#include <algorithm>

#include "cgtseq/game/games_call.hpp"
#include "cgtseq/notation/formula_grammar.hpp"
#include "cgtseq/rulesets/boards/diagram.hpp"
#include "cgtseq/rulesets/heaps/rule.hpp"
#include "cgtseq/runtime/request.hpp"
#include "cgtseq/sequence/heap_terms.hpp"
#include "cgtseq/text/format.hpp"
#include "cgtseq/text/text.hpp"

namespace cgtseq {
namespace {

Position read_hackenbush(Scanner& scanner) {
  scanner.skip_space();
  const std::string_view text = scanner.rest_of_call();
  Position position;
  try {
    const std::string_view bare = trim(text);
    const bool is_quoted = bare.starts_with('"') && bare.find('"', 1) == bare.size() - 1;
    position = Position(is_quoted ? bare.substr(1, bare.size() - 2) : text);
  } catch (const InputError& error) {
    Finding fault = scanner.fault_at(
        scanner.offset(), formatted("in the position that starts here: {}", error.what()));
    fault.cause =
        error.finding().cause == Cause::floating_edge ? Cause::floating_edge : fault.cause;
    throw InputError(std::move(fault));
  }
  if (position.empty()) {
    scanner.fail_expecting("a position, as in hackenbush(BRR+GG)");
  }
  scanner.advance(text.size());
  return position;
}

Heap read_heap(std::string_view ruleset, Scanner& scanner) {
  scanner.skip_space();
  const std::size_t start = scanner.offset();
  const std::string_view rest = scanner.rest();
  const bool is_list = rest.starts_with('[') || rest.starts_with('{');
  const std::string_view text =
      trim(rest.substr(0, rest.find_first_of(",)", is_list ? rest.find_first_of("]}") : 0)));
  HeapRule rule;
  try {
    if (ruleset == "octal") {
      rule = octal_rule(text);
    } else {
      rule = ruleset == "subtract" && !is_list ? subtraction_rule(text) : heap_rule_named(text);
    }
    rule.require_single_heaps();
  } catch (const InputError& error) {
    scanner.fail_at(start, error.what());
  }
  scanner.advance(text.size());
  scanner.expect(",");
  return {std::move(rule), read_integer(scanner)};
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

Game value_of(Games& games, const WrittenPosition& position, NimTables& tables) {
  if (const Board* const board = std::get_if<Board>(&position)) {
    return value_of(games, *board);
  }
  if (const Position* const edges = std::get_if<Position>(&position)) {
    return value_of(games, *edges);
  }
  const auto& [rule, size] = std::get<Heap>(position);
  const GamesCall call(games);
  const Integer value = rule.kind == HeapRule::Kind::nim
                            ? size
                            : tables.try_emplace(rule.name, rule).first->second.value(size);
  return call.handle(call.engine().nimber(std::min<Integer>(value, Simple::most).low_word()));
}

}  // namespace cgtseq
