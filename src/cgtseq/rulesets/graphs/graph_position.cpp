#include "cgtseq/rulesets/graphs/graph_position.hpp"

#include <algorithm>
#include "cgtseq/files/state_lines.hpp"
#include "cgtseq/game/games_call.hpp"
#include "cgtseq/integer/store.hpp"
#include "cgtseq/rulesets/graphs/graph_rules.hpp"
#include "cgtseq/rulesets/graphs/mirror.hpp"
#include "cgtseq/rulesets/graphs/strip.hpp"
#include "cgtseq/text/quoting.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

std::string_view title_of(GraphGame game) {
  constexpr std::array<std::string_view, 3> names{"nodekayles", "snort", "col"};
  return names.at(static_cast<std::size_t>(game));
}

}  // namespace

void append_heading(GraphGame game, const SimpleGraph& graph, std::string& text) {
  constexpr std::size_t longest_name = 40;
  text.append(title_of(game)).push_back('(');
  if (graph.name.size() <= longest_name && graph.name.find_first_of(" \"") == std::string::npos) {
    text += graph.name;
  } else {
    append_hash(graph.name, text += '@');
  }
  text += ',';
}

GraphPosition::GraphPosition(GraphGame game, std::shared_ptr<const SimpleGraph> graph)
    : game_(game), graph_(std::move(graph)), marks_(graph_->size(), '.') {}

char GraphPosition::letter_of(Side side) const {
  return side == Side::left || game_ == GraphGame::node_kayles ? 'x' : 'o';
}

std::optional<unsigned> GraphPosition::obstacle(unsigned vertex, Side side) const {
  const char forbidden = letter_of(game_ == GraphGame::snort ? opposite(side) : side);
  for (const unsigned neighbour : graph_->vertices[vertex].neighbours) {
    if (marks_[neighbour] == forbidden) {
      return neighbour;
    }
  }
  return std::nullopt;
}

std::string GraphPosition::key() const {
  return marks_.find_first_not_of('.') == std::string::npos
             ? formatted("{}({})", title_of(game_), graph_->name)
             : formatted("{}({},{})", title_of(game_), graph_->name, marks_);
}

std::vector<bool> GraphPosition::open_to(Side side) const {
  const char forbidden = letter_of(game_ == GraphGame::snort ? opposite(side) : side);
  std::vector<bool> is_open(graph_->size(), true);
  for (unsigned vertex = 0; vertex < graph_->size(); ++vertex) {
    if (marks_[vertex] != '.' && marks_[vertex] != tint_of(side)) {
      is_open[vertex] = false;
    }
    if (marks_[vertex] == forbidden) {
      for (const unsigned neighbour : graph_->vertices[vertex].neighbours) {
        is_open[neighbour] = false;
      }
    }
  }
  return is_open;
}

std::uint64_t GraphPosition::steps() const { return graph_->size() + (graph_->name.size() / 8); }

void GraphPosition::for_each_option(Side side, Searches& /*searches*/, const Visit& visit) const {
  const std::vector<bool> is_open = open_to(side);
  for (unsigned vertex = 0; vertex < graph_->size(); ++vertex) {
    if (is_open[vertex]) {
      auto option = std::make_shared<GraphPosition>(*this);
      option->take(vertex, side);
      visit({{std::move(option)}});
    }
  }
}

std::string GraphPosition::name_of(const Choice& move, Searches& /*searches*/) const {
  const auto taken = std::ranges::mismatch(marks_, move.left<GraphPosition>().marks_).in1;
  return formatted(
      "{} vertex {}", game_ == GraphGame::node_kayles ? "take" : "colour",
      excerpt(graph_->vertices[static_cast<std::size_t>(taken - marks_.begin())].label));
}

// Looking for a mirror must not cost more than the search of an easy position. So it is left out
// for small graphs and very dense ones, and after a move it is done only if no vertex has many
// neighbours.
bool GraphPosition::is_plainly_won(Side player, Side starter) const {
  constexpr unsigned most_searched = 12;
  constexpr std::uint64_t most_edges_per_vertex = 100;
  constexpr std::size_t few_neighbours = 8;
  const auto has_few = [](const SimpleGraph::Vertex& vertex) {
    return vertex.neighbours.size() <= few_neighbours;
  };
  const bool is_unmarked = marks_.find_first_not_of('.') == std::string::npos;
  return graph_->size() > most_searched &&
         graph_->edges <= most_edges_per_vertex * graph_->size() &&
         (is_unmarked || std::ranges::all_of(graph_->vertices, has_few)) &&
         wins_by_mirror(game_, *graph_, open_to(player), open_to(opposite(player)),
                        player == starter);
}

Game GraphPosition::find_value(Searches& searches) const {
  return is_plainly_zero() ? GamesCall(searches.games()).handle(Engine::zero)
                           : Playable::find_value(searches);
}

std::optional<detail::Start> GraphPosition::start(Searches& searches) const {
  if (is_plainly_zero()) {
    return std::nullopt;
  }
  const unsigned length = graph_->three_rows_length;
  if (length != 0 && length <= Strip::longest && has_same_moves()) {
    return start_on_three_rows(searches);
  }
  return faithful_start(searches);
}

std::optional<detail::Start> GraphPosition::faithful_start(Searches& searches) const {
  searches.keep(graph_);
  if (graph_->size() <= 128) {
    return start_with<2>(searches);
  }
  return graph_->size() <= 512 ? start_with<8>(searches)
                               : start_with<SimpleGraph::most_vertices / 64>(searches);
}

template <std::size_t words>
detail::Start GraphPosition::start_with(Searches& searches) const {
  const auto start_under = [&]<class Rules>(const Rules& rules) {
    typename Rules::Position position{graph_.get()};
    for (std::size_t side = 0; side < position.open.size(); ++side) {
      const std::vector<bool> is_open = open_to(both_sides[side]);
      for (unsigned vertex = 0; vertex < graph_->size(); ++vertex) {
        if (is_open[vertex]) {
          position.open[side].insert(vertex);
        }
      }
    }
    detail::Start start =
        searches.start(formatted("{} {}", title_of(game_), words), rules, position);
    start.setting = graph_.get();
    return start;
  };
  return has_same_moves() ? start_under(GraphRules<words, true>{game_})
                          : start_under(GraphRules<words, false>{game_});
}

detail::Start GraphPosition::start_on_three_rows(Searches& searches) const {
  const unsigned length = graph_->three_rows_length;
  const bool is_upright = graph_->vertices.back().y != 2;
  std::array<Strip::Row, 3> rows{};
  const std::vector<bool> is_open = open_to(Side::left);
  for (unsigned vertex = 0; vertex < graph_->size(); ++vertex) {
    if (is_open[vertex]) {
      rows[is_upright ? vertex % 3 : vertex / length] |=
          bit(is_upright ? vertex / 3 : vertex % length);
    }
  }
  return searches.start("nodekayles on three rows", ThreeRows(),
                        {rows[0], rows[1], rows[2], length});
}

// In Node-Kayles, the neighbours of a taken vertex are out of play.
Playable::Picture GraphPosition::picture() const {
  Sketch sketch = graph_->sketch();
  const std::array is_open{open_to(Side::left), open_to(Side::right)};
  for (std::size_t v = 0; v < sketch.spots.size(); ++v) {
    const bool is_gone = game_ == GraphGame::node_kayles && !is_open[0][v] && !is_open[1][v];
    const char if_gone = marks_[v] == 'x' ? '*' : '#';
    sketch.spots[v].letter = is_gone ? if_gone : marks_[v];
  }
  return sketch;
}

}  // namespace cgtseq
