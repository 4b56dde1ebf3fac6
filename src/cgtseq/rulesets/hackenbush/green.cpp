// Cutting an edge turns into bridges exactly the edges that lie on the same cycles as it does.
// Those edges form a ring, with a fused bead between each two, so a cut leaves two stalks of beads.
#include "cgtseq/rulesets/hackenbush/green.hpp"

#include <algorithm>
#include <cassert>
#include <numeric>
#include <stdexcept>
#include <tuple>

namespace cgtseq {
namespace {

struct Nimbers {
  static constexpr std::uint64_t nothing = 0;
  static std::uint64_t add(std::uint64_t a, std::uint64_t b) { return a ^ b; }
  static std::uint64_t raise(Colour /*green*/, std::uint64_t above) { return above + 1; }
  static std::uint64_t value_of(const GreenCore& core) { return fused_value(core); }
};

/// An edge of a ring. Sorting groups the rings, and puts each in order, away from the root.
struct Link {
  std::uint64_t cycles = 0;  // a fingerprint of the cycles that it lies on
  std::uint32_t arrival = 0;
  EdgeIndex edge = no_edge;
  std::uint64_t beyond = 0;  // the fused value of this edge and the search tree above it

  friend auto operator<=>(const Link&, const Link&) = default;
};

constexpr std::uint32_t closes_cycle = ~std::uint32_t{0};

std::vector<Link> sorted_links(const GreenCore& core) {
  BlockFinder search;
  Blocks blocks;
  search.find(core.edges, core.hanging.size(), no_edge, blocks);
  std::vector<Link> links;
  std::vector<std::uint64_t> cycles(core.hanging.size());
  std::vector<std::uint64_t> beyond = core.hanging;
  for (EdgeIndex i = 0; i < core.edges.size(); ++i) {
    const Edge& edge = core.edges[i];
    const Vertex upper = search.arrival(edge.from) > search.arrival(edge.to) ? edge.from : edge.to;
    beyond[upper] ^= 1;
    if (search.entry(upper) != i) {
      links.push_back({mix(mix(0, i), i), closes_cycle, i, 1});
      cycles[edge.from] ^= links.back().cycles;
      cycles[edge.to] ^= links.back().cycles;
    }
  }
  std::vector<Vertex> latest_first(core.hanging.size() - 1);
  for (Vertex vertex = 1; vertex < core.hanging.size(); ++vertex) {
    latest_first[core.hanging.size() - search.arrival(vertex)] = vertex;
  }
  for (const Vertex vertex : latest_first) {
    const Vertex below = core.edges[search.entry(vertex)].other_end(vertex);
    links.push_back({cycles[vertex], search.arrival(vertex), search.entry(vertex), beyond[vertex]});
    cycles[below] ^= cycles[vertex];
    beyond[below] ^= beyond[vertex];
  }
  std::ranges::sort(links);
  return links;
}

// Passes to `confirm` each edge of the ring whose cut leaves *target, until it accepts one.
template <class Confirm>
EdgeIndex cut_in_ring(std::span<const Link> ring, std::uint64_t whole, std::uint64_t target,
                      Meter& meter, Confirm&& confirm) {
  std::vector<std::uint64_t> beads(ring.size() - 1);  // bead i follows link i
  std::uint64_t root_bead = whole ^ (ring.size() % 2);
  for (std::size_t i = 0; i < beads.size(); ++i) {
    beads[i] = ring[i].beyond ^ ring[i + 1].beyond ^ 1;
    root_bead ^= beads[i];
  }
  const auto on_edge = [](std::uint64_t above, std::uint64_t bead) { return (above ^ bead) + 1; };
  for (std::size_t cut = 0; cut < ring.size(); ++cut) {
    meter.spend(1 + (ring.size() / 8));
    const auto gap = beads.begin() + static_cast<std::ptrdiff_t>(cut);
    const std::uint64_t one_stalk =
        std::accumulate(std::reverse_iterator(gap), beads.rend(), std::uint64_t{0}, on_edge);
    const std::uint64_t other_stalk = std::accumulate(gap, beads.end(), std::uint64_t{0}, on_edge);
    if ((root_bead ^ one_stalk ^ other_stalk) == target && confirm(ring[cut].edge)) {
      return ring[cut].edge;
    }
  }
  return no_edge;
}

}  // namespace

std::uint64_t fused_value(const GreenCore& core) {
  return std::accumulate(core.hanging.begin(), core.hanging.end(), core.edges.size() % 2,
                         Nimbers::add);
}

CoreMove<std::uint64_t> green_move(const GreenCore& core, std::uint64_t target, Meter& meter) {
  const std::uint64_t whole = fused_value(core);
  assert(target < whole);
  for (Vertex vertex = 1; vertex < core.hanging.size(); ++vertex) {
    if (const std::uint64_t needed = core.hanging[vertex] ^ whole ^ target;
        needed < core.hanging[vertex]) {
      return {no_edge, vertex, needed};
    }
  }
  // Fingerprints could collide, so a cut counts only once it has been played out.
  Nimbers nimbers;
  Collapser<Nimbers, std::uint64_t> collapser(nimbers, meter);
  const auto confirm = [&](EdgeIndex edge) { return collapser.after_cut(core, edge) == target; };
  const std::vector<Link> links = sorted_links(core);
  for (auto first = links.begin(); first != links.end();) {
    const auto last = std::find_if(first, links.end(),
                                   [&](const Link& link) { return link.cycles != first->cycles; });
    if (const EdgeIndex edge = cut_in_ring({first, last}, whole, target, meter, confirm);
        edge != no_edge) {
      return {edge};
    }
    first = last;
  }
  throw std::logic_error("a green core lacks a move to a smaller nimber");
}

}  // namespace cgtseq
