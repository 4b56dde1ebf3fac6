// The value of any core: by theory where one applies, and otherwise over all its options.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "cgtseq/game/engine.hpp"
#include "cgtseq/rulesets/hackenbush/core.hpp"
#include "cgtseq/rulesets/hackenbush/mountain.hpp"

namespace cgtseq {

class CoreSearch {
 public:
  static constexpr GameId nothing = Engine::zero;

  explicit CoreSearch(Engine& engine);

  [[nodiscard]] Engine& engine() const { return engine_; }
  [[nodiscard]] GameId value_of(const Core<GameId>& core);
  /// A move that `side` likes at least as well as the target, a canonical option of the core.
  [[nodiscard]] CoreMove<GameId> move_to(const Core<GameId>& core, Side side, GameId target);

  GameId add(GameId a, GameId b) { return engine_.sum(a, b); }
  GameId raise(Colour colour, GameId above) {
    return engine_.ordinal_sum(single_edges_[static_cast<std::size_t>(colour)], above);
  }

 private:
  GameId value_by_theory(const Core<GameId>& core);
  GameId value_by_mountain(const Core<GameId>& core, const Mountain& mountain);
  GameId value_by_options(const Core<GameId>& core);
  /// Calls visit(move, value after it) for the moves of `side`, until it returns true. Those on the
  /// mountain come last, since they are the worst, and may leave a jungle that is far harder.
  template <class Visit>
  void for_each_move(const Core<GameId>& core, Side side, Visit&& visit);

  Engine& engine_;
  std::array<GameId, 3> single_edges_;
  CoreTable table_;
  std::vector<GameId> values_;
  Collapser<CoreSearch, GameId> collapser_;
};

}  // namespace cgtseq
