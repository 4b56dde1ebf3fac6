// Cooled by t, a game's Left stop is the best over its Left options of their Right stop less t,
// and likewise for Right, until the two meet. They meet at the temperature, at the mean.
//
// So a game's walls follow from those of its options (Winning Ways, chapter 6). A wall is straight
// but for a few corners, all at dyadic points, so it is held exactly, as a list of pieces.
#include "cgtseq/game/thermograph.hpp"

#include <algorithm>
#include <utility>

#include "cgtseq/runtime/stack.hpp"

namespace cgtseq {
namespace {

using Piece = Thermographs::Piece;
using Wall = Thermographs::Wall;

void extend(Wall& wall, const Dyadic& start, const Piece& line) {
  assert((line.slope == 0 || line.slope == -1) && (wall.empty() || wall.back().start <= start));
  if (wall.empty() || wall.back().slope != line.slope) {
    wall.push_back({start, line.at_zero, line.slope});
  }
}

/// Calls visit(a's piece, b's piece, start, end) over the stretches on which both are straight,
/// until it returns true. The last end is null.
template <class Visit>
void sweep(const Wall& a, const Wall& b, Visit&& visit) {
  assert(a.front().start == b.front().start);
  Dyadic start = a.front().start;
  for (std::size_t i = 0, j = 0;;) {
    const Dyadic* next_a = i + 1 < a.size() ? &a[i + 1].start : nullptr;
    const Dyadic* next_b = j + 1 < b.size() ? &b[j + 1].start : nullptr;
    const Dyadic* end = !next_b || (next_a && *next_a < *next_b) ? next_a : next_b;
    if (visit(a[i], b[j], start, end) || !end) {
      return;
    }
    start = *end;
    i += next_a && *next_a == start ? 1U : 0U;
    j += next_b && *next_b == start ? 1U : 0U;
  }
}

Wall upper_envelope(const Wall& a, const Wall& b) {
  Wall best;
  sweep(a, b, [&](const Piece& x, const Piece& y, const Dyadic& start, const Dyadic* end) {
    const auto lead = x.at(start) <=> y.at(start);
    const bool x_leads = lead > 0 || (lead == 0 && x.slope >= y.slope);
    const Piece& leader = x_leads ? x : y;
    const Piece& other = x_leads ? y : x;
    extend(best, start, leader);
    if (const Dyadic crossing = leader.at_zero - other.at_zero;
        leader.slope < other.slope && (!end || crossing < *end)) {
      extend(best, crossing, other);
    }
    return false;
  });
  return best;
}

// Finds the mast, where the two walls meet. Each wall is seen by its own player, so there they add
// up to 0.
Mast meeting_point(const Wall& left, const Wall& right) {
  Mast mast;
  sweep(left, right, [&](const Piece& x, const Piece& y, const Dyadic& start, const Dyadic* end) {
    const Dyadic gap = x.at(start) + y.at(start);
    const int closing = -x.slope - y.slope;
    if (gap.sign() > 0 && closing == 0) {
      return false;
    }
    mast.temperature = start + (closing == 2 ? gap.half() : gap);
    mast.mean = x.at(mast.temperature);
    return !end || mast.temperature <= *end;
  });
  return mast;
}

}  // namespace

Mast Thermographs::mast(GameId game) {
  if (engine_.is_number(game)) {
    return {engine_.value(game), Dyadic(-1, engine_.value(game).exponent())};
  }
  return of(game).mast;
}

// Two ups or a *2 already give each player a move that keeps the number, so more change no wall.
GameId Thermographs::short_likeness(GameId game) {
  if (!engine_.is_simple(game)) {
    return game;
  }
  const Simple parts = engine_.parts(game);
  return engine_.simple({parts.number, std::clamp<std::int64_t>(parts.ups, -2, 2),
                         std::min<std::uint64_t>(parts.nimber, 2)});
}

const Thermographs::Graph& Thermographs::of(GameId game) {
  descend();
  game = from_ == From::zero ? game : short_likeness(game);
  if (const auto found = known_.find(game); found != known_.end()) {
    return found->second;
  }
  Graph graph;
  if (from_ == From::zero && engine_.is_simple(game)) {
    graph.mast = {engine_.value(engine_.parts(game).number), 0};
  } else if (engine_.is_integer(game)) {
    graph.mast = {engine_.value(game), -1};
  } else {
    for (const Side side : both_sides) {
      for (const GameId option : engine_.options(game, side)) {
        admit(graph.walls[index_of(side)], wall(option, opposite(side)));
      }
    }
    graph.mast = meeting_point(graph.walls[0], graph.walls[1]);
  }
  raise_mast(graph);
  return known_[game] = std::move(graph);
}

void Thermographs::admit(Wall& scaffold, Wall reply) {
  engine_.meter().spend(64 * (scaffold.size() + reply.size()));
  for (Piece& piece : reply) {
    piece.at_zero.negate();
    piece.slope = -piece.slope - 1;
  }
  scaffold = scaffold.empty() ? std::move(reply) : upper_envelope(scaffold, reply);
}

void Thermographs::raise_mast(Graph& graph) {
  const auto& [mean, temperature] = graph.mast;
  memory_.hold(sizeof(Graph) + 64 + mean.bytes() + temperature.bytes());
  for (const Side side : both_sides) {
    Wall& wall = graph.walls[index_of(side)];
    std::erase_if(wall, [&](const Piece& piece) { return piece.start >= graph.mast.temperature; });
    extend(wall, temperature, {0, side == Side::left ? mean : -mean, 0});
    for (const Piece& piece : wall) {
      memory_.hold(sizeof(Piece) + piece.start.bytes() + piece.at_zero.bytes());
    }
  }
}

}  // namespace cgtseq
