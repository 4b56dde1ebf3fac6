// What the picture of a position shows.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#pragma GCC visibility push(default)
namespace cgtseq {

/// Squares, vertices or counters. Neighbouring ones are one unit apart, and y points down.
struct Sketch {
  enum class Kind : std::uint8_t { squares, graph, counters };

  struct Spot {
    double x = 0;
    double y = 0;
    /// One of the letters that boards are written with. In Chomp, ! is the poisoned square. In
    /// Node-Kayles, * is a vertex that was taken, and # one that went with it.
    char letter = '.';
    /// The name of a vertex.
    std::string label = {};
  };

  /// A sketch with more spots and edges than this is not drawn, and so need not be finished.
  static constexpr std::size_t most_marks = 20'000;
  /// A larger heap has no sketch.
  static constexpr std::size_t most_counters = 200;

  /// One row of counters for each heap.
  [[nodiscard]] static Sketch of_heaps(std::vector<std::size_t> sizes);

  Kind kind = Kind::squares;
  /// Squares and counters are listed row after row.
  std::vector<Spot> spots = {};
  std::vector<std::pair<std::size_t, std::size_t>> edges = {};
  std::vector<std::size_t> heaps = {};

  /// If the position is written as its squares, these are the letters that a square may have.
  std::string letters = {};
  /// The most rows and squares that such a position may have.
  std::size_t most_rows = 1;
  std::size_t most_squares = 0;
};

}  // namespace cgtseq
#pragma GCC visibility pop
