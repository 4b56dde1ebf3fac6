// Any form of a game has a move at least as good as each option of its canonical form. So a move
// can be chosen among canonical options at one level, and then sought in the real edges above.
#include <algorithm>
#include <stdexcept>

#include "cgtseq/rulesets/hackenbush/solver.hpp"

namespace cgtseq {

std::optional<EdgeIndex> Solver::move_reaching(Side side, GameId target) {
  if (engine_.prefers(side, target, value_)) {
    return std::nullopt;
  }
  Goal goal{ground, target};
  while (goal.edge == no_edge) {
    goal = step_at_vertex(side, goal);
  }
  return goal.edge;
}

Solver::Goal Solver::step_at_vertex(Side side, const Goal& goal) {
  const Hanging& here = hanging_[goal.vertex];
  const GameId number = engine_.number(here.number);
  const auto reaches = [&](GameId option, GameId rest) {
    return engine_.prefers(side, engine_.sum(option, rest), goal.target);
  };

  for (const GameId option : engine_.options(number, side)) {
    if (reaches(engine_.simple({option, 0, here.nimber}), here.other)) {
      const BlockIndex index = here.cheapest[index_of(side)].block;
      const GameId searched = valued_[index].value;
      return searched == no_game
                 ? Goal{ground, no_game, blocks_.edges[blocks_.list[index].begin]}
                 : step_in_block(side, index, engine_.options(searched, side).front());
    }
  }
  if (const auto size =
          nimber_reaching(side, here.nimber, engine_.sum(number, here.other), goal.target)) {
    return {ground, no_game, green_cut(goal.vertex, *size)};
  }

  std::vector<BlockIndex> others;
  std::vector<GameId> before{engine_.simple({number, 0, here.nimber})};
  for (BlockIndex index = here.last_block; index != no_block; index = valued_[index].previous) {
    if (valued_[index].value != no_game) {
      others.push_back(index);
      before.push_back(engine_.sum(before.back(), valued_[index].value));
    }
  }
  GameId after = Engine::zero;
  for (std::size_t i = others.size(); i-- > 0;) {
    const GameId value = valued_[others[i]].value;
    for (const GameId option : engine_.options(value, side)) {
      if (reaches(option, engine_.sum(before[i], after))) {
        return step_in_block(side, others[i], option);
      }
    }
    after = engine_.sum(after, value);
  }
  throw std::logic_error("a sum lacks a move as good as its canonical option");
}

std::optional<std::uint64_t> Solver::nimber_reaching(Side side, std::uint64_t from, GameId rest,
                                                     GameId target) {
  const auto reaches = [&](std::uint64_t size) {
    return size < from && engine_.prefers(side, engine_.sum(engine_.nimber(size), rest), target);
  };
  if (engine_.is_simple(rest) && engine_.is_simple(target)) {
    // Either the only good move is to the nimber that cancels the rest, or at most one move is bad.
    const std::uint64_t cancelling = engine_.parts(rest).nimber ^ engine_.parts(target).nimber;
    if (reaches(cancelling)) {
      return cancelling;
    }
    from = std::min<std::uint64_t>(from, 2);
  }
  for (std::uint64_t size = 0; size < from; ++size) {
    if (reaches(size)) {
      return size;
    }
  }
  return std::nullopt;
}

Solver::Goal Solver::step_in_block(Side side, BlockIndex index, GameId target) {
  const Blocks::Block& block = blocks_.list[index];
  const std::span<const EdgeIndex> edges = blocks_.edges_of(block);
  if (block.size > 1) {
    try {
      const CoreMove<GameId> move = search_.move_to(core(block), side, target);
      return move.edge != no_edge ? Goal{ground, no_game, edges[move.edge]}
                                  : Goal{extractor_.original(move.vertex), move.option};
    } catch (const BudgetError& cause) {
      refuse_core(block, cause);
    }
  }
  const Colour colour = graph_.edges[edges[0]].colour;
  if (can_cut(side, colour) && engine_.prefers(side, Engine::zero, target)) {
    return {ground, no_game, edges[0]};
  }
  for (const GameId option : engine_.options(total(top_of(block)), side)) {
    if (engine_.prefers(side, search_.raise(colour, option), target)) {
      return {top_of(block), option};
    }
  }
  throw std::logic_error("an ordinal sum lacks a move as good as its canonical option");
}

// Lowers the green blocks at a vertex to *target, as in Nim.
EdgeIndex Solver::green_cut(Vertex vertex, std::uint64_t target) {
  while (true) {
    const std::uint64_t change = hanging_[vertex].nimber ^ target;
    BlockIndex index = hanging_[vertex].last_block;
    while ((valued_[index].nimber ^ change) > valued_[index].nimber) {
      index = valued_[index].previous;
    }
    target = valued_[index].nimber ^ change;
    const Blocks::Block& block = blocks_.list[index];
    if (block.size == 1 && target == 0) {
      return blocks_.edges[block.begin];
    }
    if (block.size == 1) {
      vertex = top_of(block);
      --target;
      continue;
    }
    const CoreMove<std::uint64_t> move = green_move(green_core(block), target, engine_.meter());
    if (move.edge != no_edge) {
      return blocks_.edges_of(block)[move.edge];
    }
    vertex = extractor_.original(move.vertex);
    target = move.option;
  }
}

}  // namespace cgtseq
