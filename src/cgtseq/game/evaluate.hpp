// The two readings of a written game: its value, and its tree.
#pragma once

#include <vector>

#include "cgtseq/game/engine.hpp"
#include "cgtseq/game/syntax.hpp"

namespace cgtseq {

[[nodiscard]] GameId evaluate(Engine& engine, const Syntax& syntax);

/// Braces, game(N), +- and a leading minus keep the tree as written. A name or a sum stands for
/// the canonical form of its value.
[[nodiscard]] Integer encode(Engine& engine, const Syntax& syntax);

/// What simplification does with one option at the root.
struct OptionFate {
  enum class Kind : std::uint8_t { kept, repeated, dominated, reversible };

  Side side = Side::left;
  GameId option = no_game;
  Kind kind = Kind::kept;
  GameId cause = no_game;  // the option that dominates it, or the reply that reverses it
};

/// The options written at the root, by value; none for a name or a sum.
[[nodiscard]] std::vector<OptionFate> explain_root(Engine& engine, const Syntax& syntax);

}  // namespace cgtseq
