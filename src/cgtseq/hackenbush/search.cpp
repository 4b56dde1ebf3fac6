#include "cgtseq/hackenbush/search.hpp"
#include "cgtseq/base/stack.hpp"

#include <algorithm>
#include <stdexcept>

namespace cgtseq {

CoreSearch::CoreSearch(Engine& engine)
    : engine_(engine),
      single_edges_{engine.number(1), engine.number(-1), engine.nimber(1)},
      numbers_(engine.budget()),
      table_(engine.budget()),
      collapser_(*this, engine.budget()) {}

// Gives no_game unless the core is of one colour.
GameId CoreSearch::value_by_theory(const Core<GameId>& core) {
  const Colour colour = core.edges.front().colour;
  if (std::ranges::any_of(core.edges, [&](const Edge& edge) { return edge.colour != colour; })) {
    return no_game;
  }
  // Green fuses to loops. Blue or red alone can be taken an edge at a time, from the top.
  const int sign = colour == Colour::blue ? 1 : -1;
  const auto fits = [&](GameId hanging) {
    return colour == Colour::green
               ? engine_.is_nimber(hanging)
               : engine_.is_number(hanging) && engine_.value(hanging).is_integer() &&
                     engine_.value(hanging).sign() != -sign;
  };
  if (!std::ranges::all_of(core.hanging, fits)) {
    return no_game;
  }
  GameId total = colour == Colour::green ? engine_.nimber(core.edges.size() % 2)
                                         : engine_.number(sign * std::ssize(core.edges));
  for (const GameId hanging : core.hanging) {
    total = engine_.sum(total, hanging);
  }
  return total;
}

template <class Wanted, class Visit>
void CoreSearch::for_each_move(const Core<GameId>& core, Wanted&& wanted, Visit&& visit) {
  for (EdgeIndex edge = 0; edge < core.edges.size(); ++edge) {
    const Colour colour = core.edges[edge].colour;
    if (wanted(colour) && visit(CoreMove<GameId>{edge}, colour, collapser_.after_cut(core, edge))) {
      return;
    }
  }
  Core<GameId> after = core;
  for (const Side side : both_sides) {
    const Colour colour = side == Side::left ? Colour::blue : Colour::red;
    for (Vertex vertex = 1; vertex < core.hanging.size() && wanted(colour); ++vertex) {
      for (const GameId option : engine_.options(core.hanging[vertex], side)) {
        after.hanging[vertex] = option;
        if (visit(CoreMove<GameId>{no_edge, vertex, option}, colour, value_of(after))) {
          return;
        }
      }
      after.hanging[vertex] = core.hanging[vertex];
    }
  }
}

GameId CoreSearch::value_of(const Core<GameId>& core) {
  engine_.budget().spend(core.edges.size());
  if (const GameId value = value_by_theory(core); value != no_game) {
    return value;
  }
  const std::uint32_t id = table_.intern(core).id;
  values_.resize(std::max<std::size_t>(values_.size(), id + 1), no_game);
  if (values_[id] != no_game) {
    return values_[id];
  }
  if (const auto plain = NumberSearch::convert(engine_, core)) {
    return values_[id] = engine_.number(NumberSearch::to_dyadic(numbers_.value_of(*plain)));
  }
  descend();
  std::array<std::vector<GameId>, 2> options;
  for_each_move(
      core, [](Colour) { return true; },
      [&](CoreMove<GameId>, Colour colour, GameId value) {
        for (const Side side : both_sides) {
          if (can_cut(side, colour)) {
            options[index_of(side)].push_back(value);
          }
        }
        return false;
      });
  return values_[id] = engine_.make(options[0], options[1]);
}

CoreMove<GameId> CoreSearch::move_to(const Core<GameId>& core, Side side, GameId target) {
  std::optional<CoreMove<GameId>> found;
  if (const auto plain = NumberSearch::convert(engine_, core)) {
    if (const auto move =
            numbers_.move_to(*plain, side, NumberSearch::to_fixed(engine_.value(target)))) {
      found = {move->edge, move->vertex, engine_.number(NumberSearch::to_dyadic(move->option))};
    }
  } else {
    for_each_move(
        core, [side](Colour colour) { return can_cut(side, colour); },
        [&](CoreMove<GameId> move, Colour, GameId value) {
          found = engine_.prefers(side, value, target) ? std::optional(move) : std::nullopt;
          return found.has_value();
        });
  }
  if (!found) {
    throw std::logic_error("a core lacks a move as good as its canonical option");
  }
  return *found;
}

}  // namespace cgtseq
