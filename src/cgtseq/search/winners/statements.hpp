// The words in which a walker writes a fact to a Journal. docs/long-searches.md has the format,
// which every later release must read.
#pragma once

#include <string>
#include <string_view>

#include "cgtseq/game/engine.hpp"

namespace cgtseq {

/// Takes the text up to the first space that is not between quotes, and drops that space.
std::string_view take_word(std::string_view& text);

/// Adds a canonical form in plain braces, such as {1/2+*1,2|0+v1}. Returns false if the text would
/// then be longer than `most`, or if a number in it does not fit a word.
[[nodiscard]] bool append_form(Engine& engine, GameId game, std::string& text, std::size_t most);
/// Takes such a form from the front of the text. Returns no_game if there is none.
[[nodiscard]] GameId take_form(Engine& engine, std::string_view& text);

}  // namespace cgtseq
