// A game has atomic weight w when it differs from w times up by less than up plus a remote star.
// For an all-small game w is {w^L - 2 | w^R + 2} over the weights of its options, unless that is an
// integer. Then the remote star decides: 0 if the game is confused with it, and otherwise the
// extreme integer, towards the player who is ahead, that fits between the options. For other
// infinitesimals the same rule gives only a candidate. It and the integers are tried against the
// definition. The rule is that of Winning Ways, chapter 8.
#include <algorithm>
#include <bit>
#include <unordered_map>

#include "cgtseq/game/facts.hpp"
#include "cgtseq/runtime/stack.hpp"

namespace cgtseq {
namespace {

class AtomicWeights {
 public:
  explicit AtomicWeights(Engine& engine) : engine_(engine) {}

  std::optional<GameId> checked(GameId game) {
    const GameId weight = by_rule(game);
    if (all_small_) {
      return weight;
    }
    const std::optional<GameId> found = search_from(weight, game);
    const Dyadic floor(engine_.value(engine_.stop(weight, Side::left)).scaled(0), 0);
    return found || engine_.is_integer(weight) ? found : search_from(engine_.number(floor), game);
  }

 private:
  // Looks for the true weight among those that differ from this candidate by an integer.
  std::optional<GameId> search_from(GameId weight, GameId game) {
    for (int last_step = 0;;) {
      const GameId rest = engine_.difference(game, times_up(weight));
      const GameId bound =
          engine_.simple({Engine::zero, 1, std::bit_ceil(engine_.remote_nimber(rest))});
      const bool too_low = !engine_.at_most(rest, bound);
      const bool too_high = !engine_.at_most(engine_.negative(bound), rest);
      const int step = too_low ? 1 : -1;
      if (too_low == too_high || step == -last_step) {
        return too_low || too_high ? std::nullopt : std::optional(weight);
      }
      weight = engine_.sum(weight, engine_.number(step));
      last_step = step;
    }
  }

  GameId by_rule(GameId game) {
    descend();
    if (engine_.is_simple(game)) {
      all_small_ = all_small_ && engine_.parts(game).number == Engine::zero;
      return engine_.number(engine_.parts(game).ups);
    }
    if (const auto found = known_.find(game); found != known_.end()) {
      return found->second;
    }
    std::array<std::vector<GameId>, 2> weights;
    for (const Side side : both_sides) {
      for (const GameId option : engine_.options(game, side)) {
        weights[index_of(side)].push_back(by_rule(option));
      }
    }
    return known_[game] = combine(game, weights);
  }

  // Norton's product: {w^L.up + double-up-star | w^R.up + double-down-star}, unless w is an
  // integer.
  GameId times_up(GameId weight) {
    descend();
    if (engine_.is_integer(weight)) {
      return engine_.simple({Engine::zero, engine_.value(weight).numerator().get_si(), 0});
    }
    if (const auto found = products_.find(weight); found != products_.end()) {
      return found->second;
    }
    std::array<std::vector<GameId>, 2> options;
    for (const Side side : both_sides) {
      const GameId step = engine_.simple({Engine::zero, side == Side::left ? 2 : -2, 1});
      for (const GameId option : engine_.options(weight, side)) {
        options[index_of(side)].push_back(engine_.sum(times_up(option), step));
      }
    }
    return products_[weight] = engine_.make(options[0], options[1]);
  }

  GameId combine(GameId game, std::array<std::vector<GameId>, 2>& weights) {
    for (const Side side : both_sides) {
      for (GameId& weight : weights[index_of(side)]) {
        weight = engine_.sum(weight, engine_.number(side == Side::left ? -2 : 2));
      }
    }
    const GameId plain = engine_.make(weights[0], weights[1]);
    if (!engine_.is_integer(plain)) {
      return plain;
    }
    const auto order = engine_.compare(game, engine_.nimber(engine_.remote_nimber(game)));
    if (order == std::partial_ordering::unordered) {
      return Engine::zero;
    }
    const Side ahead = order > 0 ? Side::left : Side::right;
    return furthest_integer(ahead, weights[index_of(opposite(ahead))]);
  }

  // The integer that is best for `side`, among those that no option of the opponent rules out.
  GameId furthest_integer(Side side, const std::vector<GameId>& opposing) {
    const int step = side == Side::left ? 1 : -1;
    GameId best = no_game;
    for (const GameId option : opposing) {
      Dyadic n(engine_.value(engine_.stop(option, side)).scaled(0) + (2 * step), 0);
      while (engine_.prefers(side, engine_.number(n), option)) {
        n += -step;
      }
      const GameId fitting = engine_.number(n);
      best = best == no_game || engine_.prefers(side, best, fitting) ? fitting : best;
    }
    return best;
  }

  Engine& engine_;
  std::unordered_map<GameId, GameId> known_;
  std::unordered_map<GameId, GameId> products_;
  bool all_small_ = true;
};

}  // namespace

std::optional<GameId> atomic_weight(Engine& engine, GameId game) {
  if (engine.stop(game, Side::left) != Engine::zero ||
      engine.stop(game, Side::right) != Engine::zero) {
    return std::nullopt;
  }
  return AtomicWeights(engine).checked(game);
}

}  // namespace cgtseq
