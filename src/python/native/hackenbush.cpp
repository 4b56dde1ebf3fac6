// Hackenbush. A position that Python holds never changes, so threads may share it.
#include <tuple>

#include "cgtseq/draw.hpp"
#include "parts.hpp"
#include "values.hpp"

namespace cgtseq::python {
namespace {

using Held = Handle<Position>;

Held position_of(const std::vector<std::tuple<Text, Text, Text>>& edges, bool let_fall) {
  Position position;
  for (const auto& [from, to, colour] : edges) {
    position.add(from, to, colour_named(colour));
  }
  if (!position.empty() && position.floating().size() == position.size()) {
    throw InputError("no edge touches the ground, which is the vertex 0");
  }
  if (!let_fall) {
    position.require_standing();
  }
  return make_handle<Position>(let_fall ? position.letting_fall() : position);
}

auto edges_of(const Held& position) {
  std::vector<std::tuple<std::size_t, std::string, std::string, std::string>> edges;
  for (const auto& [number, from, to, colour] : position->edges()) {
    edges.emplace_back(number, from, to, colour_name(colour));
  }
  return edges;
}

auto solution_of(const Held& position) {
  Games games;
  const Solution solution = solve(games, *position);
  std::vector<std::size_t> first_edges;
  std::vector<Game> values{solution.value};
  for (const auto& [first_edge, value] : solution.parts) {
    first_edges.push_back(first_edge);
    values.push_back(value);
  }
  return std::tuple(Values::adopt(games, values), first_edges, solution.winners.left_move,
                    solution.winners.right_move);
}

auto moves_for(const Held& position, Side side) {
  Games games;
  std::vector<std::tuple<std::size_t, std::optional<Value>, char>> moves;
  for (const Move& move : best_first(games, moves_of(games, *position), side)) {
    moves.emplace_back(move.edge,
                       move.value ? std::optional(Values::adopt(games, *move.value)) : std::nullopt,
                       static_cast<char>(move.winners.outcome));
  }
  return moves;
}

std::string sheet_svg(const std::vector<std::pair<Held, std::vector<Text>>>& captioned) {
  PositionSheet sheet;
  for (const auto& [position, caption] : captioned) {
    sheet.add(*position, {caption.begin(), caption.end()});
  }
  return sheet.svg();
}

}  // namespace

void define_hackenbush(py::module_& module) {
  define(module, "position", [](const Text& text, bool let_fall) {
    return make_handle<Position>(
        text, let_fall ? Position::Reading::let_fall : Position::Reading::strict);
  });
  define(module, "position_of_edges", position_of);
  define(module, "position_size", [](const Held& position) { return position->size(); });
  define(module, "cut", [](const Held& position, Count edge) {
    return make_handle<Position>(position->cut(edge.value));
  });
  define(module, "position_edges", edges_of);
  define(module, "floating", [](const Held& position) { return position->floating(); });
  define(module, "position_text", [](const Held& position) { return position->to_string(); });
  define(module, "position_value", [](const Held& position) {
    Games games;
    return Values::adopt(games, value_of(games, *position));
  });
  define(module, "position_outcome",
         [](const Held& position) { return static_cast<char>(outcome_of(*position)); });
  define(module, "winning_edge",
         [](const Held& position, Side side) { return winners(*position).move_of(side); });
  define(module, "solve", solution_of);
  define(module, "moves", moves_for);
  define(module, "draw_positions", sheet_svg);
}

}  // namespace cgtseq::python
