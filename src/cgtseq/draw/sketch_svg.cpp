// Draws a board or a graph. Left's pieces are solid and Right's are hollow, so colour is never the
// only sign of whose they are.
#include <algorithm>
#include <cmath>

#include "cgtseq/draw/figure.hpp"
#include "cgtseq/draw/svg.hpp"
#include "cgtseq/runtime/limits.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

constexpr double sketch_margin = 8;

std::string disc(double x, double y, double radius, std::string_view style) {
  return formatted("<circle cx=\"{:.1f}\" cy=\"{:.1f}\" r=\"{}\" {}/>\n", x, y, radius, style);
}

std::string centred_text(double x, double y, std::string_view text, std::string_view colour) {
  return formatted("<text x=\"{:.1f}\" y=\"{:.1f}\" text-anchor=\"middle\" fill=\"{}\">{}</text>\n",
                   x, y + 4, colour, xml_text(text));
}

bool is_lefts(char letter) { return letter == 'x' || letter == 't'; }
bool is_rights(char letter) { return letter == 'o' || letter == 'f'; }
bool is_gone(char letter) { return letter == '#' || letter == '*'; }

std::string piece(double x, double y, char letter, std::string_view label) {
  const std::string style =
      is_lefts(letter) ? formatted("fill=\"{}\"", left_colour)
                       : formatted(R"(fill="white" stroke="{}" stroke-width="3")", right_colour);
  return disc(x, y, is_lefts(letter) ? 12 : 10.5, style) +
         (label.empty() ? "" : centred_text(x, y, label, is_lefts(letter) ? "white" : "black"));
}

std::string square_at(double x, double y, double side, char letter) {
  std::string drawing = formatted(
      "<rect x=\"{0:.1f}\" y=\"{1:.1f}\" width=\"{2}\" height=\"{2}\" fill=\"{3}\" "
      "stroke=\"#555\"/>\n",
      x - (side / 2), y - (side / 2), side, letter == '#' ? "#555" : "#faf6ec");
  if (is_lefts(letter) || is_rights(letter)) {
    const std::string_view initial = letter == 't' ? "T" : "F";
    drawing += piece(x, y, letter, letter == 't' || letter == 'f' ? initial : "");
  } else if (letter == '!') {
    drawing += formatted(
        "<path d=\"M{:.1f},{:.1f} l16,16 m0,-16 l-16,16\" stroke=\"black\" stroke-width=\"3\"/>\n",
        x - 8, y - 8);
  } else if (letter != '.' && letter != '#') {
    drawing += centred_text(x, y, {&letter, 1}, "black");
  }
  return drawing;
}

std::string vertex_at(double x, double y, const Sketch::Spot& spot) {
  if (is_lefts(spot.letter) || is_rights(spot.letter)) {
    return piece(x, y, spot.letter, spot.label);
  }
  if (spot.letter == 'l' || spot.letter == 'r') {
    const bool is_left = spot.letter == 'l';
    return disc(x, y, 12, R"(fill="white")") +
           disc(x, y, 12,
                formatted(R"(fill="{0}" fill-opacity="0.25" stroke="{0}"{1})",
                          is_left ? left_colour : right_colour,
                          is_left ? "" : R"( stroke-dasharray="4 3")")) +
           centred_text(x, y, spot.label, "black");
  }
  return is_gone(spot.letter) ? disc(x, y, 2, "fill=\"#999\"")
                              : disc(x, y, 12, R"(fill="#faf6ec" stroke="#555")") +
                                    centred_text(x, y, spot.label, "black");
}

}  // namespace

Figure figure_of(const Sketch& sketch) {
  if (sketch.spots.size() + sketch.edges.size() > Sketch::most_marks) {
    limits::refuse("the position is too large to draw", Sketch::most_marks,
                   "squares, vertices and edges");
  }
  const bool is_graph = sketch.kind == Sketch::Kind::graph;
  const double unit = is_graph ? 44 : 30;
  Sketch::Spot low = sketch.spots.empty() ? Sketch::Spot() : sketch.spots.front();
  Sketch::Spot high = low;
  for (const Sketch::Spot& spot : sketch.spots) {
    low = {std::min(low.x, spot.x), std::min(low.y, spot.y)};
    high = {std::max(high.x, spot.x), std::max(high.y, spot.y)};
  }
  const auto x = [&](const Sketch::Spot& spot) {
    return sketch_margin + ((spot.x - low.x + 0.5) * unit);
  };
  const auto y = [&](const Sketch::Spot& spot) {
    return sketch_margin + ((spot.y - low.y + 0.5) * unit);
  };
  Figure figure{"", x(high) + x(low), y(high) + y(low)};
  for (const auto& [from, to] : sketch.edges) {
    const Sketch::Spot& a = sketch.spots[from];
    const Sketch::Spot& b = sketch.spots[to];
    // A long edge bends a little, so that it does not seem to end at the vertices on its way.
    const double bend = std::hypot(b.x - a.x, b.y - a.y) < 1.9 ? 0 : 0.1;
    if (!is_gone(a.letter) && !is_gone(b.letter)) {
      figure.drawing += formatted(
          "<path d=\"M{:.1f},{:.1f} Q{:.1f},{:.1f} {:.1f},{:.1f}\" fill=\"none\" "
          "stroke=\"#555\"/>\n",
          x(a), y(a), ((x(a) + x(b)) / 2) + (bend * (y(b) - y(a))),
          ((y(a) + y(b)) / 2) - (bend * (x(b) - x(a))), x(b), y(b));
    }
  }
  for (const Sketch::Spot& spot : sketch.spots) {
    figure.drawing += is_graph ? vertex_at(x(spot), y(spot), spot)
                               : square_at(x(spot), y(spot), unit, spot.letter);
  }
  return figure;
}

}  // namespace cgtseq
