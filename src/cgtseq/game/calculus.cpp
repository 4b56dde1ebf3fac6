// Most of these operators have one shape. Some games, such as the integers, have their results at
// once. Any other G gives {f(GL) + b | f(GR) - b}, where b is a bonus for moving. Each follower is
// met once, so the cost is that of a few sums for each.
#include "cgtseq/game/calculus.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <unordered_map>
#include <utility>

#include "cgtseq/game/thermograph.hpp"
#include "cgtseq/runtime/stack.hpp"

namespace cgtseq {
namespace {

class Operator {
 public:
  /// Gives no_game for a game whose result comes from its options.
  using AtOnce = std::function<GameId(GameId)>;
  /// May add to the options that this side has in the result for this game.
  using Addition = std::function<void(GameId, Side, std::vector<GameId>&)>;

  Operator(Engine& engine, AtOnce at_once, std::vector<GameId> bonuses = {Engine::zero},
           Addition addition = {})
      : engine_(engine),

        at_once_(std::move(at_once)),
        bonuses_(std::move(bonuses)),
        addition_(std::move(addition)) {}

  GameId operator()(GameId game) {
    engine_.meter().spend(4);
    if (const auto found = results_.find(game); found != results_.end()) {
      return found->second;
    }
    GameId result = at_once_(game);
    if (result == no_game) {
      descend();
      const std::vector<GameId> left = options(game, Side::left);
      result = engine_.make(left, options(game, Side::right));
    }
    memory_.hold(bytes_per_result);
    return results_[game] = result;
  }

 private:
  static constexpr std::uint64_t bytes_per_result = 48;

  std::vector<GameId> options(GameId game, Side side) {
    std::vector<GameId> list;
    for (const GameId option : engine_.options(game, side)) {
      const GameId result = (*this)(option);
      for (const GameId bonus : bonuses_) {
        list.push_back(engine_.sum(result, side == Side::left ? bonus : engine_.negative(bonus)));
      }
    }
    if (addition_) {
      addition_(game, side, list);
    }
    return list;
  }

  Engine& engine_;
  Lease memory_;
  AtOnce at_once_;
  std::vector<GameId> bonuses_;
  Addition addition_;
  std::unordered_map<GameId, GameId> results_;
};

GameId cool_by(Engine& engine, Thermographs& graphs, GameId game, GameId temperature) {
  if (temperature == Engine::zero) {
    return game;
  }
  const auto frozen = [&](GameId follower) {
    const Mast mast = graphs.mast(follower);
    return engine.value(temperature) > mast.temperature ? engine.number(mast.mean) : no_game;
  };
  return Operator(engine, frozen, {engine.negative(temperature)})(game);
}

GameId from_units(Engine& engine, GameId game, GameId unit, std::vector<GameId> bonuses) {
  const auto units = [&](GameId follower) {
    return engine.is_integer(follower) ? times(engine, engine.value(follower).numerator(), unit)
                                       : no_game;
  };
  return Operator(engine, units, std::move(bonuses))(game);
}

GameId simple_times(Engine& engine, const mpz_class& count, const Simple& parts) {
  const Dyadic& number = engine.value(parts.number);
  Budget::require_room(number.bytes() + Dyadic(count, 0).bytes());
  const mpz_class ups = count * long{parts.ups};
  return engine.simple({engine.number({number.numerator() * count, number.exponent()}),
                        abs(ups) < long{Simple::most} ? ups.get_si() : Simple::most,
                        mpz_odd_p(count.get_mpz_t()) != 0 ? parts.nimber : 0});
}

}  // namespace

GameId cool(Engine& engine, GameId game, GameId temperature) {
  if (!engine.is_number(temperature) || engine.value(temperature) <= -1) {
    throw InputError("a game can be cooled only by a number above -1");
  }
  Thermographs graphs(engine);
  return cool_by(engine, graphs, game, temperature);
}

GameId freeze(Engine& engine, GameId game) {
  Thermographs graphs(engine);
  return engine.is_number(game)
             ? game
             : cool_by(engine, graphs, game, engine.number(graphs.mast(game).temperature));
}

GameId heat(Engine& engine, GameId game, GameId temperature) {
  const auto number = [&](GameId follower) {
    return engine.is_number(follower) || temperature == Engine::zero ? follower : no_game;
  };
  return Operator(engine, number, {temperature})(game);
}

GameId overheat(Engine& engine, GameId game, GameId unit, GameId temperature) {
  return from_units(engine, game, unit, {temperature});
}

GameId norton_product(Engine& engine, GameId game, GameId unit) {
  std::vector<GameId> bonuses;
  if (!engine.is_integer(game)) {
    std::vector<GameId> sums;
    for (const Side side : both_sides) {
      for (const GameId incentive : incentives(engine, unit, side)) {
        sums.push_back(engine.sum(unit, incentive));
      }
    }
    engine.keep_undominated(Side::left, sums, bonuses);
  }
  return from_units(engine, game, unit, std::move(bonuses));
}

// Heat by *, and then put x for each follower x or x* (Calistrate's construction, which Grossman
// and Siegel proved). A follower whose stops are equal is infinitely close to that number, and may
// be replaced by it first.
GameId reduced(Engine& engine, GameId game) {
  const auto nearby_number = [&](GameId follower) {
    const GameId stop = engine.stop(follower, Side::left);
    return stop == engine.stop(follower, Side::right) ? stop : no_game;
  };
  const auto without_star = [&](GameId follower) {
    if (!engine.is_simple(follower)) {
      return no_game;
    }
    const Simple parts = engine.parts(follower);
    return parts.ups == 0 && parts.nimber < 2 ? parts.number : no_game;
  };
  return Operator(engine, without_star)(Operator(engine, nearby_number, {engine.nimber(1)})(game));
}

// Among sums of a number, ups and a nimber, only those of ups with 0 or * change, and they gain a
// *.
GameId companion(Engine& engine, GameId game) {
  const auto simple = [&](GameId follower) {
    if (!engine.is_simple(follower)) {
      return no_game;
    }
    Simple parts = engine.parts(follower);
    parts.nimber ^= parts.number == Engine::zero && parts.nimber < 2 ? 1 : 0;
    return engine.simple(parts);
  };
  const auto add_zero = [&](GameId follower, Side side, std::vector<GameId>& options) {
    if (engine.prefers(side, follower, Engine::zero)) {
      options.push_back(Engine::zero);
    }
  };
  return Operator(engine, simple, {Engine::zero}, add_zero)(game);
}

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
  return Operator(engine, bare_base, {Engine::zero}, add_own)(branch);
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
