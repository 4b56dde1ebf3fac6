#include "cgtseq/rulesets/hackenbush/solver.hpp"

#include <algorithm>
#include <utility>

#include "formatted.hpp"

namespace cgtseq {
namespace {

bool has_option(const Dyadic& number, Side side) {
  return !number.is_integer() || number.sign() == (side == Side::left ? 1 : -1);
}

}  // namespace

Solver::Solver(CoreSearch& search, const Graph& graph, bool wants_parts)
    : engine_(search.engine()), graph_(graph), search_(search), wants_parts_(wants_parts) {
  BlockFinder().find(graph.edges, graph.names.size(), no_edge, blocks_);
  hanging_.resize(graph.names.size());
  valued_.resize(blocks_.list.size());
  for (BlockIndex index = 0; index < blocks_.list.size(); ++index) {
    poll_cancelled();
    evaluate(index);
  }
  value_ = total(ground);
  std::ranges::sort(parts_, {}, &Part::first_edge);
}

void Solver::evaluate(BlockIndex index) {
  const Blocks::Block& block = blocks_.list[index];
  const std::span<const EdgeIndex> edges = blocks_.edges_of(block);
  const Colour colour = graph_.edges[edges[0]].colour;
  Valued& valued = valued_[index];
  Hanging& root = hanging_[block.root];
  Hanging nothing;  // on top of a loop
  Hanging& top = block.size == 1 && top_of(block) != block.root ? hanging_[top_of(block)] : nothing;
  const auto note_part = [&](auto&& value) {
    if (wants_parts_ && block.root == ground) {
      parts_.push_back({std::ranges::min(edges), value()});
    }
  };

  if (is_green(block)) {
    valued.nimber = block.size == 1 ? top.nimber + 1 : fused_value(green_core(block));
    valued.previous = std::exchange(root.last_block, index);
    root.nimber ^= valued.nimber;
    note_part([&] { return engine_.nimber(valued.nimber); });
    return;
  }
  if (block.size == 1 && colour != Colour::green && top.nimber == 0 && top.other == Engine::zero) {
    raise_number(index, top);
    return;
  }
  try {
    valued.value = block.size == 1 ? search_.raise(colour, total(top_of(block)))
                                   : search_.value_of(core(block));
  } catch (const BudgetError& cause) {
    refuse_core(block, cause);
  }
  note_part([&] { return valued.value; });
  if (engine_.is_number(valued.value)) {
    const Dyadic& number = engine_.value(valued.value);
    const auto cheapest = [&](Side side) {
      return has_option(number, side)
                 ? Cheapest{index, static_cast<std::uint32_t>(number.exponent())}
                 : Cheapest{};
    };
    hang_number(block.root, number, {cheapest(Side::left), cheapest(Side::right)});
  } else {
    valued.previous = std::exchange(root.last_block, index);
    root.other = engine_.sum(root.other, valued.value);
  }
}

// A move above the edge, if the player has one there, is better than cutting the edge. Where the
// edge's owner counts x above it, a change of x is kept whole from 0 up, halved between -1 and 0,
// quartered between -2 and -1, and so on. A move stays within one such interval.
void Solver::raise_number(BlockIndex index, Hanging& top) {
  const Blocks::Block& block = blocks_.list[index];
  const EdgeIndex edge = blocks_.edges[block.begin];
  const Side owner = graph_.edges[edge].colour == Colour::blue ? Side::left : Side::right;
  const int sign = owner == Side::left ? 1 : -1;
  Dyadic number = std::exchange(top.number, {});
  engine_.meter().spend(number.exponent() / 128);
  const bool is_against = number.sign() != sign;
  const bool is_integer = number.is_integer();
  const auto whole = static_cast<std::uint32_t>(
      is_against ? mpz_class(abs(number.numerator()) >> number.exponent()).get_ui() : 0);
  std::array<Cheapest, 2> moves = top.cheapest;
  Cheapest& own = moves[index_of(owner)];
  own = own.block == no_block ? Cheapest{index, whole}
                              : Cheapest{own.block, own.exponent + whole + (is_against ? 1 : 0)};
  moves[index_of(opposite(owner))].exponent += whole + (is_against && !is_integer ? 1 : 0);
  number.prepend(sign);
  if (wants_parts_ && block.root == ground) {
    parts_.push_back({edge, engine_.number(number)});
  }
  hang_number(block.root, std::move(number), moves);
}

bool Solver::is_green(const Blocks::Block& block) const {
  const auto holds_nimber = [&](Vertex vertex) {
    return vertex == block.root ||
           (hanging_[vertex].number.sign() == 0 && hanging_[vertex].other == Engine::zero);
  };
  return std::ranges::all_of(blocks_.edges_of(block), [&](EdgeIndex index) {
    const Edge& edge = graph_.edges[index];
    return edge.is_green() && holds_nimber(edge.from) && holds_nimber(edge.to);
  });
}

Vertex Solver::top_of(const Blocks::Block& single_edge) const {
  return graph_.edges[blocks_.edges[single_edge.begin]].other_end(single_edge.root);
}

GameId Solver::total(Vertex vertex) {
  const Hanging& hanging = hanging_[vertex];
  return engine_.sum(engine_.simple({engine_.number(hanging.number), 0, hanging.nimber}),
                     hanging.other);
}

void Solver::hang_number(Vertex root, Dyadic number, std::array<Cheapest, 2> moves) {
  Hanging& hanging = hanging_[root];
  for (const Side side : both_sides) {
    Cheapest& cheapest = hanging.cheapest[index_of(side)];
    if (const Cheapest& move = moves[index_of(side)];
        move.block != no_block &&
        (cheapest.block == no_block || move.exponent > cheapest.exponent)) {
      cheapest = move;
    }
  }
  engine_.meter().spend(hanging.number.exponent() / 128);
  number += hanging.number;
  hanging.number = std::move(number);
}

const GreenCore& Solver::green_core(const Blocks::Block& block) {
  extractor_.extract(
      graph_.edges, block.root, blocks_.edges_of(block), std::uint64_t{0},
      [this](Vertex vertex) { return hanging_[vertex].nimber; }, green_core_);
  return green_core_;
}

const Core<GameId>& Solver::core(const Blocks::Block& block) {
  extractor_.extract(
      graph_.edges, block.root, blocks_.edges_of(block), Engine::zero,
      [this](Vertex vertex) { return total(vertex); }, core_);
  return core_;
}

void Solver::refuse_core(const Blocks::Block& block, const BudgetError& cause) {
  if (block.size == 1) {
    throw cause;
  }
  cause.rethrow(
      formatted("a core of {} edges is too hard to search: {}", block.size, cause.what()));
}

}  // namespace cgtseq
