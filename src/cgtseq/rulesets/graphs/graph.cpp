#include "cgtseq/rulesets/graphs/graph.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>
#include <span>

#include "cgtseq/runtime/limits.hpp"
#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

// Makes a graph with no edges, whose vertices are numbered from 1 and lie row after row.
SimpleGraph in_rows(std::string name, std::uint64_t rows, std::uint64_t columns) {
  constexpr std::uint64_t most = SimpleGraph::most_vertices;
  if (rows > most || columns > most || rows * columns > most) {
    limits::refuse("the graph is too large", most, "vertices");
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

SimpleGraph listed_graph(const std::vector<std::pair<std::uint64_t, std::uint64_t>>& pairs) {
  std::map<std::uint64_t, unsigned> indices;
  std::vector<std::string> items;
  for (const auto& [a, b] : pairs) {
    indices[a] = indices[b] = 0;
    items.push_back(a == b ? std::to_string(a) : formatted("{}-{}", a, b));
  }
  SimpleGraph graph = in_circle(formatted("graph({})", joined(items, ",")), indices.size());
  for (unsigned count = 0; auto& [number, index] : indices) {
    index = count++;
    graph.vertices[index].label = std::to_string(number);
  }
  std::vector<std::vector<unsigned>> ends(graph.size());
  for (const auto& [a, b] : pairs) {
    if (a != b) {
      ends[indices[a]].push_back(indices[b]);
      ends[indices[b]].push_back(indices[a]);
    }
  }
  return with_neighbours(std::move(graph), [&](std::uint64_t vertex, auto&& add) {
    std::ranges::for_each(ends[vertex], add);
  });
}

// Each character holds six bits. The first is the number of vertices, or else is ~ and that number
// is in the next three. The rest are the upper triangle of the adjacency matrix, column by column.
SimpleGraph graph6_graph(std::string_view code) {
  const auto six_bits = [code](std::size_t i) { return static_cast<unsigned>(code[i] - '?'); };
  const std::size_t header = code.starts_with('~') ? 4 : 1;
  if (code.size() < header) {
    throw InputError("the graph6 code is too short to give the number of vertices");
  }
  const std::uint64_t n =
      header == 1 ? six_bits(0) : (six_bits(1) << 12) | (six_bits(2) << 6) | six_bits(3);
  SimpleGraph graph = in_circle(formatted("graph6({})", code), n);
  const std::uint64_t pairs = n * (n - 1) / 2;
  if (const std::uint64_t length = header + ((pairs + 5) / 6); code.size() != length) {
    throw InputError(formatted("a graph6 code for {} {} has {}, but this has {}", n,
                               n == 1 ? "vertex" : "vertices", counted(length, "character"),
                               code.size()));
  }
  if (pairs % 6 != 0 && six_bits(code.size() - 1) % (64U >> (pairs % 6)) != 0) {
    throw InputError("the last character of the graph6 code has bits that stand for no edge");
  }
  for (unsigned i = 0; i < n; ++i) {
    graph.vertices[i].label = std::to_string(i);
  }
  return joined_where(std::move(graph), [&](std::uint64_t a, std::uint64_t b) {
    const std::uint64_t place = (b * (b - 1) / 2) + a;
    return (six_bits(header + (place / 6)) & (32U >> (place % 6))) != 0;
  });
}

}  // namespace cgtseq
