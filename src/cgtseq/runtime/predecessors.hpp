#pragma once

#include <numeric>
#include <span>

#include "cgtseq/runtime/leased_list.hpp"

namespace cgtseq {

/// The edges of a directed graph, by their ends.
class Predecessors {
 public:
  /// The edges from vertex v end at ends[firsts[v]] and on, up to the first edge of v + 1.
  Predecessors(std::size_t vertices, const LeasedList<std::uint64_t>& firsts,
               const LeasedList<std::uint32_t>& ends) {
    firsts_.resize(vertices + 2);
    starts_.resize(ends.size());
    for (const std::uint32_t end : ends) {
      ++firsts_[end + 2];
    }
    std::partial_sum(firsts_.begin(), firsts_.end(), firsts_.begin());
    for (std::uint32_t vertex = 0; vertex + 1 < firsts.size(); ++vertex) {
      poll_cancelled();
      for (std::uint64_t edge = firsts[vertex]; edge < firsts[vertex + 1]; ++edge) {
        starts_[firsts_[ends[edge] + 1]++] = vertex;
      }
    }
  }

  /// The starts of the edges that end here, in ascending order.
  [[nodiscard]] std::span<const std::uint32_t> of(std::uint32_t vertex) const {
    return {starts_.data() + firsts_[vertex], starts_.data() + firsts_[vertex + 1]};
  }

 private:
  LeasedList<std::uint64_t> firsts_;
  LeasedList<std::uint32_t> starts_;
};

}  // namespace cgtseq
