#include "cgtseq/rulesets/hackenbush/best_move.hpp"

#include "cgtseq/game/games_call.hpp"
#include "cgtseq/rulesets/hackenbush/number_search.hpp"
#include "cgtseq/rulesets/hackenbush/winners.hpp"
#include "cgtseq/runtime/limits.hpp"

namespace cgtseq {

namespace {

// Valuing every move takes time quadratic in the edges.
constexpr std::size_t most_edges_compared = 500;
constexpr std::size_t most_edges_listed = 1000;

// The edges that could be a player's best move. A move in the jungle is better than any move on the
// mountain.
std::vector<EdgeIndex> candidates(const Graph& graph, Side side) {
  const Mountain mountain(graph.edges, graph.names.size());
  const std::vector<bool> stands = graph.standing(no_edge);
  std::vector<EdgeIndex> in_jungle;
  std::vector<EdgeIndex> on_mountain;
  for (EdgeIndex i = 0; i < graph.edges.size(); ++i) {
    if (stands[i] && can_cut(side, graph.edges[i].colour)) {
      (mountain.has(graph.edges[i]) ? on_mountain : in_jungle).push_back(i);
    }
  }
  return in_jungle.empty() ? on_mountain : in_jungle;
}

void improve_by_values(CoreSearch& search, const Graph& graph, Side side, EdgeIndex& best) {
  const auto value_after = [&](EdgeIndex cut) {
    const Graph after = graph.after(cut);
    return Solver(search, after).value();
  };
  GameId most = value_after(best);
  for (const EdgeIndex edge : candidates(graph, side)) {
    const GameId value = value_after(edge);
    if (value != most && search.engine().prefers(side, value, most)) {
      most = value;
      best = edge;
    }
  }
}

// In a blue-red position, a Bitboard search need only show that a move is no better. That is
// quicker than valuing the move, unless large trees hang from the cycles. So the two methods take
// turns, with growing allowances of steps, and each keeps what it has learnt.
template <class Mask>
void improve_on_board(CoreSearch& search, const Graph& graph, Side side, EdgeIndex& best) {
  std::vector<EdgeIndex> all(graph.edges.size());
  std::iota(all.begin(), all.end(), 0);
  Meter& meter = search.engine().meter();
  const Bitboard<Mask> board(CoreExtractor().subgraph(graph, all).edges);
  NumberSearch<Mask> numbers(board, meter);
  const std::uint64_t most_steps = meter.steps_left() / 4;
  constexpr std::uint64_t longest_first_turn = 100'000;
  int shift = 10;
  while (most_steps >> shift > longest_first_turn) {
    shift += 2;
  }
  for (; shift >= 0; shift -= 2) {
    const std::uint64_t steps = most_steps >> shift;
    if (meter.attempt(steps, [&] { numbers.improve(board.whole(), side, best); }) ||
        meter.attempt(steps / 4, [&] { improve_by_values(search, graph, side, best); })) {
      return;
    }
  }
}

// Replaces a move by better and better ones, so a winning move stays a winning move.
EdgeIndex improve(CoreSearch& search, const Graph& graph, Side side, EdgeIndex best) {
  if (graph.edges.size() > most_edges_compared) {
    return best;
  }
  const Graph standing = graph.after(no_edge);
  best = standing.index_of(graph.number_of(best));
  if (standing.edges.size() > most_board_edges ||
      std::ranges::any_of(standing.edges, &Edge::is_green)) {
    Meter& meter = search.engine().meter();
    meter.attempt(meter.steps_left() / 3, [&] { improve_by_values(search, standing, side, best); });
  } else {
    with_mask_for(standing.edges.size(),
                  [&]<class Mask>(Mask) { improve_on_board<Mask>(search, standing, side, best); });
  }
  return graph.index_of(standing.number_of(best));
}

}  // namespace

std::optional<std::size_t> best_winning_move(Solver& solver, Side side) {
  const Graph& graph = solver.graph();
  Engine& engine = solver.search().engine();
  std::optional<EdgeIndex> move;
  if (!engine.prefers(side, Engine::zero, engine.stop(solver.value(), side))) {
    const EdgeIndex edge = candidates(graph, side).front();
    const bool is_in_jungle = !Mountain(graph.edges, graph.names.size()).has(graph.edges[edge]);
    move = is_in_jungle ? std::optional(edge) : std::nullopt;
  }
  move = move ? move : solver.move_reaching(side);
  if (!move) {
    return std::nullopt;
  }
  // No nimber is better than another.
  const bool is_best =
      std::ranges::all_of(graph.edges, &Edge::is_green) || solver.is_blue_red_forest();
  return graph.number_of(is_best ? *move : improve(solver.search(), graph, side, *move));
}

std::optional<Advice> advise(const Position& position, Side side) {
  const Graph& graph = Graph::in_play(position);
  const std::vector<EdgeIndex> legal = candidates(graph, side);
  if (legal.empty()) {
    return std::nullopt;
  }
  std::optional<std::size_t> winning;
  try {
    winning = winners(position).move_of(side);
  } catch (const LimitError&) {
    return Advice{graph.number_of(legal.front())};
  }
  Engine engine;
  const Meter::Call call(engine.meter());
  CoreSearch search(engine);
  EdgeIndex best = winning ? graph.index_of(*winning) : legal.front();
  constexpr std::uint64_t short_wait = 30'000'000;
  engine.meter().attempt(short_wait, [&] { best = improve(search, graph, side, best); });
  return Advice{graph.number_of(best), winning.has_value()};
}

std::vector<Move> moves_of(GameStore& games, const Position& position) {
  const Graph graph = Graph::in_play(position).after(no_edge);
  if (graph.edges.size() > most_edges_listed) {
    limits::refuse("too many moves to list", most_edges_listed, "edges");
  }
  std::vector<Move> moves;
  const GamesCall call(games);
  {
    Lease kept_for_winners;
    kept_for_winners.hold(Budget::bytes_left() / 8);
    Meter& meter = call.engine().meter();
    CoreSearch search(call.engine());
    for (EdgeIndex i = 0; i < graph.edges.size(); ++i) {
      Move& move = moves.emplace_back(Move{graph.number_of(i), graph.edges[i].colour, {}, {}});
      const Graph after = graph.after(i);
      meter.attempt(meter.steps_left() / 2, [&] {
        Solver solver(search, after);
        const auto reply = [&](Side side) {
          const std::optional<EdgeIndex> edge = solver.move_reaching(side);
          return edge ? std::optional(after.number_of(*edge)) : std::nullopt;
        };
        const Game value = call.handle(solver.value());
        move.winners = {games.outcome(value), reply(Side::left), reply(Side::right)};
        move.value = value;
      });
    }
  }
  for (EdgeIndex i = 0; i < moves.size(); ++i) {
    if (!moves[i].value) {
      moves[i].winners = find_winners(graph.after(i), true);
    }
  }
  return moves;
}

std::vector<Move> best_first(GameStore& games, std::span<const Move> moves, Side side) {
  const GamesCall call(games);
  // The moves are ranked by how many others beat them.
  std::vector<std::tuple<bool, std::size_t, std::size_t>> ranks;
  for (std::size_t i = 0; i < moves.size(); ++i) {
    const std::optional<Game>& value = moves[i].value;
    const auto beats = [&](const Move& other) {
      return !value || (other.value && can_cut(side, other.colour) && other.value != value &&
                        call.engine().prefers(side, call.id(*other.value), call.id(*value)));
    };
    if (can_cut(side, moves[i].colour)) {
      ranks.emplace_back(moves[i].winners.move_of(opposite(side)).has_value(),
                         std::ranges::count_if(moves, beats), i);
    }
  }
  std::ranges::sort(ranks);
  std::vector<Move> sorted;
  sorted.reserve(ranks.size());
  for (const auto& [loses, beaten_by, index] : ranks) {
    sorted.push_back(moves[index]);
  }
  return sorted;
}

}  // namespace cgtseq
