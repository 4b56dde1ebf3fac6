#include "cgtseq/rulesets/hackenbush/blocks.hpp"
#include "cgtseq/runtime/request.hpp"

#include <algorithm>
#include <utility>

namespace cgtseq {

void BlockFinder::find(std::span<const Edge> edges, std::size_t vertex_count, EdgeIndex cut,
                       Blocks& blocks) {
  blocks.list.clear();
  blocks.edges.clear();
  visits_.assign(vertex_count, {});
  ends_.resize(2 * edges.size());
  for (auto i = static_cast<EdgeIndex>(edges.size()); i-- > 0;) {
    if (i != cut) {
      const std::uint32_t end = 2 * i;
      ends_[end] = {std::exchange(visits_[edges[i].from].next_end, end), edges[i].to};
      if (edges[i].from != edges[i].to) {
        ends_[end + 1] = {std::exchange(visits_[edges[i].to].next_end, end + 1), edges[i].from};
      }
    }
  }

  std::uint32_t clock = 1;
  visits_[ground].arrival = visits_[ground].earliest = clock;
  for (Vertex at = ground;;) {
    poll_cancelled();
    Visit& here = visits_[at];
    if (here.next_end == no_edge) {
      if (at == ground) {
        return;
      }
      at = here.parent;
      if (here.earliest >= visits_[at].arrival) {
        close_block(at, here.open_edges, blocks);
      }
      visits_[at].earliest = std::min(visits_[at].earliest, here.earliest);
      continue;
    }
    const auto [following, next] = ends_[here.next_end];
    const EdgeIndex edge = std::exchange(here.next_end, following) / 2;
    __builtin_prefetch(&ends_[following == no_edge ? 0 : following]);
    Visit& there = visits_[next];
    if (there.arrival == 0) {
      there.arrival = there.earliest = ++clock;
      there.entry = edge;
      there.parent = at;
      there.open_edges = static_cast<std::uint32_t>(open_.size());
      open_.push_back(edge);
      at = next;
    } else if (next == at) {
      open_.push_back(edge);
      close_block(at, open_.size() - 1, blocks);
    } else if (there.arrival < here.arrival && edge != here.entry) {
      open_.push_back(edge);
      here.earliest = std::min(here.earliest, there.arrival);
    }
  }
}

void BlockFinder::close_block(Vertex root, std::size_t open_edges, Blocks& blocks) {
  blocks.list.push_back({root, static_cast<std::uint32_t>(blocks.edges.size()),
                         static_cast<std::uint32_t>(open_.size() - open_edges)});
  for (std::size_t i = open_edges; i < open_.size(); ++i) {
    blocks.edges.push_back(open_[i]);
  }
  open_.resize(open_edges);
}

}  // namespace cgtseq
