// a <= b when no Left option of a is >= b and no Right option of b is <= a.
//
// Stops settle most comparisons, and all those with a number, without looking at options: if
// a <= b, then each stop of a is at most that of b; and if a number lies between the Left stop of a
// and the Right stop of b, then a <= b (Siegel, Combinatorial Game Theory, section II.3).
#include "cgtseq/game/engine.hpp"
#include "cgtseq/runtime/stack.hpp"

namespace cgtseq {

std::strong_ordering Engine::compare_numbers(GameId a, GameId b) const {
  const std::strong_ordering by_cut = nodes_[a].upper_cut <=> nodes_[b].upper_cut;
  return a == b || by_cut != 0 ? by_cut : value(a) <=> value(b);
}

bool Engine::at_most(GameId a, GameId b) {
  const std::optional<bool> settled = at_most_by_cuts(a, b);
  return settled ? *settled : at_most_uncut(a, b);
}

bool Engine::at_most_cached(GameId a, GameId b) {
  if (a == candidate || b == candidate) {
    const GameId other = a == candidate ? b : a;
    const std::size_t direction = a == candidate ? 0 : 1;
    if (details_[other].verdicts[direction].epoch != epoch_) {
      const bool holds = at_most_uncut(a, b);  // which may move details_
      details_[other].verdicts[direction] = {epoch_ & Verdict::last_epoch, holds};
    }
    return details_[other].verdicts[direction].holds;
  }
  if (const std::optional<bool> known = order_.find(pair_key(a, b))) {
    return *known;
  }
  const bool result = at_most_uncut(a, b);
  order_.insert(pair_key(a, b), result);
  return result;
}

bool Engine::at_most_uncut(GameId a, GameId b) {
  if (!is_simple(a) && !is_simple(b)) {
    return at_most_by_options(a, b);
  }
  if (is_simple(a) && is_simple(b)) {
    return at_most_simple(a, b);
  }
  if (is_number(a) || is_number(b)) {
    const Stop high = details_[a].stops[index_of(Side::left)];
    const Stop low = details_[b].stops[index_of(Side::right)];
    return high.number == low.number ? high.bounds && low.bounds
                                     : compare_numbers(high.number, low.number) < 0;
  }
  // All remote nimbers compare with a game in the same way, so the smallest of them can stand for
  // the rest.
  GameId& short_one = is_simple(a) ? a : b;
  const std::uint64_t remote = remote_nimber(is_simple(a) ? b : a);
  if (const Simple x = parts(short_one); x.ups == 0 && x.nimber > remote) {
    short_one = simple({x.number, 0, remote});
  }
  return at_most_by_options(a, b);
}

bool Engine::at_most_by_options(GameId a, GameId b) {
  descend();
  GameList lefts = options(a, Side::left);
  GameList rights = options(b, Side::right);
  // After the first, the options of x*n have its cuts, and fail together if those rule out b <= a.
  if ((nodes_[a].kind == Kind::nimber || nodes_[b].kind == Kind::nimber) &&
      at_most_by_cuts(b, a) == std::optional(false)) {
    GameList& nimbers = nodes_[a].kind == Kind::nimber ? lefts : rights;
    nimbers = nimbers.first(1);
  }
  meter_.spend(16 + lefts.size() + rights.size());
  const auto holds = [this](GameId low, GameId high) {
    const std::optional<bool> settled = at_most_by_cuts(low, high);
    return settled ? *settled : at_most_cached(low, high);
  };
  for (const GameId left : lefts) {
    if (holds(b, left)) {
      return false;
    }
  }
  for (const GameId right : rights) {
    if (holds(right, a)) {
      return false;
    }
  }
  return true;
}

std::partial_ordering Engine::compare(GameId a, GameId b) {
  if (a == b) {
    return std::partial_ordering::equivalent;
  }
  if (at_most(a, b)) {
    return std::partial_ordering::less;
  }
  return at_most(b, a) ? std::partial_ordering::greater : std::partial_ordering::unordered;
}

}  // namespace cgtseq
