// A written game can be read in three ways: as a value, as a tree, or as a list of summands.
#pragma once

#include <vector>

#include "cgtseq/game/engine.hpp"
#include "cgtseq/game/game_store.hpp"
#include "cgtseq/notation/game_syntax.hpp"
#include "cgtseq/notation/summands.hpp"

namespace cgtseq {

[[nodiscard]] GameId evaluate(GameStore& games, const Syntax& syntax);

/// Braces, game(N), +- and a leading minus keep the tree as written. Anything else stands for
/// the canonical form of its value.
[[nodiscard]] Integer encode(GameStore& games, const Syntax& syntax);

struct WrittenSummand {
  Summand summand;
  Passage source;
};

/// The games that are added or subtracted at the top, in order. There is at least one. Those that
/// are positions are not valued.
[[nodiscard]] std::vector<WrittenSummand> summands_of(PositionTables& tables, const Syntax& syntax);

}  // namespace cgtseq
