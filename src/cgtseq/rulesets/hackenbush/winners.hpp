#pragma once

#include "cgtseq/game/engine.hpp"
#include "cgtseq/rulesets/hackenbush/graph.hpp"

namespace cgtseq {

/// Finds who wins, without the value. The moves are found only if `wants_moves` is set.
[[nodiscard]] Winners find_winners(const Graph& graph, bool wants_moves);

/// Who wins the sum of the position and a game. The steps count on the engine's meter.
[[nodiscard]] Outcome outcome_beside(Engine& engine, const Position& position, GameId game);

}  // namespace cgtseq
