// Places the vertices of a Hackenbush position for drawing.
//
// The height of a vertex is its distance from the ground. Each part is laid out as the tree of its
// shortest paths, with a parent centred under its children. If the part has cycles, each vertex is
// then pulled towards its neighbours. A vertex whose name gives coordinates is put there.
#include "cgtseq/draw/position_layout.hpp"

#include <locale>
#include <optional>
#include <sstream>

#include "cgtseq/runtime/limits.hpp"
#include "cgtseq/text/text.hpp"

namespace cgtseq {

namespace {

constexpr double between_feet = 0.8;

// Reads the coordinates in a name such as "3,1.5", "(3,1.5)" or "3_1".
std::optional<Point> place_in(std::string_view name) {
  if (name.starts_with('(') && name.ends_with(')')) {
    name = name.substr(1, name.size() - 2);
  }
  const auto coordinate = [](std::string_view text) -> std::optional<double> {
    double value = 0;
    if (!made_of(text, "-.0123456789")) {
      return std::nullopt;
    }
    std::istringstream digits{std::string(text)};
    digits.imbue(std::locale::classic());
    return digits >> value && digits.eof() && std::abs(value) <= 1e6 ? std::optional(value)
                                                                     : std::nullopt;
  };
  const std::size_t comma = name.find_first_of(",_");
  if (comma == std::string_view::npos) {
    return std::nullopt;
  }
  const std::optional<double> x = coordinate(name.substr(0, comma));
  const std::optional<double> y = coordinate(name.substr(comma + 1));
  return x && y ? std::optional(Point(*x, *y)) : std::nullopt;
}

class Arranger {
 public:
  Arranger(const Graph& graph, Scale scale)
      : graph_(graph),
        nodes_(graph.names.size()),
        layout_{{}, std::vector<Point>(graph.edges.size())} {
    for (EdgeIndex i = 0; i < graph.edges.size(); ++i) {
      const auto [from, to] = std::minmax(graph.edges[i].from, graph.edges[i].to);
      if (from == ground) {
        nodes_[to].feet.push_back(i);
      } else if (from == to) {
        ++nodes_[to].loops;
      } else {
        nodes_[from].neighbours.push_back(to);
        nodes_[to].neighbours.push_back(from);
      }
    }
    read_places(scale);
  }

  Layout run() && {
    const std::vector<Vertex> leaders = part_leaders(graph_);
    std::vector<std::vector<Vertex>> parts(nodes_.size());
    for (Vertex vertex = 1; vertex < nodes_.size(); ++vertex) {
      if (!nodes_[vertex].feet.empty()) {
        parts[leaders[vertex]].push_back(vertex);
      }
    }
    for (std::vector<Vertex>& part : parts) {
      if (!part.empty()) {
        arrange(part);
      }
    }
    for (const EdgeIndex loop : nodes_[ground].feet) {
      layout_.feet[loop] = next_x_ + 0.5;
      next_x_ += 1;
    }
    for (Vertex vertex = 0; vertex < nodes_.size(); ++vertex) {
      const Node& node = nodes_[vertex];
      layout_.vertices.push_back(node.at);
      for (std::size_t i = 0; i < node.feet.size() && vertex != ground; ++i) {
        layout_.feet[node.feet[i]] =
            node.at.real() + (between_feet * static_cast<double>(i)) - (spread_of(node) / 2);
      }
    }
    return std::move(layout_);
  }

 private:
  struct Node {
    std::vector<Vertex> neighbours;
    std::vector<EdgeIndex> feet;
    std::size_t loops = 0;
    std::optional<Point> given;
    Vertex parent = ground;
    int level = 0;
    double width = 0;      // of its subtree
    double free_from = 0;  // where its next child goes
    Point at;
  };

  static double spread_of(const Node& node) {
    return between_feet * static_cast<double>(std::max<std::size_t>(node.feet.size(), 1) - 1);
  }
  static double own_width(const Node& node) {
    const bool is_a_bud = node.loops == 1 && node.neighbours.size() + node.feet.size() == 1;
    return std::max(1 + spread_of(node), node.loops == 0 || is_a_bud ? 0.0 : 2.1);
  }

  // Given coordinates are scaled, so that a typical edge is as long as in any other picture.
  void read_places(Scale scale) {
    double lowest = 1;
    for (Vertex vertex = 1; vertex < nodes_.size(); ++vertex) {
      nodes_[vertex].given = place_in(graph_.names[vertex]);
      lowest = std::min(lowest, nodes_[vertex].given.value_or(Point(0, 1)).imag());
    }
    const Point rise(0, lowest > 0 ? 0 : 1 - lowest);
    std::vector<double> lengths;
    for (const Edge& edge : graph_.edges) {
      const auto [from, to] = std::minmax(edge.from, edge.to);
      const std::optional<Point>& top = nodes_[to].given;
      if (top && from != to) {
        lengths.push_back(from == ground ? (*top + rise).imag()
                                         : std::abs(*top - nodes_[from].given.value_or(*top)));
      }
    }
    std::erase_if(lengths, [](double length) { return length < 1e-3; });
    std::ranges::sort(lengths);
    double unit = lengths.empty() ? 1 : lengths[lengths.size() / 4];
    if (scale == Scale::as_given && unit >= 0.25 && unit <= 16) {
      unit = 1;
    }
    for (Node& node : nodes_) {
      if (node.given) {
        node.given = (*node.given + rise) / unit;
        next_x_ = std::max(next_x_, node.given->real() + 0.7);
      }
    }
  }

  // On entry `part` holds the lowest vertices of a part. On return it holds all of them, level by
  // level.
  void arrange(std::vector<Vertex>& part) {
    for (const Vertex vertex : part) {
      nodes_[vertex].level = 1;
    }
    const std::size_t lowest = part.size();
    bool has_cycle = lowest > 1;
    for (std::size_t i = 0; i < part.size(); ++i) {
      const Node& node = nodes_[part[i]];
      for (const Vertex other : node.neighbours) {
        if (Node& next = nodes_[other]; next.level == 0) {
          next.level = node.level + 1;
          next.parent = part[i];
          part.push_back(other);
        }
        has_cycle = has_cycle || (nodes_[other].parent != part[i] && node.parent != other);
      }
    }
    place_as_tree(part);
    for (int sweep = 0; has_cycle && sweep < 30; ++sweep) {
      for (auto begin = part.begin(); begin != part.end();) {
        const auto end = std::find_if(begin, part.end(), [&](Vertex vertex) {
          return nodes_[vertex].level != nodes_[*begin].level;
        });
        draw_together({begin, end});
        begin = end;
      }
    }
    if (std::ranges::any_of(part, [this](Vertex v) { return nodes_[v].given.has_value(); })) {
      move_to_given_places(part);
    } else {
      move_to_free_ground(part);
    }
  }

  void place_as_tree(std::span<const Vertex> part) {
    for (auto vertex = part.rbegin(); vertex != part.rend(); ++vertex) {
      Node& node = nodes_[*vertex];
      node.free_from = -node.width / 2;
      node.width = std::max(node.width, own_width(node));
      nodes_[node.parent].width += node.width;
    }
    for (const Vertex vertex : part) {
      Node& node = nodes_[vertex];
      Node& parent = nodes_[node.parent];
      node.at = {parent.at.real() + parent.free_from + (node.width / 2),
                 static_cast<double>(node.level)};
      parent.free_from += node.width;
    }
  }

  // Each vertex of a level goes as near to the mean of its neighbours as room allows. Vertices
  // that would crowd one another move as one group, to the mean of their wishes.
  void draw_together(std::span<Vertex> level) {
    for (const Vertex vertex : level) {
      Node& node = nodes_[vertex];
      double total = node.at.real();
      for (const Vertex other : node.neighbours) {
        total += nodes_[other].at.real();
      }
      node.at.real(total / static_cast<double>(node.neighbours.size() + 1));
    }
    std::ranges::stable_sort(level, {}, [this](Vertex v) { return nodes_[v].at.real(); });
    struct Group {
      double total;
      double count;
    };
    std::vector<Group> groups;
    std::vector<double> packed;  // the places if they stood side by side from 0
    double used = 0;
    for (const Vertex vertex : level) {
      const double width = own_width(nodes_[vertex]) + 0.2;
      packed.push_back(used + (width / 2));
      used += width;
      Group group{nodes_[vertex].at.real() - packed.back(), 1};
      for (;
           !groups.empty() && groups.back().total / groups.back().count > group.total / group.count;
           groups.pop_back()) {
        group = {group.total + groups.back().total, group.count + groups.back().count};
      }
      groups.push_back(group);
    }
    std::size_t i = 0;
    for (const auto& [total, count] : groups) {
      for (const std::size_t end = i + static_cast<std::size_t>(count); i < end; ++i) {
        nodes_[level[i]].at.real(packed[i] + (total / count));
      }
    }
  }

  // A vertex with no place of its own keeps its offset from its parent.
  void move_to_given_places(std::span<const Vertex> part) {
    std::vector<Point> shifts(nodes_.size());
    for (auto vertex = part.rbegin(); vertex != part.rend(); ++vertex) {
      const Node& node = nodes_[*vertex];
      shifts[ground] = node.given ? (*node.given - node.at).real() : shifts[ground];
    }
    for (const Vertex vertex : part) {
      Node& node = nodes_[vertex];
      shifts[vertex] = node.given ? *node.given - node.at : shifts[node.parent];
      node.at += shifts[vertex];
    }
  }

  void move_to_free_ground(std::span<const Vertex> part) {
    double left = HUGE_VAL;
    double right = -HUGE_VAL;
    for (const Vertex vertex : part) {
      left = std::min(left, nodes_[vertex].at.real() - (own_width(nodes_[vertex]) / 2));
      right = std::max(right, nodes_[vertex].at.real() + (own_width(nodes_[vertex]) / 2));
    }
    for (const Vertex vertex : part) {
      nodes_[vertex].at += next_x_ - left;
    }
    next_x_ += right - left;
  }

  const Graph& graph_;
  std::vector<Node> nodes_;
  Layout layout_;
  double next_x_ = 0;
};

}  // namespace

Graph graph_to_draw(const Position& position) {
  constexpr std::size_t most_edges = 2000;
  if (position.size() > most_edges) {
    limits::refuse("the position is too large to draw", most_edges, "edges");
  }
  return Graph::in_play(position).after(no_edge);
}

Layout lay_out(const Graph& graph, Scale scale) { return Arranger(graph, scale).run(); }

}  // namespace cgtseq
