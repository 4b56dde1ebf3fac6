// The shape that most operators on games share.
//
// Some games, such as the integers, have their result at once. For any other game G, the result is
// {f(GL) + b | f(GR) - b}, where f is the operator and b is a bonus for moving. Each position of G
// is visited once, so the cost is a few sums for each position.
#pragma once

#include <functional>
#include <unordered_map>
#include <vector>

#include "cgtseq/game/engine.hpp"
#include "cgtseq/runtime/stack.hpp"

namespace cgtseq {

class Recursion {
 public:
  /// Returns the result for a game that has one at once, and no_game for any other.
  using AtOnce = std::function<GameId(GameId)>;
  /// Appends any further options that one player has in the result for a game.
  using Addition = std::function<void(GameId, Side, std::vector<GameId>&)>;

  Recursion(Engine& engine, AtOnce at_once, std::vector<GameId> bonuses = {Engine::zero},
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

}  // namespace cgtseq
