#pragma once

#include <optional>
#include <span>
#include <string>

#include "cgtseq/game/engine.hpp"

namespace cgtseq {

/// The value in the notation of docs/games.md. Throws LimitError past limits::game_characters.
[[nodiscard]] std::string print_game(Engine& engine, GameId game);

/// Puts values in the order in which options are printed.
void sort_as_printed(Engine& engine, std::span<GameId> games);

/// The uptimal expansion, such as 1/2*3.2-. Only a sum of a number, a nimber and multiples of the
/// powers of up has one.
[[nodiscard]] std::optional<std::string> print_uptimal(Engine& engine, GameId game);

}  // namespace cgtseq
