// Who wins, without the value. If the mountain is not worth 0, its sign names the winner, who may
// start with any green edge. Otherwise a move on it loses, and the jungle alone decides.
//
// Beside another game, the starter's stop in that game is added to the mountain. The jungle is
// infinitesimal, so the sign still names the winner. If the sum is 0, the mountain is the negative
// of that stop, and the jungle is searched beside what is left.
#include "cgtseq/rulesets/hackenbush/winners.hpp"

#include "cgtseq/rulesets/hackenbush/jungle_search.hpp"
#include "cgtseq/rulesets/hackenbush/part_sum.hpp"
#include "formatted.hpp"

namespace cgtseq {

namespace {

/// For each player who might start, the number of a winning edge, or nothing if they lose. The
/// number is 0 if no move was sought.
using Starts = std::array<std::optional<std::size_t>, 2>;

struct Question {
  PartSum& sum;
  const Graph& open;
  bool wants_moves;
};

template <class Mask>
class MountainJudge {
 public:
  MountainJudge(const Bitboard<Mask>& board, Engine& engine)
      : whole_(board.whole()), engine_(engine), search_(board, engine.meter()) {}

  Starts answer(const Question& question) {
    Starts starts;
    for (const Side side : both_sides) {
      const Dyadic& value = engine_.value(question.sum.value());
      const Dyadic beside = side == Side::left ? value : -value;
      if (search_.exceeds(whole_, side, search_.to_fixed(-beside))) {
        starts[index_of(side)] = question.wants_moves ? move(question, side, beside) : 0;
        break;
      }
    }
    return starts;
  }

 private:
  std::size_t move(const Question& question, Side side, const Dyadic& beside) {
    const std::optional<unsigned> edge =
        search_.move_reaching(whole_, side, -search_.to_fixed(beside));
    return edge ? question.open.number_of(*edge)
                : question.sum.move_to(side, engine_.options(question.sum.value(), side).front());
  }

  typename Bitboard<Mask>::Piece whole_;
  Engine& engine_;
  NumberSearch<Mask> search_;
};

template <class Mask>
class JungleJudge {
 public:
  JungleJudge(const Bitboard<Mask>& board, Engine& engine)
      : whole_(board.whole()), search_(board, engine) {}

  Starts answer(const Question& question) {
    Starts starts;
    for (const Side side : both_sides) {
      if (search_.wins(whole_, question.sum.value(), side)) {
        starts[index_of(side)] = question.wants_moves ? move(question, side) : 0;
      }
    }
    return starts;
  }

 private:
  std::size_t move(const Question& question, Side side) {
    const GameId option = search_.winning_option(whole_, question.sum.value(), side);
    return option != no_game
               ? question.sum.move_to(side, option)
               : question.open.number_of(
                     search_.winning_cut(whole_, question.sum.value(), side).value_or(0));
  }

  typename Bitboard<Mask>::Piece whole_;
  JungleSearch<Mask> search_;
};

// A part may be easy to value and hard to search, as a tree on a small cycle is, or the other way
// round. So the two take turns, with allowances that grow, and each keeps what it has learnt.
template <template <class> class Judge>
Starts settle(CoreSearch& search, const Graph& graph, bool wants_moves, GameId beside) {
  PartSum sum(search, graph, beside);
  Meter& meter = sum.engine().meter();
  std::optional<Starts> starts;
  for (std::uint64_t steps = 400'000; !starts;) {
    const Graph open = sum.open_graph();
    with_mask_for(open.edges.size(), [&]<class Mask>(Mask) {
      const Bitboard<Mask> board(open.edges);
      Judge<Mask> judge(board, sum.engine());
      const auto answer = [&] { starts = judge.answer({sum, open, wants_moves}); };
      for (; steps < meter.steps_left(); steps *= 4) {
        if (meter.attempt(steps, answer) || sum.try_values(steps / 8)) {
          return;
        }
      }
      answer();
    });
  }
  return *starts;
}

// Applies the shortcut for two feet that jungle_search.hpp describes, to a graph of any size.
void draw_down_feet(Graph& jungle) {
  const std::vector<Vertex> leaders = leaders_of(
      jungle.edges, jungle.names.size(), [&](EdgeIndex i) { return jungle.edges[i].is_foot(); });
  std::vector<bool> kept;
  for (Edge& edge : jungle.edges) {
    kept.push_back(!edge.is_foot());
    edge = {leaders[edge.from], leaders[edge.to], edge.colour};
  }
  jungle = jungle.keeping(kept);
}

/// A game that stands beside the position, as one of its stops and the rest of it. The answer is
/// right for a starter whose stop that is. Moves are found only if there is no such game.
struct Beside {
  GameId stop = Engine::zero;
  GameId rest = Engine::zero;
};

Starts find_starts(CoreSearch& search, const Graph& graph, bool wants_moves, Beside beside = {},
                   unsigned depth = 0) {
  const Mountain mountain(graph.edges, graph.names.size());
  std::vector<bool> in_jungle;
  in_jungle.reserve(graph.edges.size());
  for (const Edge& edge : graph.edges) {
    in_jungle.push_back(!mountain.has(edge));
  }
  Graph jungle = graph.keeping(in_jungle);
  for (Edge& edge : jungle.edges) {
    edge = mountain.slid(edge);
  }
  in_jungle.flip();
  Starts starts = settle<MountainJudge>(search, graph.keeping(in_jungle),
                                        wants_moves && jungle.edges.empty(), beside.stop);
  if (!starts[0] && !starts[1] && beside.rest != Engine::zero) {
    return settle<JungleJudge>(search, jungle, wants_moves, beside.rest);
  }
  if (jungle.edges.empty()) {
    return starts;
  }
  const std::size_t foot = jungle.number_of(static_cast<EdgeIndex>(
      std::ranges::find_if(jungle.edges, &Edge::is_foot) - jungle.edges.begin()));
  if (starts[0] || starts[1]) {
    starts[starts[0] ? 0 : 1] = foot;
    return starts;
  }
  // Each level takes a pass over the graph.
  constexpr unsigned deepest = 8;
  const auto feet = std::ranges::count_if(jungle.edges, &Edge::is_foot);
  if (feet == 2 && depth < deepest && !std::ranges::all_of(jungle.edges, &Edge::is_green)) {
    draw_down_feet(jungle);
    return find_starts(search, jungle, wants_moves, {}, depth + 1);
  }
  return feet == 1 ? Starts{foot, foot}
                   : settle<JungleJudge>(search, jungle, wants_moves, Engine::zero);
}

}  // namespace

Winners find_winners(const Graph& graph, bool wants_moves) try {
  Engine engine;
  const Meter::Call call(engine.meter());
  CoreSearch search(engine);
  const auto [left, right] = find_starts(search, graph.after(no_edge), wants_moves);
  return {outcome_from(left.has_value(), right.has_value()), left, right};
} catch (const BudgetError& error) {
  error.rethrow(formatted("the winner is too hard to find: {}", error.what()));
}

Outcome outcome_beside(Engine& engine, const Position& position, GameId game) try {
  CoreSearch search(engine);
  const Graph graph = Graph::in_play(position).after(no_edge);
  const auto starts_for = [&](Side starter) {
    const GameId stop = engine.stop(game, starter);
    return find_starts(search, graph, false, {stop, engine.difference(game, stop)});
  };
  const Starts first = starts_for(Side::left);
  const bool has_one_stop = engine.stop(game, Side::left) == engine.stop(game, Side::right);
  return outcome_from(first[0].has_value(),
                      (has_one_stop ? first : starts_for(Side::right))[1].has_value());
} catch (const BudgetError& error) {
  error.rethrow(formatted("the winner is too hard to find: {}", error.what()));
}

Outcome outcome_of(const Position& position) {
  return find_winners(Graph::in_play(position), false).outcome;
}

Winners winners(const Position& position) { return find_winners(Graph::in_play(position), true); }

}  // namespace cgtseq
