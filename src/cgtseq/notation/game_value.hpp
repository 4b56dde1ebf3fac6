// The two readings of a written game: its value, and its tree.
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

/// As OptionFate, by ids.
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

/// The options written at the root, by value; none for a name or a sum.
[[nodiscard]] Fates explain_root(GameStore& games, const Syntax& syntax);

}  // namespace cgtseq
