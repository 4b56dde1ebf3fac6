// Seeded Hackenbush positions that no theory settles at once.
#pragma once

#include <algorithm>
#include <numeric>
#include <set>
#include <string>
#include <vector>

#include "support/random.hpp"

namespace cgtseq::test {

/// A ring through the ground with 0.6 vertices for each edge, and random chords.
inline std::string ring_position(Random& random, std::string_view colours, std::size_t edges) {
  const std::size_t vertices = std::max<std::size_t>(edges * 3 / 5, 2);
  std::string text;
  for (std::size_t i = 0; i < edges; ++i) {
    const std::size_t from = i < vertices ? i : random.below(vertices);
    const std::size_t to = (from + 1 + (i < vertices ? 0 : random.below(vertices - 1))) % vertices;
    text += std::to_string(from) + ' ' + std::to_string(to) + ' ' + random.pick(colours) + ';';
  }
  return text;
}

/// Grown from the ground, an edge at a time, on a grid five wide.
inline std::string grid_position(Random& random, std::string_view colours, std::size_t edges) {
  constexpr std::size_t width = 5;
  const auto name = [](std::size_t cell) {
    return cell < width ? "0" : std::to_string(cell % width) + ',' + std::to_string(cell / width);
  };
  std::vector<std::size_t> reached(width);
  std::iota(reached.begin(), reached.end(), 0);
  std::set<std::pair<std::size_t, std::size_t>> drawn;
  std::string text;
  while (drawn.size() < edges) {
    const std::size_t from = random.pick(reached);
    const std::size_t to = random.pick(std::vector{from + width, from - width, from + 1, from - 1});
    const bool is_level = to == from + 1 || to == from - 1;
    const bool exists = from < width ? to == from + width : !is_level || to / width == from / width;
    if (exists && drawn.insert(std::minmax(from, to)).second) {
      text += name(from) + ' ' + name(to) + ' ' + random.pick(colours) + ';';
      if (std::ranges::count(reached, to) == 0) {
        reached.push_back(to);
      }
    }
  }
  return text;
}

/// Rings and grids by turns.
inline std::string family_position(Random& random, std::string_view colours, std::size_t edges,
                                   int index) {
  return (index % 2 == 0 ? ring_position : grid_position)(random, colours, edges);
}

}  // namespace cgtseq::test
