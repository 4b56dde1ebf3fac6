// Draws a Hackenbush position. Each edge becomes a curve with its number beside it.

#include <map>
#include <numbers>
#include <set>

#include "cgtseq/draw.hpp"
#include "cgtseq/draw/figure.hpp"
#include "cgtseq/draw/position_layout.hpp"
#include "cgtseq/draw/svg.hpp"
#include "formatted.hpp"

namespace cgtseq {

namespace {

constexpr double pixels = 56;  // to an edge
constexpr double figure_margin = 0.4;
constexpr double beside_line = 0.2;
constexpr Point quarter_turn(0, 1);

/// A cubic Bezier curve.
struct Stroke {
  std::array<Point, 4> points;
  Point label;

  [[nodiscard]] Point at(double t) const {
    const double s = 1 - t;
    return (s * s * ((s * points[0]) + (3 * t * points[1]))) +
           (t * t * ((3 * s * points[2]) + (t * points[3])));
  }
};

// The colours differ in their dashes too, for a photocopy.
std::string style_of(Colour colour) {
  if (colour == Colour::blue) {
    return formatted(R"(stroke="{}" stroke-width="4")", left_colour);
  }
  return colour == Colour::red
             ? formatted(R"(stroke="{}" stroke-width="3" stroke-dasharray="9 4")", right_colour)
             : R"(stroke="#1a8c3a" stroke-width="4" stroke-dasharray="0.1 6" stroke-linecap="round")";
}

class Tracer {
 public:
  Tracer(const Graph& graph, Scale scale)
      : layout_(lay_out(graph, scale)),
        strokes_(graph.edges.size()),
        directions_(graph.names.size()) {
    std::map<std::pair<Vertex, Vertex>, std::vector<EdgeIndex>> bundles;
    for (EdgeIndex i = 0; i < graph.edges.size(); ++i) {
      bundles[std::minmax(graph.edges[i].from, graph.edges[i].to)].push_back(i);
    }
    for (const auto& [ends, edges] : bundles) {
      if (ends.first != ends.second) {
        trace_bundle(ends.first, ends.second, edges);
      }
    }
    for (const auto& [ends, edges] : bundles) {
      if (ends.first == ends.second) {
        trace_loops(ends.first, edges);
      }
    }
    constexpr std::size_t most_tidied = 300;  // the time is quadratic
    if (strokes_.size() <= most_tidied) {
      std::ranges::for_each(strokes_, [&](Stroke& stroke) { free_label(stroke); });
    }
  }

  [[nodiscard]] const std::vector<Stroke>& strokes() const { return strokes_; }

 private:
  // The distance from a label at this point to the other edges and labels, capped at the room that
  // it needs.
  [[nodiscard]] double room_at(Point place, const Stroke& own) const {
    double room = beside_line;
    for (const Stroke& other : strokes_) {
      for (int step = 0; step <= 16 && &other != &own; ++step) {
        room = std::min(
            {room, std::abs(other.at(step / 16.0) - place), std::abs(other.label - place) - 0.12});
      }
    }
    return room;
  }

  // A crowded label moves along its edge, or to the other side.
  void free_label(Stroke& stroke) const {
    double most_room = room_at(stroke.label, stroke);
    for (const double t : {0.5, 0.35, 0.65, 0.25, 0.75}) {
      const double across = std::arg((stroke.at(t + 0.01) - stroke.at(t)) * quarter_turn);
      for (const double side : {1, -1}) {
        const Point place = stroke.at(t) + (side * std::polar(beside_line, across));
        if (const double room = room_at(place, stroke); room > most_room + 0.02) {
          most_room = room;
          stroke.label = place;
        }
      }
    }
  }

  [[nodiscard]] bool passes_a_vertex(Point from, Point to) const {
    return std::ranges::any_of(layout_.vertices, [&](Point vertex) {
      const Point along = (vertex - from) / (to - from);
      return vertex.imag() > 0 && along.real() > 0.01 && along.real() < 0.99 &&
             std::abs(along.imag() * (to - from)) < 0.12;
    });
  }

  // Parallel edges bow apart, and an edge that would pass through a vertex bows round it.
  void trace_bundle(Vertex lower, Vertex upper, std::span<const EdgeIndex> edges) {
    const Point to = layout_.vertices[upper];
    for (std::size_t i = 0; i < edges.size(); ++i) {
      const Point from = lower == ground ? layout_.feet[edges[i]] : layout_.vertices[lower];
      const double length = std::abs(to - from);
      // The label goes to the right of an upright edge, above a level one, and below any other.
      Point side = length > 1e-6 ? (to - from) / length * quarter_turn : 1;
      const double lean = std::abs(side.real()) < 1e-6 ? side.imag() : -side.imag();
      side *= (std::abs(side.imag()) < 1e-6 ? side.real() : lean) < 0 ? -1 : 1;
      const double place = static_cast<double>(i) - (static_cast<double>(edges.size() - 1) / 2);
      side *= lower == ground && edges.size() > 1 ? -1 : 1;
      double bow = lower == ground ? 0 : 0.42 * place;
      bow += length > 1e-6 && passes_a_vertex(from, to) ? 0.3 * std::sqrt(length) : 0;
      const Point pull = side * (bow * 4 / 3);
      Stroke& stroke = strokes_[edges[i]];
      stroke = {{from, from + ((to - from) / 3.0) + pull, to - ((to - from) / 3.0) + pull, to},
                ((from + to) / 2.0) + (side * (bow + (bow < 0 ? -beside_line : beside_line)))};
      directions_[lower].push_back(std::arg(stroke.points[1] - from));
      directions_[upper].push_back(std::arg(stroke.points[2] - to));
    }
  }

  // Loops spread like petals over the widest angle that the other edges leave free.
  void trace_loops(Vertex vertex, std::span<const EdgeIndex> edges) {
    constexpr double turn = 2 * std::numbers::pi;
    if (vertex == ground) {
      for (const EdgeIndex edge : edges) {
        trace_petal(edge, layout_.feet[edge], turn / 4, 0.6);
      }
      return;
    }
    std::vector<double>& taken = directions_[vertex];
    std::ranges::sort(taken);
    taken.push_back(taken.front() + turn);
    std::size_t widest = 0;
    for (std::size_t i = 1; i + 1 < taken.size(); ++i) {
      widest = taken[i + 1] - taken[i] > taken[widest + 1] - taken[widest] ? i : widest;
    }
    const double step = (taken[widest + 1] - taken[widest]) / static_cast<double>(edges.size() + 1);
    for (std::size_t i = 0; i < edges.size(); ++i) {
      trace_petal(edges[i], layout_.vertices[vertex],
                  taken[widest + 1] - (step * static_cast<double>(i + 1)),
                  std::min(0.6, step * 0.62));
    }
  }

  void trace_petal(EdgeIndex edge, Point at, double direction, double half_angle) {
    const double length = std::max(0.65, 0.2 / half_angle);
    const double reach = length / 0.75 / std::cos(half_angle);
    strokes_[edge] = {{at, at + std::polar(reach, direction + half_angle),
                       at + std::polar(reach, direction - half_angle), at},
                      at + std::polar(length + beside_line, direction)};
  }

  Layout layout_;
  std::vector<Stroke> strokes_;
  std::vector<std::vector<double>> directions_;  // in which edges leave each vertex
};

}  // namespace

std::string key_to_colours(double y) {
  std::string key;
  double x = 16;
  for (const auto& [colour, meaning] : {std::pair{Colour::blue, "blue: Left"},
                                        {Colour::red, "red: Right"},
                                        {Colour::green, "green: either"}}) {
    key += formatted(
        "<line x1=\"{0}\" y1=\"{1:.0f}\" x2=\"{2}\" y2=\"{1:.0f}\" {3}/><text x=\"{4}\" "
        "y=\"{5:.0f}\">{6}</text>\n",
        x, y, x + 35, style_of(colour), x + 41, y + 4, meaning);
    x += 120;
  }
  return key;
}

std::vector<DrawnEdge> drawn_edges(const Position& position, Scale scale) {
  const Graph graph = graph_to_draw(position);
  const Tracer tracer(graph, scale);
  const auto plain = [](Point point) { return DrawnEdge::Point{point.real(), point.imag()}; };
  std::vector<DrawnEdge> edges;
  for (EdgeIndex i = 0; i < graph.edges.size(); ++i) {
    const auto& [points, label] = tracer.strokes()[i];
    edges.push_back({graph.number_of(i),
                     graph.edges[i].colour,
                     {plain(points[0]), plain(points[1]), plain(points[2]), plain(points[3])},
                     plain(label)});
  }
  return edges;
}

Figure figure_of(const Position& position) {
  using Spot = DrawnEdge::Point;
  const std::vector<DrawnEdge> edges = drawn_edges(position);
  double left = edges.empty() ? 0 : HUGE_VAL;
  double right = -left;
  double top = 0;
  for (const DrawnEdge& edge : edges) {
    for (const Spot point : {edge.curve[0], edge.curve[3], edge.label}) {
      left = std::min(left, point.x);
      right = std::max(right, point.x);
      top = std::max(top, point.y);
    }
  }
  const auto x = [&](Spot point) { return (point.x - left + figure_margin) * pixels; };
  const auto y = [&](Spot point) { return (top + figure_margin - point.y) * pixels; };
  const auto xy = [&](Spot point) { return formatted("{:.1f},{:.1f}", x(point), y(point)); };
  Figure figure{"", x({right + figure_margin}), y({})};
  std::string marks;
  std::set<std::string> dots;
  for (const auto& [number, colour, points, label] : edges) {
    figure.drawing += formatted("<path d=\"M{} C{} {} {}\" fill=\"none\" {}/>\n", xy(points[0]),
                                xy(points[1]), xy(points[2]), xy(points[3]), style_of(colour));
    marks += formatted("<text x=\"{:.1f}\" y=\"{:.1f}\" text-anchor=\"middle\">{}</text>\n",
                       x(label), y(label) + 4, number);
    for (const Spot end : {points[0], points[3]}) {
      dots.insert(formatted("<circle cx=\"{:.1f}\" cy=\"{:.1f}\" r=\"3.5\"/>\n", x(end), y(end)));
    }
  }
  figure.drawing += formatted(
      "<line x1=\"0\" y1=\"{0:.1f}\" x2=\"{1:.1f}\" y2=\"{0:.1f}\" stroke=\"#555\" "
      "stroke-width=\"2\"/>\n{2}{3}",
      figure.height, figure.width, joined(dots, ""), marks);
  return figure;
}

}  // namespace cgtseq
