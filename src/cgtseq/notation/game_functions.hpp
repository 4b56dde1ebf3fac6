#pragma once

#include <span>
#include <string_view>

#include "cgtseq/game/engine.hpp"

namespace cgtseq {

/// An operator of the calculus, as an expression calls it.
struct GameFunction {
  std::string_view name;
  std::string_view example;
  std::size_t arity;
  GameId (*apply)(Engine&, GameList arguments);
};

/// The first is `times`.
[[nodiscard]] std::span<const GameFunction> game_functions();

}  // namespace cgtseq
