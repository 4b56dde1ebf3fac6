#include "cgtseq/hackenbush/number_search.hpp"
#include "cgtseq/base/stack.hpp"

#include <algorithm>
#include <cassert>
#include <cstdlib>

namespace cgtseq {
namespace {

using Fixed = NumberSearch::Fixed;

constexpr int fraction_bits = 55;
constexpr Fixed one = Fixed{1} << fraction_bits;
// A position of this many edges has a value of at most this size, with a denominator below 2^54.
constexpr unsigned long most_edges = 54;

constexpr Fixed seen_by(Side side, Fixed value) { return side == Side::left ? value : -value; }

// How much its owner loses by moving in a number that they count this way; 0 if they cannot move.
constexpr Fixed cost_of_move(Fixed value) {
  if (value % one != 0) {
    return value & -value;
  }
  return value > 0 ? one : 0;
}

// The vertices that edges of this player's colour join to the root.
std::uint64_t held_up_by(const Core<Fixed>& core, Side side) {
  std::uint64_t held = 1;
  for (std::uint64_t before = 0; before != held;) {
    before = held;
    for (const Edge& edge : core.edges) {
      const std::uint64_t ends = bit(edge.from) | bit(edge.to);
      held |= can_cut(side, edge.colour) && (held & ends) != 0 ? ends : 0;
    }
  }
  return held;
}

// Two floors under the value of a core, here as Left counts it. An edge is safe if edges of its own
// colour join it to the root: the opponent cannot make it fall, and its owner can cut all the safe
// edges, from the top down. A number that hangs from a vertex counts as that many whole moves,
// rounded against whoever the floor is for.
//
// First, Left has at least her safe moves, and Right at most all of his. So the value is at least
// the difference.
//
// Second, let Right have s safe moves, and give Left s spare ones. She then wins by going second.
// She answers a safe move with a spare one. Any other move of his is held up through a blue edge at
// the border of his safe part, which still stands after it, and she cuts that. Either way she has
// as many spare moves as he has safe ones. So the value is at least -s; and it is more if she has
// an edge, since she can then also win by starting with it.
std::array<Fixed, 2> plain_floors(const Core<Fixed>& core) {
  std::array<Fixed, 2> all{};
  std::array<Fixed, 2> safe{};
  std::array<Fixed, 2> safe_rounded_up{};
  std::array<bool, 2> has_edge{};
  for (const Side side : both_sides) {
    const std::size_t i = index_of(side);
    const std::uint64_t held = held_up_by(core, side);
    for (const Edge& edge : core.edges) {
      if (can_cut(side, edge.colour)) {
        has_edge[i] = true;
        all[i] += one;
        safe[i] += (held & bit(edge.from)) != 0 ? one : 0;
      }
    }
    safe_rounded_up[i] = safe[i];
    for (Vertex vertex = 1; vertex < core.hanging.size(); ++vertex) {
      const Fixed own = std::max<Fixed>(seen_by(side, core.hanging[vertex]), 0);
      const Fixed rounded_up = (own + one - 1) & -one;
      all[i] += rounded_up;
      safe[i] += (held & bit(vertex)) != 0 ? own & -one : 0;
      safe_rounded_up[i] += (held & bit(vertex)) != 0 ? rounded_up : 0;
    }
  }
  const auto floor = [&](std::size_t i) {
    return std::max(safe[i] - all[1 - i], (has_edge[i] ? 1 : 0) - safe_rounded_up[1 - i]);
  };
  return {floor(0), floor(1)};
}

}  // namespace

/// The position after a move: a number, and perhaps one core still to be judged.
struct NumberSearch::Successor {
  CoreMove<Fixed> move;
  Fixed needed = 0;  // of the core, for the move to reach the threshold
  Core<Fixed> core;
  Floors* floors = nullptr;
  Fixed promise = 0;
};

std::optional<Core<Fixed>> NumberSearch::convert(Engine& engine, const Core<GameId>& core) {
  if (core.edges.size() > most_edges ||
      std::ranges::count(core.edges, Colour::green, &Edge::colour) != 0) {
    return std::nullopt;
  }
  Core<Fixed> converted{core.edges, {}};
  mpz_class size = core.edges.size();
  for (const GameId hanging : core.hanging) {
    if (!engine.is_number(hanging)) {
      return std::nullopt;
    }
    size += engine.value(hanging).birthday();
    if (size > most_edges) {
      return std::nullopt;
    }
    converted.hanging.push_back(to_fixed(engine.value(hanging)));
  }
  return converted;
}

Fixed NumberSearch::to_fixed(const Dyadic& number) { return number.scaled(fraction_bits).get_si(); }

Dyadic NumberSearch::to_dyadic(Fixed number) { return {mpz_class(long{number}), fraction_bits}; }

// As Dyadic::prepend.
Fixed NumberSearch::raise(Colour colour, Fixed above) {
  const Side owner = colour == Colour::blue ? Side::left : Side::right;
  const Fixed x = seen_by(owner, above);
  const Fixed steps = x >= 0 ? 1 : 2 + (-x >> fraction_bits);
  return seen_by(owner, (x + (steps * one)) >> (steps - 1));
}

NumberSearch::Floors& NumberSearch::floors_of(const Core<Fixed>& core) {
  const CoreTable::Entry entry = table_.intern(core);
  if (entry.fresh) {
    floors_.push_back(plain_floors(core));
  }
  return floors_[entry.id];
}

// Walks down the tree of numbers, towards the core.
Fixed NumberSearch::value_of(const Core<Fixed>& core) {
  Floors& floors = floors_of(core);
  if (floors[0] == -floors[1]) {
    return floors[0];
  }
  Fixed guess = 0;
  Fixed step = one;
  for (bool turned = false;;) {
    const bool above = exceeds(core, floors, Side::left, guess);
    if (!above && !exceeds(core, floors, Side::right, -guess)) {
      return guess;
    }
    turned = turned || (above ? guess < 0 : guess > 0);
    step /= turned ? 2 : 1;
    guess += above ? step : -step;
  }
}

// A player who starts in core - threshold wins by a move in the core, or by one in the number.
bool NumberSearch::exceeds(const Core<Fixed>& core, Floors& floors, Side side, Fixed threshold) {
  descend();
  Fixed& own_floor = floors[index_of(side)];
  Fixed& opposing_floor = floors[index_of(opposite(side))];
  if (own_floor > threshold || -opposing_floor <= threshold) {
    return own_floor > threshold;
  }
  const Fixed cost = cost_of_move(-threshold);
  const bool result = (cost != 0 && !exceeds(core, floors, opposite(side), -threshold - cost)) ||
                      move_reaching(core, side, threshold).has_value();
  if (result) {
    own_floor = std::max(own_floor, threshold + 1);
  } else {
    opposing_floor = std::max(opposing_floor, -threshold);
  }
  assert(own_floor <= -opposing_floor);
  return result;
}

std::optional<CoreMove<Fixed>> NumberSearch::move_to(const Core<Fixed>& core, Side side,
                                                     Fixed target) {
  return move_reaching(core, side, seen_by(side, target));
}

std::optional<CoreMove<Fixed>> NumberSearch::move_reaching(const Core<Fixed>& core, Side side,
                                                           Fixed threshold) {
  std::vector<Successor> open;
  Successor next;
  // Whether known bounds show that the move succeeds. If they leave it open, it is kept.
  const auto settles = [&] {
    if (next.core.edges.empty()) {
      return next.needed <= 0;
    }
    next.floors = &floors_of(next.core);
    const Fixed least = (*next.floors)[index_of(side)];
    const Fixed most = -(*next.floors)[index_of(opposite(side))];
    if (least < next.needed && next.needed <= most) {
      next.promise = ((least + most) / 2) - next.needed;
      open.push_back(next);
    }
    return least >= next.needed;
  };
  for (Vertex vertex = 1; vertex < core.hanging.size(); ++vertex) {
    if (const Fixed cost = cost_of_move(seen_by(side, core.hanging[vertex])); cost != 0) {
      next.core = core;
      next.core.hanging[vertex] -= seen_by(side, cost);
      next.move = {no_edge, vertex, next.core.hanging[vertex]};
      next.needed = threshold;
      if (settles()) {
        return next.move;
      }
    }
  }
  for (EdgeIndex edge = 0; edge < core.edges.size(); ++edge) {
    if (can_cut(side, core.edges[edge].colour)) {
      next.move = {edge};
      next.needed = threshold - seen_by(side, collapser_.after_cut(core, edge, &next.core));
      if (settles()) {
        return next.move;
      }
    }
  }
  std::ranges::stable_sort(open, std::greater<>(), &Successor::promise);
  for (const Successor& successor : open) {
    if (!exceeds(successor.core, *successor.floors, opposite(side), -successor.needed)) {
      return successor.move;
    }
  }
  return std::nullopt;
}

}  // namespace cgtseq
