// Lets the library reach the engine inside a GameStore.
#pragma once

#include "cgtseq/game/engine.hpp"
#include "cgtseq/game/game_store.hpp"

namespace cgtseq {

class LoopyValues;

struct GameStore::State {
  State(std::shared_ptr<Budget> own, std::uint32_t number)
      : budget(std::move(own)), serial(number) {}

  std::shared_ptr<Budget> budget;
  std::uint32_t serial;  // which each of its Game handles carries
  Engine engine;
  std::vector<GameId> scratch;
  std::shared_ptr<LoopyValues> loopy;
};

/// While this lives, work on the engine counts as one call, with one budget.
class detail::GamesCall {
 public:
  // Even a call that finds its answer in a table costs a step, so that a budget ends any loop.
  [[gnu::always_inline]] explicit GamesCall(GameStore& games)
      : state_(*games.state_), scope_(state_.budget.get()), call_(state_.engine.meter()) {
    state_.engine.meter().spend(1);
  }

  /// A store whose tables count against the current Budget, for work that is part of a larger call.
  [[nodiscard]] static GameStore store_within_budget();

  [[nodiscard]] Engine& engine() const { return state_.engine; }
  /// The table of loopy values is made when it is first needed.
  [[nodiscard]] LoopyValues& loopy() const;
  [[nodiscard]] bool owns(Game game) const { return game.owner_ == state_.serial; }
  /// A number that no other value of any store has.
  [[nodiscard]] static std::uint64_t identity(Game game) { return pair_key(game.owner_, game.id_); }
  [[nodiscard]] GameId id(Game game) const {
    if (!owns(game)) {
      refuse_foreign_game();
    }
    return game.id_;
  }
  [[nodiscard]] Game handle(GameId id) const { return {state_.serial, id}; }
  [[nodiscard]] std::vector<Game> handles(GameList ids) const {
    std::vector<Game> games;
    games.reserve(ids.size());
    for (const GameId id : ids) {
      games.push_back(handle(id));
    }
    return games;
  }

 private:
  [[noreturn]] static void refuse_foreign_game();

  GameStore::State& state_;
  Budget::Scope scope_;
  Meter::Call call_;
};

using detail::GamesCall;

}  // namespace cgtseq
