// Solves a game in which a move may split a heap in two. solver.hpp defines the words used here.
//
// A split into a and b has the value G(a) ^ G(b), and trying every split of heap n takes n/2 steps.
// The rare-value method does better. The nim-sum of two values on the same side is rare, and that
// of two on different sides is common.
//
// So a split has a common value only if one of its heaps is rare. If there are few rare heaps,
// their list gives all the common options. Most splits have rare values, so a short search usually
// finds a rare option. If it does not, it goes on through all the splits, and the heap may prove to
// be a new rare one.
//
// The mask only decides where to look. A value counts as an option when a move has been seen to
// give it. It is ruled out when every move that could give it has been tried.
#pragma once

#include "cgtseq/rulesets/heaps/solver.hpp"

namespace cgtseq {

class SplitSolver final : public HeapSolver {
 public:
  SplitSolver(HeapRule rule, const HeapKernel& kernel) : rule_(std::move(rule)), kernel_(kernel) {}

  [[nodiscard]] const HeapRule& rule() const { return rule_; }
  [[nodiscard]] const HeapKernel& kernel() const { return kernel_; }

  /// The side of the values that are rare for this heap. If the splitting moves all take an even
  /// number, or all an odd one, the classes may swap sides from each heap to the next, and the
  /// argument above still holds.
  [[nodiscard]] unsigned rare_side(std::size_t heap) const {
    return sides_alternate_ ? (heap + rule_.leaving_two.front()) % 2 : 0;
  }
  [[nodiscard]] bool lists_rare_heaps() const { return lists_rare_heaps_; }
  /// The rare heaps in order. The list has at least those that were known when the caller's block
  /// was begun.
  [[nodiscard]] std::span<const Anchor> rare_heaps() const {
    return {rare_heaps_.data(), rare_count_};
  }
  /// Consecutive heaps, whose splits give most options at once.
  [[nodiscard]] std::span<const Anchor> sample() const { return sample_; }
  /// Nearly all values have a rank below this.
  [[nodiscard]] unsigned usual_ranks() const { return usual_ranks_; }

 private:
  void begin_stage(std::size_t end) override;
  [[nodiscard]] std::unique_ptr<BlockWork> make_block_work() const override;
  std::uint64_t count_value(std::size_t heap, unsigned value) override;

  void choose_mask(std::size_t end);
  /// Adds the heap to the list if it is rare, and returns whether it was.
  bool list_if_rare(std::size_t heap);

  HeapRule rule_;
  const HeapKernel& kernel_;
  bool sides_alternate_ = false;
  bool lists_rare_heaps_ = false;
  GrowingArray<Anchor> rare_heaps_;
  std::atomic<std::size_t> rare_count_ = 0;
  std::vector<Anchor> sample_;
  unsigned usual_ranks_ = 0;
  /// Entry 2v + p counts the heaps of value v whose parity is p, apart from heap 0.
  std::vector<std::int64_t> census_;
};

}  // namespace cgtseq
