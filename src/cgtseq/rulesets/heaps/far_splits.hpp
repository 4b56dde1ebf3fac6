// Finds which values the far splits of a block of heaps have. solver.hpp defines the words used
// here.
//
// A heap's value is the least value that none of its options has. So it is enough to ask, for one
// value after another, whether some split has it. Trying every split for every question would be
// slow, and three steps avoid that.
//
// First, some splits are marked for all the heaps of the block together: those that leave a rare
// heap, and those that leave a heap of the sample. The former give every common value that any far
// split has. The latter give most of the rare values.
//
// Second, if the values run into the hundreds, many are still unmarked. One sweep through the
// splits then looks for all of them at once.
//
// Third, any value that is still in doubt is searched for by itself. The search ends at the first
// split that has it.
//
// The answers are exact. A value is marked only when a split has been seen to have it, and is ruled
// out only when every split that could have it has been tried.
#pragma once

#include "cgtseq/rulesets/heaps/option_sets.hpp"
#include "cgtseq/rulesets/heaps/split_solver.hpp"

namespace cgtseq {

class FarSplits {
 public:
  enum class Answer : std::uint8_t { no, yes, unknown };

  explicit FarSplits(const SplitSolver& solver) : solver_(solver), rule_(solver.rule()) {}

  void mark(const HeapBlock& block);
  /// The values that are known to be options of each heap.
  [[nodiscard]] OptionSets& marks() { return marks_; }

  // The following questions may be asked only about a code that is not marked.

  /// Whether the lack of a mark already proves that no far split has this code.
  [[nodiscard]] bool is_ruled_out(std::size_t lane, NimCode code) const {
    return rank_of(code) < complete_[lane][side_of(code)];
  }
  /// Whether a far split has this code. The answer is `unknown` if a short search does not settle
  /// it.
  [[nodiscard]] Answer ask_briefly(std::size_t lane, NimCode code);
  [[nodiscard]] bool has(std::size_t lane, NimCode code) {
    return ask(lane, code, SIZE_MAX) == Answer::yes;
  }

 private:
  void fit_sample();
  void mark_one_by_one(const OptionSets::Moves& sample);
  /// For each lane, the rank at which a sweep stops.
  using Ends = std::array<unsigned, block_heaps>;
  void sweep();
  void sweep(bool is_rare, unsigned first_rank, const Ends& ends);
  [[nodiscard]] Answer ask(std::size_t lane, NimCode code, std::size_t most);
  [[nodiscard]] bool is_beside_rare_heap(std::size_t lane, NimCode code) const;
  /// The far splits of this total whose smaller heap is at most `most`. If the sample has been
  /// marked for this total, it is left out.
  [[nodiscard]] Splits splits_of(std::size_t total, std::size_t most, bool is_sampled) const;

  const SplitSolver& solver_;
  const HeapRule& rule_;
  HeapBlock block_;
  OptionSets marks_;
  /// For each lane and side, every far option with a rank below this number is marked.
  std::array<std::array<unsigned, 2>, block_heaps> complete_{};
  std::vector<OptionSets::Moves> rare_moves_;  // by the number taken; none if the list is not used
  std::size_t sample_size_ = 256;
  std::size_t unsampled_ = 0;  // the first far heap after the sample
  std::size_t brief_end_ = 0;  // the last smaller heap of a brief search
  // Estimates of the cycles spent on the sample, and on the searches that found a split.
  double sampling_ = 0;
  std::size_t searching_ = 0;
};

}  // namespace cgtseq
