#include "cgtseq/notation/position.hpp"

#include <algorithm>

#include "cgtseq/formula/formula.hpp"
#include "cgtseq/game/games_call.hpp"
#include "cgtseq/notation/hints.hpp"
#include "cgtseq/rulesets/boards/diagram.hpp"
#include "cgtseq/rulesets/heaps/rule.hpp"
#include "cgtseq/runtime/request.hpp"
#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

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

Heap read_heap(RuleSyntax syntax, Scanner& scanner) {
  auto rule = std::make_shared<const HeapRule>(read_heap_rule(scanner, syntax));
  scanner.expect(",");
  return {std::move(rule), read_integer(scanner)};
}

}  // namespace

WrittenPosition read_position(const Call& call, Scanner& scanner) {
  if (call.takes_size()) {
    require_no_crossed_size(scanner, call.name);
  }
  if (const auto* const board = call.as<BoardCall>()) {
    return std::make_shared<const Diagram>(Diagram::read(*board->game, scanner));
  }
  if (const auto* const ruleset = call.as<RulesetCall>()) {
    return ruleset->read(scanner);
  }
  if (const auto* const heap = call.as<HeapCall>()) {
    return read_heap(heap->syntax, scanner);
  }
  return read_hackenbush(scanner);
}

Game value_of(PositionTables& tables, const WrittenPosition& position) {
  GameStore& games = tables.games;
  const GamesCall call(games);
  if (const auto* const playable = std::get_if<Playable::Pointer>(&position)) {
    return tables.searches.solver().value((*playable)->start(tables.searches));
  }
  if (const Position* const edges = std::get_if<Position>(&position)) {
    return value_of(games, *edges);
  }
  const auto& [rule, size] = std::get<Heap>(position);
  const Integer value = rule->kind == HeapRule::Kind::nim
                            ? size
                            : tables.heaps.try_emplace(rule->name, *rule).first->second.value(size);
  return call.handle(call.engine().nimber(std::min<Integer>(value, Simple::most).low_word()));
}

}  // namespace cgtseq
