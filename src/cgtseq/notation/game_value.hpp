// A written game can be read in two ways: as a value, or as a tree.
#pragma once

#include <vector>

#include "cgtseq/game/engine.hpp"
#include "cgtseq/game/public.hpp"
#include "cgtseq/notation/game_syntax.hpp"
#include "cgtseq/notation/public.hpp"

namespace cgtseq {

[[nodiscard]] GameId evaluate(GameStore& games, const Syntax& syntax);

/// Braces, game(N), +- and a leading minus keep the tree as written. Anything else stands for
/// the canonical form of its value.
[[nodiscard]] Integer encode(GameStore& games, const Syntax& syntax);

/// An OptionFate whose games are given by their ids.
struct Fate {
  Side side = Side::left;
  GameId option = no_game;
  OptionFate::Kind kind = OptionFate::Kind::kept;
  GameId cause = no_game;
};

struct Fates {
  GameId value = no_game;
  std::vector<Fate> options;
};

/// What simplification does with each option that is written at the root. A name or a sum has none.
[[nodiscard]] Fates explain_root(GameStore& games, const Syntax& syntax);

}  // namespace cgtseq
