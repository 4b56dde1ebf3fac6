#include "cgtseq/rulesets/graphs/graph.hpp"

#include <algorithm>
#include <cmath>

#include <charconv>
#include <numbers>
#include <numeric>
#include <span>
#include <utility>

#include "cgtseq/runtime/bits.hpp"
#include "cgtseq/runtime/limits.hpp"
#include "cgtseq/text/quoting.hpp"
#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

// Makes a graph with no edges, whose vertices are numbered from 1 and lie row after row.
SimpleGraph in_rows(std::string name, std::uint64_t rows, std::uint64_t columns) {
  for (const std::uint64_t count : {rows, columns, rows * columns}) {
    SimpleGraph::require_size(count);
  }
  SimpleGraph graph{std::move(name)};
  graph.row_length = static_cast<unsigned>(columns);
  constexpr std::size_t bytes_of_allocation = 32;
  graph.memory->hold(rows * columns * (sizeof(SimpleGraph::Vertex) + bytes_of_allocation));
  graph.vertices.reserve(rows * columns);
  for (unsigned row = 0; row < rows; ++row) {
    for (unsigned column = 0; column < columns; ++column) {
      graph.vertices.push_back({std::to_string(graph.size() + 1), 1.0 * column, 1.0 * row});
    }
  }
  return graph;
}

double radius_for(std::size_t count) {
  return std::max(1.0, 1.2 * static_cast<double>(count) / (2 * std::numbers::pi));
}

void lay_in_circle(std::span<SimpleGraph::Vertex> vertices, double radius) {
  for (std::size_t i = 0; i < vertices.size(); ++i) {
    const double angle =
        2 * std::numbers::pi * static_cast<double>(i) / static_cast<double>(vertices.size());
    vertices[i].x = radius * std::sin(angle);
    vertices[i].y = -radius * std::cos(angle);
  }
}

SimpleGraph in_circle(std::string name, std::uint64_t count) {
  SimpleGraph graph = in_rows(std::move(name), 1, count);
  graph.row_length = 0;
  lay_in_circle(graph.vertices, radius_for(count));
  return graph;
}

// Gives each vertex the neighbours that list(vertex, add) names, in any order and with repeats.
// Each edge must be named from both its ends.
template <class List>
SimpleGraph with_neighbours(SimpleGraph graph, List&& list) {
  std::vector<std::uint16_t> found;
  for (std::uint64_t vertex = 0; vertex < graph.size(); ++vertex) {
    poll_cancelled();
    found.clear();
    list(vertex, [&](std::uint64_t other) { found.push_back(static_cast<std::uint16_t>(other)); });
    if (!std::ranges::is_sorted(found)) {
      std::ranges::sort(found);
    }
    found.erase(std::ranges::unique(found).begin(), found.end());
    graph.memory->hold(found.size() * sizeof(std::uint16_t));
    graph.vertices[vertex].neighbours = found;
    graph.edges += found.size();
  }
  graph.edges /= 2;
  return graph;
}

// Joins each a to each larger b for which are_joined(a, b).
template <class Test>
SimpleGraph joined_where(SimpleGraph graph, Test&& are_joined) {
  const std::uint64_t size = graph.size();
  return with_neighbours(std::move(graph), [&](std::uint64_t vertex, auto&& add) {
    for (std::uint64_t other = 0; other < size; ++other) {
      if (other != vertex && are_joined(std::min(vertex, other), std::max(vertex, other))) {
        add(other);
      }
    }
  });
}

// The families of networkx and the codes of nauty number their vertices from 0.
SimpleGraph in_circle_from_zero(std::string name, std::uint64_t count) {
  SimpleGraph graph = in_circle(std::move(name), count);
  for (unsigned v = 0; v < graph.size(); ++v) {
    graph.vertices[v].label = std::to_string(v);
  }
  return graph;
}

// Vertex 0 lies in the middle of the others, and is joined to them all.
SimpleGraph around_hub(std::string name, std::uint64_t count, bool has_rim) {
  SimpleGraph graph = in_circle_from_zero(std::move(name), count);
  if (count != 0) {
    graph.vertices[0].x = graph.vertices[0].y = 0;
    lay_in_circle(std::span(graph.vertices).subspan(1), radius_for(count - 1));
  }
  return joined_where(std::move(graph), [=](std::uint64_t a, std::uint64_t b) {
    return a == 0 || (has_rim && (b == a + 1 || b - a == count - 2));
  });
}

SimpleGraph as_grid(std::string name, std::uint64_t rows, std::uint64_t columns) {
  return with_neighbours(in_rows(std::move(name), rows, columns), [=](std::uint64_t v, auto&& add) {
    for (const auto& [is_there, other] :
         {std::pair(v >= columns, v - columns), std::pair(v % columns != 0, v - 1),
          std::pair((v + 1) % columns != 0, v + 1),
          std::pair((v / columns) + 1 < rows, v + columns)}) {
      if (is_there) {
        add(other);
      }
    }
  });
}

}  // namespace

SimpleGraph path_graph(std::uint64_t n) {
  SimpleGraph graph = as_grid(formatted("path({})", n), 1, n);
  graph.row_length = 0;
  return graph;
}

SimpleGraph cycle_graph(std::uint64_t n) {
  if (n < 3) {
    throw InputError("a cycle needs at least 3 vertices");
  }
  return with_neighbours(in_circle(formatted("cycle({})", n), n), [n](std::uint64_t v, auto&& add) {
    add((v + n - 1) % n);
    add((v + 1) % n);
  });
}

SimpleGraph complete_graph(std::uint64_t n) {
  return joined_where(in_circle(formatted("complete({})", n), n),
                      [](std::uint64_t /*a*/, std::uint64_t /*b*/) { return true; });
}

SimpleGraph grid_graph(std::uint64_t rows, std::uint64_t columns) {
  SimpleGraph graph = as_grid(formatted("grid({},{})", rows, columns), rows, columns);
  graph.three_rows_length = rows == 3 || columns == 3 ? graph.size() / 3 : 0;
  return graph;
}

SimpleGraph petersen_graph(std::uint64_t n, std::uint64_t k) {
  if (n < 3 || k == 0 || k >= n) {
    throw InputError("petersen(n,k) needs n of at least 3, and k from 1 to n-1");
  }
  SimpleGraph graph = in_rows(formatted("petersen({},{})", n, k), 2, n);
  lay_in_circle(std::span(graph.vertices).first(n), radius_for(n) + 1.2);
  lay_in_circle(std::span(graph.vertices).last(n), radius_for(n));
  return with_neighbours(std::move(graph), [n, k](std::uint64_t v, auto&& add) {
    const std::uint64_t ring = v < n ? 0 : n;
    const std::uint64_t step = v < n ? 1 : k;
    add(ring + ((v + step) % n));
    add(ring + ((v + n - step) % n));
    add((v + n) % (2 * n));
  });
}

SimpleGraph queens_graph(std::uint64_t n) {
  return with_neighbours(
      in_rows(formatted("queens({})", n), n, n), [n](std::uint64_t v, auto&& add) {
        for (std::uint64_t row = 0; row < n; ++row) {
          const std::uint64_t down = std::max(row, v / n) - std::min(row, v / n);
          for (const std::uint64_t column : {(v % n) - down, v % n, (v % n) + down}) {
            if (down != 0 && column < n) {
              add((row * n) + column);
            }
          }
          if (row != v % n) {
            add(v - (v % n) + row);
          }
        }
      });
}

SimpleGraph star_graph(std::uint64_t n) {
  SimpleGraph::require_size(n);
  return around_hub(formatted("star({})", n), n + 1, false);
}

SimpleGraph wheel_graph(std::uint64_t n) { return around_hub(formatted("wheel({})", n), n, true); }

SimpleGraph bipartite_graph(std::uint64_t m, std::uint64_t n) {
  SimpleGraph::require_size(std::max(m, n));
  SimpleGraph graph = in_circle_from_zero(formatted("complete({},{})", m, n), m + n);
  for (std::uint64_t v = 0; v < m + n; ++v) {
    graph.vertices[v].x = v < m ? static_cast<double>(v) - (static_cast<double>(m) / 2)
                                : static_cast<double>(v - m) - (static_cast<double>(n) / 2);
    graph.vertices[v].y = v < m ? 0 : 1.5;
  }
  return joined_where(std::move(graph),
                      [m](std::uint64_t a, std::uint64_t b) { return a < m && b >= m; });
}

SimpleGraph hypercube_graph(std::uint64_t dimension) {
  if (dimension == 0) {
    throw InputError({Cause::two_meanings,
                      "hypercube(0) has one vertex in the books, and none in networkx; write "
                      "path(1) or path(0)"});
  }
  SimpleGraph graph = in_circle_from_zero(formatted("hypercube({})", dimension),
                                          bit(std::min<std::uint64_t>(dimension, 32)));
  return with_neighbours(std::move(graph), [dimension](std::uint64_t v, auto&& add) {
    for (std::uint64_t axis = 0; axis < dimension; ++axis) {
      add(v ^ bit(axis));
    }
  });
}

SimpleGraph complement_of(const SimpleGraph& graph) {
  SimpleGraph other = in_circle(formatted("complement({})", graph.name), graph.size());
  for (unsigned v = 0; v < graph.size(); ++v) {
    other.vertices[v].label = graph.vertices[v].label;
  }
  return joined_where(std::move(other), [&](std::uint64_t a, std::uint64_t b) {
    return !std::ranges::binary_search(graph.vertices[a].neighbours, b);
  });
}

SimpleGraph line_graph_of(const SimpleGraph& graph) {
  SimpleGraph line = in_circle(formatted("line_graph({})", graph.name), graph.edges);
  const std::vector<SimpleGraph::Edge> edges = edges_of(graph);
  const std::vector<std::uint64_t> numbers = graph.numbers();
  for (std::size_t i = 0; i < edges.size(); ++i) {
    line.vertices[i].label = formatted("{}-{}", numbers[edges[i].first], numbers[edges[i].second]);
  }
  return joined_where(std::move(line), [&](std::uint64_t a, std::uint64_t b) {
    const auto [from, to] = edges[a];
    return from == edges[b].first || to == edges[b].first || to == edges[b].second;
  });
}

SimpleGraph numbered_graph(std::string name, std::uint64_t count,
                           std::span<const SimpleGraph::Edge> edges) {
  SimpleGraph graph = in_circle_from_zero(std::move(name), count);
  std::vector<std::vector<std::uint16_t>> ends(count);
  for (const auto& [from, to] : edges) {
    ends[from].push_back(to);
    ends[to].push_back(from);
  }
  return with_neighbours(std::move(graph), [&](std::uint64_t vertex, auto&& add) {
    std::ranges::for_each(ends[vertex], add);
  });
}

Sketch SimpleGraph::sketch() const {
  Sketch sketch{.kind = Sketch::Kind::graph};
  for (unsigned v = 0; v < size() && sketch.edges.size() <= Sketch::most_marks; ++v) {
    sketch.spots.push_back({vertices[v].x, vertices[v].y, '.', excerpt(vertices[v].label)});
    for (const unsigned neighbour : vertices[v].neighbours) {
      if (neighbour < v) {
        sketch.edges.emplace_back(neighbour, v);
      }
    }
  }
  return sketch;
}

std::vector<SimpleGraph::Edge> edges_of(const SimpleGraph& graph) {
  std::vector<SimpleGraph::Edge> edges;
  for (std::uint16_t from = 0; std::cmp_less(from, graph.size()); ++from) {
    for (const std::uint16_t to : graph.vertices[from].neighbours) {
      if (from < to) {
        edges.emplace_back(from, to);
      }
    }
  }
  return edges;
}

std::vector<std::uint64_t> SimpleGraph::numbers() const {
  std::vector<std::uint64_t> all(size());
  for (unsigned v = 0; v < size(); ++v) {
    const std::string& label = vertices[v].label;
    if (!all_digits(label) ||
        std::from_chars(label.data(), label.data() + label.size(), all[v]).ec != std::errc{}) {
      std::iota(all.begin(), all.end(), 1);
      break;
    }
  }
  return all;
}

void SimpleGraph::require_size(std::uint64_t count) {
  if (count > most_vertices) {
    limits::refuse("the graph is too large", most_vertices, "vertices");
  }
}

}  // namespace cgtseq
