// Drawings of single positions, which a sheet then sets in rows.
#pragma once

#include <string>

#include "cgtseq/draw.hpp"
#include "cgtseq/rulesets/playable.hpp"

namespace cgtseq {

/// SVG elements that lie in a box whose top left corner is the origin.
struct Figure {
  std::string drawing;
  double width = 0;
  double height = 0;
};

// These throw LimitError for a position that is too large to draw.
[[nodiscard]] Figure figure_of(const Position& position);
[[nodiscard]] Figure figure_of(const Sketch& sketch);
[[nodiscard]] Figure figure_of(const TreePicture& picture);

/// A line at this height that explains the three kinds of Hackenbush edge.
[[nodiscard]] std::string key_to_colours(double y);

}  // namespace cgtseq
