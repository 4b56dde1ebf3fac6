#include "cgtseq/rulesets/hackenbush/search.hpp"

#include <algorithm>
#include <stdexcept>

#include "cgtseq/rulesets/hackenbush/number_search.hpp"
#include "cgtseq/runtime/stack.hpp"

namespace cgtseq {

namespace {

/// The edges of a blue-red core, with a stalk in place of each number that hangs from it. The list
/// is empty if the core is not blue-red, or is too large for a Bitboard.
std::vector<Edge> with_stalks(Engine& engine, const Core<GameId>& core) {
  if (core.edges.size() > most_board_edges || std::ranges::any_of(core.edges, &Edge::is_green)) {
    return {};
  }
  std::vector<Edge> edges = core.edges;
  auto top = static_cast<Vertex>(core.hanging.size());
  for (Vertex vertex = 1; vertex < core.hanging.size(); ++vertex) {
    if (core.hanging[vertex] == Engine::zero) {
      continue;
    }
    if (!engine.is_number(core.hanging[vertex]) ||
        engine.value(core.hanging[vertex]).birthday() + edges.size() > most_board_edges) {
      return {};
    }
    // Each edge is worth 1 until the colour first changes, and then half of the one before.
    Dyadic rest = engine.value(core.hanging[vertex]);
    const int first_sign = rest.sign();
    Dyadic worth = 1;
    for (Vertex below = vertex; rest.sign() != 0; below = top++) {
      worth = rest.sign() == first_sign && worth == 1 ? worth : worth.half();
      edges.push_back({below, top, rest.sign() > 0 ? Colour::blue : Colour::red});
      rest += rest.sign() > 0 ? -worth : worth;
    }
  }
  return edges;
}

template <class Work>
auto on_board(std::span<const Edge> edges, Meter& meter, Work&& work) {
  meter.spend(100 + (edges.size() * edges.size()));
  return with_mask_for(edges.size(), [&]<class Mask>(Mask) {
    const Bitboard<Mask> board(edges);
    NumberSearch<Mask> search(board, meter);
    return work(search, board.whole());
  });
}

}  // namespace

CoreSearch::CoreSearch(Engine& engine)
    : engine_(engine),
      single_edges_{engine.number(1), engine.number(-1), engine.nimber(1)},
      table_(engine.meter()),
      collapser_(*this, engine.meter()) {}

// Gives no_game unless the core is of one colour.
GameId CoreSearch::value_by_theory(const Core<GameId>& core) {
  const Colour colour = core.edges.front().colour;
  if (std::ranges::any_of(core.edges, [&](const Edge& edge) { return edge.colour != colour; })) {
    return no_game;
  }
  // Green cycles fuse into loops. A core that is all blue or all red can be cut one edge at a time,
  // from the top.
  const int sign = colour == Colour::blue ? 1 : -1;
  const auto fits = [&](GameId hanging) {
    return colour == Colour::green
               ? engine_.is_nimber(hanging)
               : engine_.is_integer(hanging) && engine_.value(hanging).sign() != -sign;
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

// Splits a core into its mountain and its jungle. A value that hangs from the mountain splits too:
// its stop goes to the mountain, and the rest to the jungle. Returns no_game if there is nothing to
// split off.
GameId CoreSearch::value_by_mountain(const Core<GameId>& core, const Mountain& mountain) {
  Core<GameId> parted{{}, core.hanging};
  bool has_slid = false;
  GameId slid = Engine::zero;
  for (const Edge& edge : core.edges) {
    const Edge moved = mountain.has(edge) ? edge : mountain.slid(edge);
    has_slid = has_slid || moved.from != edge.from || moved.to != edge.to;
    if (moved.from == moved.to) {
      slid = add(slid, engine_.nimber(1));
    } else {
      parted.edges.push_back(moved);
    }
  }
  for (Vertex vertex = 1; vertex < core.hanging.size(); ++vertex) {
    if (mountain.has(vertex) && !engine_.is_number(core.hanging[vertex])) {
      parted.hanging[vertex] = engine_.stop(core.hanging[vertex], Side::left);
      slid = add(slid, engine_.difference(core.hanging[vertex], parted.hanging[vertex]));
      has_slid = true;
    }
  }
  return has_slid ? add(slid, collapser_.after_cut(parted, no_edge)) : no_game;
}

template <class Visit>
void CoreSearch::for_each_move(const Core<GameId>& core, Side side, Visit&& visit) {
  const Mountain mountain(core.edges, core.hanging.size());
  Core<GameId> after = core;
  for (Vertex vertex = 1; vertex < core.hanging.size(); ++vertex) {
    for (const GameId option : engine_.options(core.hanging[vertex], side)) {
      after.hanging[vertex] = option;
      if (visit(CoreMove<GameId>{no_edge, vertex, option}, value_of(after))) {
        return;
      }
    }
    after.hanging[vertex] = core.hanging[vertex];
  }
  for (const bool on_mountain : {false, true}) {
    for (EdgeIndex edge = 0; edge < core.edges.size(); ++edge) {
      if (can_cut(side, core.edges[edge].colour) && mountain.has(core.edges[edge]) == on_mountain &&
          visit(CoreMove<GameId>{edge}, collapser_.after_cut(core, edge))) {
        return;
      }
    }
  }
}

GameId CoreSearch::value_by_options(const Core<GameId>& core) {
  std::array<std::vector<GameId>, 2> options;
  for (EdgeIndex edge = 0; edge < core.edges.size(); ++edge) {
    const GameId value = collapser_.after_cut(core, edge);
    for (const Side side : both_sides) {
      if (can_cut(side, core.edges[edge].colour)) {
        options[index_of(side)].push_back(value);
      }
    }
  }
  Core<GameId> after = core;
  for (Vertex vertex = 1; vertex < core.hanging.size(); ++vertex) {
    for (const Side side : both_sides) {
      for (const GameId option : engine_.options(core.hanging[vertex], side)) {
        after.hanging[vertex] = option;
        options[index_of(side)].push_back(value_of(after));
      }
    }
    after.hanging[vertex] = core.hanging[vertex];
  }
  return engine_.make(options[0], options[1]);
}

GameId CoreSearch::value_of(const Core<GameId>& core) {
  engine_.meter().spend(core.edges.size());
  if (const GameId value = value_by_theory(core); value != no_game) {
    return value;
  }
  const std::uint32_t id = table_.intern(core);
  values_.resize(std::max<std::size_t>(values_.size(), id + 1), no_game);
  if (values_[id] != no_game) {
    return values_[id];
  }
  descend();
  GameId value = value_by_mountain(core, Mountain(core.edges, core.hanging.size()));
  if (value != no_game) {
    return values_[id] = value;
  }
  const std::vector<Edge> edges = with_stalks(engine_, core);
  value = edges.empty()
              ? value_by_options(core)
              : engine_.number(on_board(edges, engine_.meter(), [](auto& search, auto whole) {
                  return search.to_dyadic(search.value_of(whole));
                }));
  return values_[id] = value;
}

CoreMove<GameId> CoreSearch::move_to(const Core<GameId>& core, Side side, GameId target) {
  std::optional<CoreMove<GameId>> found;
  if (const std::vector<Edge> edges = with_stalks(engine_, core); edges.empty()) {
    for_each_move(core, side, [&](CoreMove<GameId> move, GameId value) {
      found = engine_.prefers(side, value, target) ? std::optional(move) : std::nullopt;
      return found.has_value();
    });
  } else if (std::optional<unsigned> edge = on_board(
                 edges, engine_.meter(),
                 [&](auto& search, auto whole) {
                   const auto fixed = search.to_fixed(engine_.value(target));
                   return search.move_reaching(whole, side, side == Side::left ? fixed : -fixed);
                 });
             edge && *edge < core.edges.size()) {
    found = {*edge};
  } else if (edge) {
    // A player's highest edge in a stalk leaves the canonical option of its number.
    while (edges[*edge].from >= core.hanging.size()) {
      --*edge;
    }
    const Vertex vertex = edges[*edge].from;
    found = {no_edge, vertex, engine_.options(core.hanging[vertex], side).front()};
  }
  if (!found) {
    throw std::logic_error("a core lacks a move as good as its canonical option");
  }
  return *found;
}

}  // namespace cgtseq
