// Knows a connected graph by its shape, wherever it lies in a larger one.
//
// The vertices are numbered in an order that is found from the shape, and the fingerprint is that
// of the numbered graph. So graphs with equal fingerprints are isomorphic, which is all that a
// right answer needs. Where the shape leaves a tie, the order may depend on the old numbers.
// Isomorphic graphs may then differ, which costs only time.
#pragma once

#include <cstdint>
#include <vector>

#include "cgtseq/runtime/bits.hpp"
#include "cgtseq/search/rules.hpp"

namespace cgtseq {

/// The fingerprint of a numbered graph. It is a sum over the vertices, of the number and tint of
/// each and the numbers of its earlier neighbours.
class NumberedGraph {
 public:
  /// Adds a neighbour of the next vertex. A later one is ignored.
  [[gnu::always_inline]] void add_neighbour(std::uint64_t other) {
    // The 48 numbers before this one are the bits of one word. Any other is a term of its own.
    const std::uint64_t distance = count_ - other - 1;
    near_ |= distance < 48 ? bit(distance) : 0;
    if (other + 48 < count_) [[unlikely]] {
      total_ = total_ + Fingerprint().with((count_ << 52) | other);
    }
  }
  /// A tint is 1 if only Left may play there, 2 if only Right may, and 3 if both may.
  [[gnu::always_inline]] void add_vertex(std::uint64_t tint) {
    total_ = total_ + Fingerprint().with((count_++ << 52) | (tint << 48) | std::exchange(near_, 0));
  }
  [[nodiscard]] Fingerprint fingerprint() const { return total_; }

 private:
  std::uint64_t count_ = 0;
  std::uint64_t near_ = 0;
  Fingerprint total_;
};

class Shape {
 public:
  void clear() {
    tints_.clear();
    ends_.assign(1, 0);
    neighbours_.clear();
  }
  /// These two are used as those of NumberedGraph are.
  void add_neighbour(unsigned vertex) { neighbours_.push_back(static_cast<std::uint16_t>(vertex)); }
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
