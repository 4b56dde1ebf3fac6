#include "cgtseq/rulesets/graphs/shape.hpp"

#include <algorithm>
#include <cassert>
#include <span>
#include <tuple>

#include "cgtseq/runtime/bits.hpp"

namespace cgtseq {
namespace {

bool precedes(Fingerprint a, Fingerprint b) {
  return std::tie(a.low, a.high) < std::tie(b.low, b.high);
}

}  // namespace

Alike<Fingerprint> Shape::fingerprint() {
  const auto lefts = std::ranges::count(tints_, 1);
  const auto rights = std::ranges::count(tints_, 2);
  const Fingerprint own = lefts >= rights ? fingerprint_as_tinted() : Fingerprint();
  if (lefts > rights || rights == 0) {
    return {own};
  }
  for (std::uint8_t& tint : tints_) {
    tint = tint == 3 ? 3 : 3 - tint;
  }
  const Fingerprint other = fingerprint_as_tinted();
  return lefts < rights || precedes(other, own) ? Alike{other, true} : Alike{own};
}

// The order starts at a vertex of the least colour. A long graph often has ends that look alike, so
// if only a few vertices have that colour, each is tried.
Fingerprint Shape::fingerprint_as_tinted() {
  constexpr std::ptrdiff_t most_starts = 4;
  find_colours();
  auto start = std::ranges::min_element(colours_);
  const std::uint64_t colour = *start;
  const bool tries_all = std::count(start, colours_.end(), colour) <= most_starts;
  Fingerprint least{UINT64_MAX, UINT64_MAX};
  do {
    least = std::min(least, fingerprint_from(static_cast<unsigned>(start - colours_.begin())),
                     precedes);
    start = std::find(start + 1, colours_.end(), colour);
  } while (tries_all && start != colours_.end());
  return least;
}

// A vertex's colour is a hash of what lies within a few steps of it. Its top bits are the degree,
// so the least colour is usually at an end of the graph.
void Shape::find_colours() {
  constexpr unsigned rounds = 3;
  const std::size_t count = tints_.size();
  colours_.resize(count);
  next_colours_.resize(count);
  for (std::size_t v = 0; v < count; ++v) {
    colours_[v] = mix(tints_[v], std::uint64_t{ends_[v + 1] - ends_[v]} << 2);
  }
  for (unsigned round = 0; round < rounds; ++round) {
    for (std::size_t v = 0; v < count; ++v) {
      std::uint64_t around = 0;
      for (std::uint32_t i = ends_[v]; i < ends_[v + 1]; ++i) {
        around += colours_[neighbours_[i]];
      }
      next_colours_[v] =
          (std::uint64_t{ends_[v + 1] - ends_[v]} << 52) | (mix(3 * colours_[v], around) >> 12);
    }
    colours_.swap(next_colours_);
  }
}

// Numbers the vertices breadth first, and the new neighbours of each by their colours.
Fingerprint Shape::fingerprint_from(unsigned start) {
  constexpr std::uint16_t unseen = UINT16_MAX;
  const std::size_t count = tints_.size();
  numbers_.assign(count, unseen);
  order_.resize(count);
  order_[0] = static_cast<std::uint16_t>(start);
  numbers_[start] = 0;
  NumberedGraph graph;
  std::size_t numbered = 1;
  for (std::size_t number = 0; number < count; ++number) {
    assert(number < numbered);
    const unsigned v = order_[number];
    const std::size_t first_new = numbered;
    for (std::uint32_t i = ends_[v]; i < ends_[v + 1]; ++i) {
      const std::uint16_t other = neighbours_[i];
      if (const std::size_t known = numbers_[other]; known == unseen) {
        std::size_t at = numbered++;
        for (; at > first_new && colours_[order_[at - 1]] > colours_[other]; --at) {
          order_[at] = order_[at - 1];
        }
        order_[at] = other;
      } else {
        graph.add_neighbour(known);
      }
    }
    for (std::size_t at = first_new; at < numbered; ++at) {
      numbers_[order_[at]] = static_cast<std::uint16_t>(at);
    }
    graph.add_vertex(tints_[v]);
  }
  return graph.fingerprint();
}

}  // namespace cgtseq
