// Knows a connected graph by its shape, wherever it lies in a larger one.
//
// The vertices are numbered in an order that is found from the shape, and the fingerprint is that
// of the numbered graph. So graphs with equal fingerprints are isomorphic, which is all that a
// right answer needs. Where the shape leaves a tie, the order may depend on the old numbers.
// Isomorphic graphs may then differ, which costs only time.
#pragma once

#include <cstdint>
#include <vector>

#include "cgtseq/search/rules/public.hpp"

namespace cgtseq {

class Shape {
 public:
  void clear() {
    tints_.clear();
    ends_.assign(1, 0);
    neighbours_.clear();
  }
  /// The vertices are numbered from 0 as they are added. Give the neighbours of each before it.
  void add_neighbour(unsigned vertex) { neighbours_.push_back(static_cast<std::uint16_t>(vertex)); }
  /// A tint is 1 if only Left may play there, 2 if only Right may, and 3 if both may.
  void add_vertex(unsigned tint) {
    tints_.push_back(static_cast<std::uint8_t>(tint));
    ends_.push_back(static_cast<std::uint32_t>(neighbours_.size()));
  }

  /// The fingerprint of the graph, or that of its negative, which has the tints 1 and 2 exchanged.
  /// A graph and its negative give the same one.
  [[nodiscard]] Alike<Fingerprint> fingerprint();

 private:
  [[nodiscard]] Fingerprint fingerprint_as_tinted();
  void find_colours();
  [[nodiscard]] Fingerprint fingerprint_from(unsigned start);

  std::vector<std::uint8_t> tints_;
  std::vector<std::uint32_t> ends_;  // of each vertex's neighbours
  std::vector<std::uint16_t> neighbours_;

  std::vector<std::uint64_t> colours_;
  std::vector<std::uint64_t> next_colours_;
  std::vector<std::uint16_t> order_;
  std::vector<std::uint16_t> numbers_;
};

}  // namespace cgtseq
