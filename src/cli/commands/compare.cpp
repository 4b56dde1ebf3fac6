#include "cgtseq/base/format.hpp"
#include "cli/solving.hpp"

namespace cgtseq::cli {
namespace {

std::string_view symbol_of(std::partial_ordering order) {
  if (order == std::partial_ordering::unordered) {
    return "||";
  }
  if (order == 0) {
    return "=";
  }
  return order < 0 ? "<" : ">";
}

Exit run(const Arguments& arguments) {
  Solving solving(arguments);
  std::vector<GameId> games;
  for_each_item(arguments.all("GAME"), ItemKind::game, [&](const Item& item) {
    games.push_back(evaluate(solving.engine, read_game(item)));
  });
  if (games.size() != 2) {
    throw InputError(formatted("compare takes two games, not {}", games.size()));
  }
  print_line(symbol_of(solving.engine.compare(games[0], games[1])));
  return Exit::done;
}

}  // namespace

Command compare_command() {
  return {"compare",
          "Compare two games: prints <, >, = or || (confused)",
          {games_operand()},
          {budget_flag(), threads_flag(), time_flag()},
          {"compare '^' '*'", "compare -1/2 '{0|-1}'"},
          run};
}

}  // namespace cgtseq::cli
