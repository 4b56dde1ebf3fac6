#pragma once

#include <string>

#include "cgtseq/game/engine.hpp"

namespace cgtseq {

/// The value in the notation of docs/games.md. Throws LimitError past limits::game_characters.
[[nodiscard]] std::string print_game(Engine& engine, GameId game);

}  // namespace cgtseq
