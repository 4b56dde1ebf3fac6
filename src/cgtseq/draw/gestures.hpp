#pragma once

#include <cstdint>
#include <span>

#include "cgtseq/tabletop.hpp"

namespace cgtseq {

/// Where counters are taken from a single heap. If no move splits the heap, they go from its end.
/// Otherwise they go from after the first heap that is left, or from after the last.
enum class Taking : std::uint8_t { from_end, after_first, after_last };

/// The ways to click a move that turns one sketch into others. There are none if the sketches do
/// not show the move. Only the members `changed`, `clicks` and `is_ordered` are set.
[[nodiscard]] std::vector<Gesture> ways_between(const Sketch& before, std::span<const Sketch> after,
                                                Taking taking);

}  // namespace cgtseq
