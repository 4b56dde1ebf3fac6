#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "cgtseq/base/scanner.hpp"
#include "cgtseq/hackenbush/graph.hpp"

namespace cgtseq {

struct Position {
  static constexpr std::size_t most_edges = 4'000'000;

  std::vector<Edge> edges;         // in the order written
  std::vector<std::string> names;  // by vertex; empty for those of a stalk
  Notes notes = {};
  /// Whether it has several lines, each of which could have been meant as a position of its own.
  bool may_be_list = false;

  /// As in "0 1 blue"; an edge of a stalk has only its colour.
  [[nodiscard]] std::string describe(EdgeIndex edge) const;
};

[[nodiscard]] std::string_view colour_name(Colour colour);

/// Edges `u v colour` and stalks `BRR+GG`, separated by ; or line ends, with # comments.
/// Throws InputError with the place of a fault.
[[nodiscard]] Position parse_position(std::string_view text);

}  // namespace cgtseq
