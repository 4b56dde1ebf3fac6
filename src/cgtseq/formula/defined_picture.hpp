#pragma once

#include "cgtseq/formula/formula.hpp"
#include "cgtseq/rulesets/playable.hpp"

namespace cgtseq {

struct TextBoard {
  std::string letters;
  std::size_t columns = 0;
};

/// A position is a board if its one argument is a text, or a grid whose rows are equally long.
[[nodiscard]] std::optional<TextBoard> board_in(std::span<const Value> arguments);

/// Draws a call of a definition as a board, or else its numbers as heaps. A definition that has the
/// name of one that ships is drawn as that one is, since it is likely to be a changed copy.
[[nodiscard]] Playable::Picture picture_of_call(std::string_view name,
                                                std::span<const Value> arguments,
                                                const Formula& formula);

}  // namespace cgtseq
