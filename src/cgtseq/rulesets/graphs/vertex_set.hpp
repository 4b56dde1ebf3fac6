#pragma once

#include <array>
#include <cstdint>

#include "cgtseq/runtime/bits.hpp"

namespace cgtseq {

/// A set of vertices, each of which is below 64 times the number of words.
template <std::size_t count>
struct VertexSet {
  std::array<std::uint64_t, count> words{};

  [[nodiscard]] bool has(std::uint64_t vertex) const {
    return (words[vertex / 64] & bit(vertex % 64)) != 0;
  }
  void insert(std::uint64_t vertex) { words[vertex / 64] |= bit(vertex % 64); }
  void erase(std::uint64_t vertex) { words[vertex / 64] &= ~bit(vertex % 64); }

  [[nodiscard]] int size() const {
    int total = 0;
    for (const std::uint64_t word : words) {
      total += word == 0 ? 0 : count_bits(word);
    }
    return total;
  }

  /// Visits the vertices in ascending order.
  template <class Visit>
  void for_each(Visit&& visit) const {
    for (std::size_t i = 0; i < count; ++i) {
      for_each_bit(words[i], 64 * i, visit);
    }
  }

  friend VertexSet operator|(VertexSet a, const VertexSet& b) {
    for (std::size_t i = 0; i < count; ++i) {
      a.words[i] |= b.words[i];
    }
    return a;
  }
};

}  // namespace cgtseq
