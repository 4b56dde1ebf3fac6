// The public face of the solver.
#include "cgtseq/game/games_call.hpp"
#include "cgtseq/hackenbush/solver.hpp"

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
  return call.handle(Solver(call.engine(), Graph::of(position), false).value());
}

Solution solve(Games& games, const Position& position) {
  const GamesCall call(games);
  const Graph& graph = Graph::of(position);
  Solver solver(call.engine(), graph, true);
  const auto move = [&](Side side) {
    const std::optional<EdgeIndex> edge = solver.winning_move(side);
    return edge ? std::optional(graph.number_of(*edge)) : std::nullopt;
  };
  const Game value = call.handle(solver.value());
  Solution solution{value, games.outcome(value), move(Side::left), move(Side::right), {}};
  for (const Solver::Part& part : solver.parts()) {
    solution.parts.push_back({graph.number_of(part.first_edge), call.handle(part.value)});
  }
  return solution;
}

HackenbushSolution Games::hackenbush(std::string_view position) {
  const Position parsed = with_edges(position);
  const auto [value, outcome, left_move, right_move, parts] = solve(*this, parsed);
  HackenbushSolution solution{value, outcome, left_move, right_move, {}, parsed.floating()};
  for (const Solution::Part& part : parts) {
    solution.parts.push_back(part.value);
  }
  return solution;
}

Game Games::hackenbush_value(std::string_view position) {
  return value_of(*this, with_edges(position));
}

}  // namespace cgtseq
