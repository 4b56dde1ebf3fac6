// The public face of the solver.
#include "cgtseq/game/games_call.hpp"
#include "cgtseq/hackenbush/best_move.hpp"

namespace cgtseq {

namespace {

Position with_edges(std::string_view text) {
  Position position(text);
  if (position.empty()) {
    throw InputError("the position has no edges");
  }
  return position;
}

}  // namespace

Game value_of(Games& games, const Position& position) {
  const GamesCall call(games);
  CoreSearch search(call.engine());
  return call.handle(Solver(search, Graph::of(position)).value());
}

Solution solve(Games& games, const Position& position) {
  const GamesCall call(games);
  const Graph& graph = Graph::of(position);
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

HackenbushSolution Games::hackenbush(std::string_view position) {
  const Position parsed = with_edges(position);
  const auto [value, found, parts] = solve(*this, parsed);
  HackenbushSolution solution{value, found.outcome,    found.left_move, found.right_move,
                              {},    parsed.floating()};
  for (const Solution::Part& part : parts) {
    solution.parts.push_back(part.value);
  }
  return solution;
}

Game Games::hackenbush_value(std::string_view position) {
  return value_of(*this, with_edges(position));
}

}  // namespace cgtseq
