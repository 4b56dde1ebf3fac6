#include <algorithm>
#include <array>

#include "cgtseq/rulesets/hackenbush/graph.hpp"
#include "cgtseq/runtime/limits.hpp"
#include "cgtseq/runtime/request.hpp"
#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {

namespace {

// A vertex of a stalk is called by its number, after more underscores than any name begins with.
std::vector<std::string> names_for_all(std::vector<std::string> names) {
  std::size_t underscores = 0;
  for (const std::string& name : names) {
    underscores = std::max(underscores, std::min(name.find_first_not_of('_'), name.size()));
  }
  for (std::size_t vertex = 0; vertex < names.size(); ++vertex) {
    if (names[vertex].empty()) {
      names[vertex] = std::string(underscores + 1, '_') + std::to_string(vertex);
    }
  }
  return names;
}

void require_readable(std::string_view name) {
  if (name.empty() || name.ends_with(',') || name.starts_with(byte_order_mark) ||
      std::ranges::any_of(name, is_space) || name.find_first_of(";#") != std::string_view::npos ||
      name.find(no_break_space) != std::string_view::npos) {
    throw InputError(formatted(
        "'{}' cannot name a vertex: a name is one word, with no ; or #, and no comma at its end",
        excerpt(name)));
  }
}

}  // namespace

std::string_view colour_name(Colour colour) {
  constexpr std::array<std::string_view, 3> names{"blue", "red", "green"};
  return names.at(static_cast<std::size_t>(colour));
}

Colour colour_named(std::string_view name) {
  for (const Colour colour : {Colour::blue, Colour::red, Colour::green}) {
    if (name == colour_name(colour)) {
      return colour;
    }
  }
  throw InputError("'" + excerpt(name) + "' is not a colour: use 'blue', 'red' or 'green'");
}

const Graph& Graph::in_play(const Position& position) {
  if (!position.lets_fall_ && !position.is_known_to_stand_) {
    of(position).require_standing();
  }
  return of(position);
}

void Graph::require_standing() const {
  // Most positions are written from the ground up, which one cheap pass shows.
  std::vector<bool> is_reached(names.size());
  is_reached[ground] = true;
  const auto extends_reach = [&is_reached](const Edge& edge) {
    const bool is_joined = is_reached[edge.from] || is_reached[edge.to];
    is_reached[edge.from] = is_reached[edge.to] = true;
    return is_joined;
  };
  if (std::ranges::all_of(edges, extends_reach)) {
    return;
  }
  const std::vector<bool> stands = standing(no_edge);
  const auto edge = static_cast<EdgeIndex>(std::ranges::find(stands, false) - stands.begin());
  if (edge == stands.size()) {
    return;
  }
  const std::string& name = names[edges[edge].from];
  throw InputError(
      {.cause = Cause::floating_edge,
       .text = name.empty()
                   ? formatted(
                         "edge {} starts at a vertex with no path to the ground, as a string after "
                         "';' does in CGSuite; to stand it on the ground, write + in place of ';'",
                         number_of(edge))
                   : formatted("the vertex '{}' of edge {} has no path to the ground, which is 0; "
                               "join it to the rest, or leave its edges out",
                               excerpt(name), number_of(edge)),
       .values = {{"vertex", name}, {"edge", std::to_string(number_of(edge))}}});
}

const Graph& Graph::of(const Position& position) {
  static const Graph empty{{}, {"0"}};
  return position.graph_ ? *position.graph_ : empty;
}

void Graph::add(Edge edge) {
  constexpr std::size_t most_edges = 4'000'000;
  poll_cancelled();
  if (edges.size() == most_edges) {
    limits::refuse_as(formatted("too many edges: the limit is {}", most_edges),
                      std::to_string(most_edges));
  }
  edges.push_back(edge);
  if (!numbers.empty()) {
    numbers.push_back(numbers.back() + 1);
  }
}

EdgeIndex Graph::index_of(std::size_t number) const {
  const std::size_t index =
      numbers.empty()
          ? number - 1
          : static_cast<std::size_t>(std::ranges::lower_bound(numbers, number) - numbers.begin());
  if (index >= edges.size() || number_of(static_cast<EdgeIndex>(index)) != number) {
    throw InputError(formatted("the position has no edge {}", number));
  }
  return static_cast<EdgeIndex>(index);
}

std::vector<bool> Graph::standing(EdgeIndex cut) const {
  const std::vector<Vertex> leaders =
      leaders_of(edges, names.size(), [cut](EdgeIndex i) { return i != cut; });
  std::vector<bool> stands(edges.size());
  for (EdgeIndex i = 0; i < edges.size(); ++i) {
    stands[i] = i != cut && leaders[edges[i].from] == ground;
  }
  return stands;
}

Graph Graph::keeping(const std::vector<bool>& kept) const {
  Graph rest{{}, names};
  for (EdgeIndex i = 0; i < edges.size(); ++i) {
    if (kept[i]) {
      rest.edges.push_back(edges[i]);
      rest.numbers.push_back(static_cast<std::uint32_t>(number_of(i)));
    }
  }
  return rest;
}

Position::Position(std::string_view text, Reading reading)
    : graph_(std::make_shared<Graph>(read_graph(text))), lets_fall_(reading != Reading::strict) {
  if (!lets_fall_) {
    graph_->require_standing();
  }
}

void Position::require_standing() const { Graph::of(*this).require_standing(); }

Position Position::letting_fall() const {
  Position same = *this;
  same.lets_fall_ = true;
  return same;
}

std::size_t Position::add(std::string_view from, std::string_view to, Colour colour) {
  require_readable(from);
  require_readable(to);
  if (graph_.use_count() != 1) {
    graph_ = std::make_shared<Graph>(Graph::of(*this));
  }
  Graph& graph = *graph_;
  if (graph.by_name.empty()) {
    graph.names = names_for_all(graph.names);
    for (Vertex vertex = 0; vertex < graph.names.size(); ++vertex) {
      graph.by_name.emplace(graph.names[vertex], vertex);
    }
  }
  const auto vertex = [&graph](std::string_view name) {
    const auto [entry, fresh] = graph.by_name.emplace(usual_name(name), graph.names.size());
    if (fresh) {
      graph.names.emplace_back(name);
    }
    return entry->second;
  };
  is_known_to_stand_ = false;
  graph.add({vertex(from), vertex(to), colour});
  return graph.number_of(static_cast<EdgeIndex>(graph.edges.size() - 1));
}

Position Position::cut(std::size_t number) const {
  const Graph& graph = Graph::in_play(*this);
  Position after;
  after.lets_fall_ = lets_fall_;
  after.graph_ = std::make_shared<Graph>(graph.after(graph.index_of(number)));
  return after;
}

std::size_t Position::size() const { return Graph::of(*this).edges.size(); }

std::vector<Position::Edge> Position::edges() const {
  const Graph& graph = Graph::of(*this);
  const std::vector<std::string> names = names_for_all(graph.names);
  std::vector<Edge> list;
  for (EdgeIndex i = 0; i < graph.edges.size(); ++i) {
    const auto& [from, to, colour] = graph.edges[i];
    list.push_back({graph.number_of(i), names[from], names[to], colour});
  }
  return list;
}

std::vector<std::size_t> Position::floating() const {
  const Graph& graph = Graph::of(*this);
  const std::vector<bool> stands = graph.standing(no_edge);
  std::vector<std::size_t> numbers;
  for (EdgeIndex i = 0; i < stands.size(); ++i) {
    if (!stands[i]) {
      numbers.push_back(graph.number_of(i));
    }
  }
  return numbers;
}

std::string Position::describe(std::size_t number) const {
  const Graph& graph = Graph::of(*this);
  const auto& [from, to, colour] = graph.edges[graph.index_of(number)];
  return graph.names[to].empty() ? std::string(colour_name(colour))
                                 : formatted("{} {} {}", excerpt(graph.names[from]),
                                             excerpt(graph.names[to]), colour_name(colour));
}

std::string Position::to_string() const {
  std::string text;
  for (const Edge& edge : edges()) {
    text += formatted("{}{} {} {}", text.empty() ? "" : "; ", edge.from, edge.to,
                      "BRG"[static_cast<std::size_t>(edge.colour)]);
  }
  return text;
}

}  // namespace cgtseq
