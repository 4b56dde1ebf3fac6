// The public calls that find the value of a position.
#include "cgtseq/game/games_call.hpp"
#include "cgtseq/rulesets/hackenbush/best_move.hpp"

namespace cgtseq {

Game value_of(GameStore& games, const Position& position) {
  const GamesCall call(games);
  CoreSearch search(call.engine());
  return call.handle(Solver(search, Graph::in_play(position)).value());
}

Solution solve(GameStore& games, const Position& position) {
  const GamesCall call(games);
  const Graph& graph = Graph::in_play(position);
  CoreSearch search(call.engine());
  Solver solver(search, graph, true);
  const Game value = call.handle(solver.value());
  Solution solution{value,
                    {games.outcome(value), best_winning_move(solver, Side::left),
                     best_winning_move(solver, Side::right)},
                    {}};
  for (const Solver::Part& part : solver.parts()) {
    solution.parts.push_back({graph.number_of(part.first_edge), call.handle(part.value)});
  }
  return solution;
}

}  // namespace cgtseq
