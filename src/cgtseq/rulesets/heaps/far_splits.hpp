// The far splits of a block of heaps: those whose smaller heap is at least HeapBlock::far(). The
// larger is then known, and so the smaller too.
//
// The splits with a rare heap, and those with a heap of the sample, are marked for the whole block.
// A value that they leave in doubt is looked for among the rest. Where values run into the
// hundreds, many are in doubt, and one sweep through the splits looks for them all.
#pragma once

#include "cgtseq/rulesets/heaps/option_sets.hpp"
#include "cgtseq/rulesets/heaps/split_solver.hpp"

namespace cgtseq {

class FarSplits {
 public:
  enum class Answer : std::uint8_t { no, yes, unknown };

  explicit FarSplits(const SplitSolver& solver) : solver_(solver), rule_(solver.rule()) {}

  void mark(const HeapBlock& block);
  /// What is marked is an option.
  [[nodiscard]] OptionSets& marks() { return marks_; }

  // The rest are for a code that is not marked.

  /// Whether that is enough to show that no far split has it.
  [[nodiscard]] bool is_ruled_out(std::size_t lane, NimCode code) const {
    return rank_of(code) < complete_[lane][side_of(code)];
  }
  /// Whether a far split has it. Gives up on a search that is long and seldom needed.
  [[nodiscard]] Answer ask_briefly(std::size_t lane, NimCode code);
  [[nodiscard]] bool has(std::size_t lane, NimCode code) {
    return ask(lane, code, SIZE_MAX) == Answer::yes;
  }

 private:
  void fit_sample();
  void mark_one_by_one(const OptionSets::Moves& sample);
  void sweep(std::size_t lane);
  /// Returns whether it has gone through all the splits.
  bool sweep(std::size_t lane, NimCode first, unsigned end);
  [[nodiscard]] Answer ask(std::size_t lane, NimCode code, std::size_t most);
  [[nodiscard]] bool is_beside_rare_heap(std::size_t lane, NimCode code) const;
  /// Those that take this many, with a smaller heap up to `most`, apart from what has been marked.
  [[nodiscard]] Splits splits_of(std::size_t lane, std::uint64_t taken, std::size_t most,
                                 bool is_sampled) const;

  const SplitSolver& solver_;
  const HeapRule& rule_;
  HeapBlock block_;
  OptionSets marks_;
  /// By lane and side: below this rank, every far option is marked.
  std::array<std::array<unsigned, 2>, block_heaps> complete_{};
  std::vector<OptionSets::Moves> rare_moves_;  // by the number taken; none if the list is not used
  std::size_t sample_size_ = 256;
  std::size_t unsampled_ = 0;  // the first far heap after the sample
  std::size_t brief_end_ = 0;  // the last smaller heap of a brief search
  // About how many cycles the sample has taken, and the searches that succeeded.
  double sampling_ = 0;
  std::size_t searching_ = 0;
};

}  // namespace cgtseq
