// The value of any core: by theory where one applies, and otherwise over all its options.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "cgtseq/game/engine.hpp"
#include "cgtseq/hackenbush/core.hpp"
#include "cgtseq/hackenbush/number_search.hpp"

namespace cgtseq {

class CoreSearch {
 public:
  static constexpr GameId nothing = Engine::zero;

  explicit CoreSearch(Engine& engine);

  [[nodiscard]] GameId value_of(const Core<GameId>& core);
  /// A move that `side` likes at least as well as the target, a canonical option of the core.
  [[nodiscard]] CoreMove<GameId> move_to(const Core<GameId>& core, Side side, GameId target);

  GameId add(GameId a, GameId b) { return engine_.sum(a, b); }
  GameId raise(Colour colour, GameId above) {
    return engine_.ordinal_sum(single_edges_[static_cast<std::size_t>(colour)], above);
  }

 private:
  GameId value_by_theory(const Core<GameId>& core);
  /// Calls visit(move, colour, value after it) where wanted(colour), until it returns true.
  template <class Wanted, class Visit>
  void for_each_move(const Core<GameId>& core, Wanted&& wanted, Visit&& visit);

  Engine& engine_;
  std::array<GameId, 3> single_edges_;
  NumberSearch numbers_;
  CoreTable table_;
  std::vector<GameId> values_;
  Collapser<CoreSearch, GameId> collapser_;
};

}  // namespace cgtseq
