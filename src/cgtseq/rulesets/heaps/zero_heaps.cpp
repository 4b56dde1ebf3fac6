#include "cgtseq/rulesets/heaps/zero_heaps.hpp"

#include <algorithm>
#include <span>

#include "cgtseq/runtime/budget.hpp"
#include "formatted.hpp"

namespace cgtseq {

std::uint64_t ZeroHeaps::at(std::uint64_t rank) {
  constexpr std::uint64_t strokes_per_step = 16;
  while (rank >= zeros_.size()) {
    const auto preface = [this] {
      return formatted("only {} heaps below {} have the value 0, and there ", zeros_.size(),
                       sieved_);
    };
    if (strokes_ / strokes_per_step > Budget::most_steps()) {
      Budget::refuse_steps(preface());
    }
    // The list of zeros may double, and the list of moves is copied several times for each segment.
    const std::uint64_t bytes = (2 * zeros_.capacity() * sizeof(Zero)) +
                                (5 * rule_.leaving_one.capacity() * sizeof(std::uint64_t));
    if (bytes > memory_.held() + Budget::bytes_left()) {
      Budget::refuse_memory(preface());
    }
    memory_.grow_to(bytes);
    check_cancelled();
    sieve_segment();
    if (sieved_ > 1'000'000) {
      report_progress(Progress::Unit::heaps, sieved_, 0);
    }
  }
  return zeros_[rank].heap;
}

void ZeroHeaps::sieve_segment() {
  const std::uint64_t end = sieved_ + std::clamp<std::uint64_t>(sieved_ / 4, 1024, 1 << 18);
  rule_ = rule_.up_to(end);
  std::vector<std::uint8_t> is_struck(end - sieved_);
  const auto strike = [&, first = sieved_, flags = is_struck.data(),
                       moves = std::span(rule_.leaving_one)](Zero& zero) {
    const auto [heap, struck] = zero;
    std::size_t move = struck;
    for (; move < moves.size() && heap + moves[move] < end; ++move) {
      flags[heap + moves[move] - first] = 1;
    }
    strokes_ += 1 + move - struck;
    zero.moves_struck = move;
  };
  std::ranges::for_each(zeros_, strike);
  for (std::uint64_t heap = sieved_; heap < end; ++heap) {
    if (is_struck[heap - sieved_] == 0) {
      strike(zeros_.emplace_back(Zero{heap}));
    }
  }
  sieved_ = end;
}

}  // namespace cgtseq
