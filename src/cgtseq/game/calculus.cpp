#include "cgtseq/game/calculus.hpp"

#include <algorithm>
#include <array>

#include "cgtseq/game/operators/recursion.hpp"
#include "cgtseq/runtime/limits.hpp"
#include "cgtseq/runtime/stack.hpp"

namespace cgtseq {
namespace {

GameId simple_times(Engine& engine, const mpz_class& count, const Simple& parts) {
  const Dyadic& number = engine.value(parts.number);
  Budget::require_room(number.bytes() + Dyadic(count, 0).bytes());
  const mpz_class ups = count * long{parts.ups};
  return engine.simple({engine.number({number.numerator() * count, number.exponent()}),
                        abs(ups) < long{Simple::most} ? ups.get_si() : Simple::most,
                        mpz_odd_p(count.get_mpz_t()) != 0 ? parts.nimber : 0});
}

}  // namespace

// G:H is {GL, G:HL | GR, G:HR}. It depends only on the value of H and the values of G's options,
// and dominated options make no difference. So if the others are those of the canonical form, the
// engine's shortcuts apply.
GameId ordinal_sum_on(Engine& engine, GameList left, GameList right, GameId branch) {
  const GameId base = engine.make(left, right);
  std::array<std::vector<GameId>, 2> own;
  bool is_canonical = true;
  for (const Side side : both_sides) {
    engine.keep_undominated(side, side == Side::left ? left : right, own[index_of(side)]);
    const GameList canonical = engine.options(base, side);
    is_canonical = is_canonical && std::ranges::is_permutation(own[index_of(side)], canonical);
  }
  if (is_canonical) {
    return engine.ordinal_sum(base, branch);
  }
  const auto add_own = [&](GameId /*follower*/, Side side, std::vector<GameId>& options) {
    options.insert(options.end(), own[index_of(side)].begin(), own[index_of(side)].end());
  };
  const auto bare_base = [base](GameId follower) {
    return follower == Engine::zero ? base : no_game;
  };
  return Recursion(engine, bare_base, {Engine::zero}, add_own)(branch);
}

// Adding one copy at a time is far cheaper than doubling if the multiples grow, as those of ^<2>
// do. If they do grow, they pass the limit on height before this many are added.
GameId times(Engine& engine, const mpz_class& count, GameId game) {
  if (engine.is_simple(game)) {
    return simple_times(engine, count, engine.parts(game));
  }
  if (count < 0) {
    return times(engine, -count, engine.negative(game));
  }
  GameId total = Engine::zero;
  if (count > limits::nesting) {
    descend();
    total = times(engine, count / 2, engine.sum(game, game));
    return count % 2 == 0 ? total : engine.sum(total, game);
  }
  for (unsigned long copies = count.get_ui(); copies > 0; --copies) {
    engine.meter().spend(2);
    total = engine.sum(total, game);
  }
  return total;
}

std::vector<GameId> incentives(Engine& engine, GameId game, Side side) {
  std::vector<GameId> gains;
  for (const GameId option : engine.options(game, side)) {
    gains.push_back(side == Side::left ? engine.difference(option, game)
                                       : engine.difference(game, option));
  }
  if (engine.is_simple(game) && engine.parts(game).ups == 0) {  // nimbers, which are all confused
    std::ranges::sort(gains);
    return gains;
  }
  std::vector<GameId> maximal;
  engine.keep_undominated(Side::left, gains, maximal);
  return maximal;
}

}  // namespace cgtseq
