// Sums, negatives and ordinal sums. With a^L for each Left option of a, Left's options are a^L + b
// and a + b^L in a + b, they are -a^R in -a, and they are a^L and a:b^L in a:b. Right's options are
// alike.
#include <algorithm>
#include <cstdlib>

#include "cgtseq/game/engine.hpp"
#include "cgtseq/runtime/stack.hpp"

namespace cgtseq {

/// Makes the game whose options gather(side) pushes on stack_. If `canonical` is set, they are
/// known to form a canonical game that is not simple, and they are not simplified.
template <class Gather>
GameId Engine::build(bool canonical, Gather&& gather) {
  descend();
  const std::size_t start = stack_.size();
  try {
    gather(Side::left);
    const std::size_t left_count = stack_.size() - start;
    gather(Side::right);
    const std::span<GameId> left = std::span(stack_).subspan(start, left_count);
    const std::span<GameId> right = std::span(stack_).subspan(start + left_count);
    meter_.spend(4 * (stack_.size() - start));
    if (canonical) {
      std::ranges::sort(left);
      std::ranges::sort(right);
    }
    const GameId result = canonical ? intern_general(left, right) : make(left, right);
    stack_.resize(start);
    return result;
  } catch (...) {
    stack_.resize(start);
    throw;
  }
}

GameId Engine::sum(GameId a, GameId b) {
  if (a == zero || b == zero) {
    return a == zero ? b : a;
  }
  const std::uint64_t key = pair_key(std::min(a, b), std::max(a, b));
  GameId result = sums_.find(key);
  if (result == no_game) {
    result = is_simple(a) ? sum_uncached(b, a) : sum_uncached(a, b);
    sums_.insert(key, result, meter_);
  }
  return result;
}

// If exactly one of the two games is simple, it must be b.
GameId Engine::sum_uncached(GameId a, GameId b) {
  const auto move_in = [this](GameId moved, GameId other, Side side) {
    for (const GameId option : options(moved, side)) {
      stack_.push_back(sum(option, other));
    }
  };
  if (is_number(a) && is_number(b)) {
    return number(value(a) + value(b));
  }
  if (is_simple(a)) {
    const Simple x = parts(a);
    const Simple y = parts(b);
    return simple({sum(x.number, y.number), x.ups + y.ups, x.nimber ^ y.nimber});
  }
  if (is_number(b)) {  // number translation keeps a canonical form canonical
    return build(true, [&](Side side) { move_in(a, b, side); });
  }
  if (is_simple(b)) {
    const Simple y = parts(b);
    if (y.number != zero) {
      return sum(sum(a, simple({zero, y.ups, y.nimber})), y.number);
    }
    if ((y.nimber > 16 || std::abs(y.ups) > 16) && !finding_gain_) {
      return sum_with_long_simple(a, b);
    }
  }
  return build(false, [&](Side side) {
    move_in(a, b, side);
    move_in(b, a, side);
  });
}

// Computes option - game from the definition of a sum alone. The shortcut below cannot be used,
// since it might ask for this very difference again.
GameId Engine::gain_of(GameId option, GameId game) {
  finding_gain_ = true;
  try {
    const GameId gain = difference(option, game);
    finding_gain_ = false;
    return gain;
  } catch (...) {
    finding_gain_ = false;
    throw;
  }
}

// A move in the infinitesimal is left out when a move in the other part gains at least as much.
// In a hot game that is all of them, so *5000 or ^1000000 is never unrolled.
GameId Engine::sum_with_long_simple(GameId general, GameId infinitesimal) {
  return build(false, [&](Side side) {
    std::vector<GameId> gains;
    for (const GameId option : options(general, side)) {
      gains.push_back(gain_of(option, general));
      stack_.push_back(sum(option, infinitesimal));
    }
    for (const GameId option : options(infinitesimal, side)) {
      const GameId gain = difference(option, infinitesimal);
      if (std::ranges::none_of(gains, [&](GameId other) { return prefers(side, other, gain); })) {
        stack_.push_back(sum(general, option));
      }
    }
  });
}

GameId Engine::negative(GameId game) {
  if (details_[game].negative != no_game) {
    return details_[game].negative;
  }
  GameId result = no_game;
  if (is_number(game)) {
    result = number(-value(game));
  } else if (is_simple(game)) {
    const Simple x = parts(game);
    result = simple({negative(x.number), -x.ups, x.nimber});
  } else {
    result = build(true, [&](Side side) {
      for (const GameId option : options(game, opposite(side))) {
        stack_.push_back(negative(option));
      }
    });
  }
  details_[game].negative = result;
  details_[result].negative = game;
  return result;
}

GameId Engine::ordinal_sum(GameId base, GameId branch) {
  if (base == zero || branch == zero) {
    return base == zero ? branch : base;
  }
  GameId result = ordinal_sums_.find(pair_key(base, branch));
  if (result == no_game) {
    result = ordinal_sum_uncached(base, branch);
    ordinal_sums_.insert(pair_key(base, branch), result, meter_);
  }
  return result;
}

GameId Engine::ordinal_sum_uncached(GameId base, GameId branch) {
  if (is_number(base) && is_simple(branch)) {
    const Simple y = parts(branch);
    return simple({number(cgtseq::ordinal_sum(value(base), value(y.number))), y.ups, y.nimber});
  }
  if (is_nimber(base) && is_nimber(branch)) {
    return nimber(parts(base).nimber + parts(branch).nimber);
  }
  return build(false, [&](Side side) {
    for (const GameId option : options(branch, side)) {
      stack_.push_back(ordinal_sum(base, option));
    }
    const GameList own = options(base, side);
    stack_.insert(stack_.end(), own.begin(), own.end());
  });
}

}  // namespace cgtseq
