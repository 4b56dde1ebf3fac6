// Finds the nim-values of the heaps 0, 1, 2, ... of one game, in order.
//
// Most options of a heap leave only heaps that are well below it. So those options can be found for
// a block of heaps while other threads still work on the blocks just before it. When the block's
// turn comes, the few remaining options are added, one heap after another.
//
// The files of this folder use these words.
//
// A block is 256 consecutive heaps that are worked on together. A heap's lane is its position in
// its block.
//
// A move is far if it leaves only heaps whose values were known when the block was begun. Any other
// move is near. A split is a move that leaves two heaps.
//
// A mask sorts the nim-values into two sides, by the parity of their bits under the mask. It is
// chosen so that few heaps have values on one side. Those heaps and values are rare, and the others
// are common.
//
// A value's rank is its position among the values of its side. Its code is its side and its rank
// together, and is the form in which it is stored.
//
// An anchor is one move, made from every heap of a block, such as splitting off a heap of 1000. The
// sample is a range of consecutive small heaps that serve as anchors.
//
// A window is 16 consecutive codes. One vector pass over some anchors marks which codes of a window
// each lane has as options.
//
// A sweep is one pass over the splits of a single heap, which looks for up to 1024 codes at once.
//
// A stage is a range of heaps for which the mask stays the same.
#pragma once

#include <atomic>
#include <functional>

#include "cgtseq/rulesets/heaps/growing_array.hpp"
#include "cgtseq/rulesets/heaps/kernel.hpp"
#include "cgtseq/rulesets/heaps/rule.hpp"

namespace cgtseq {

/// A value that is larger than every earlier one.
struct NimRecord {
  std::uint64_t heap = 0;
  unsigned value = 0;
};

struct HeapBlock {
  std::size_t first = 0;
  std::size_t count = 0;
  /// The heaps below this had their values when the block was begun.
  std::size_t known = 0;

  /// A move that lowers a heap of the block by at least this much is far.
  [[nodiscard]] std::size_t far() const { return first + block_heaps - known; }
};

/// The work that one thread does on its blocks.
class BlockWork {
 public:
  BlockWork() = default;
  BlockWork(const BlockWork&) = delete;
  BlockWork& operator=(const BlockWork&) = delete;
  virtual ~BlockWork() = default;

  /// This runs at the same time as other threads.
  virtual void find_far_options(const HeapBlock& block) = 0;
  /// Called for each heap in turn, when all before it are known.
  [[nodiscard]] virtual unsigned nim_value(const HeapBlock& block, std::size_t lane) = 0;
};

class HeapSolver {
 public:
  /// This limit on the number of heaps makes every distance fit an Anchor.
  static constexpr std::uint64_t most_heaps = 4'000'000'000;

  HeapSolver() = default;
  HeapSolver(const HeapSolver&) = delete;
  HeapSolver& operator=(const HeapSolver&) = delete;
  virtual ~HeapSolver() = default;

  /// Goes on until it has this many heaps, or has done more than this work. Throws LimitError at a
  /// value above largest_nim_value.
  void extend(std::size_t count, std::uint64_t most_work, const std::function<void()>& after_block);

  [[nodiscard]] std::size_t size() const { return size_; }
  /// An estimate of the number of moves tried so far. It depends only on the rule and the number of
  /// heaps.
  [[nodiscard]] std::uint64_t work() const { return work_; }
  [[nodiscard]] unsigned value(std::size_t heap) const { return coding_.value_of(codes_[heap]); }
  /// Equal values have equal codes.
  [[nodiscard]] const NimCode* codes() const { return codes_.data(); }
  [[nodiscard]] const NimCoding& coding() const { return coding_; }
  [[nodiscard]] const std::vector<NimRecord>& records() const { return records_; }
  /// A power of 2 above the rank of any known value, and so of any nim-sum of them.
  [[nodiscard]] unsigned rank_bound() const { return rank_bound_.load(std::memory_order_relaxed); }

 protected:
  /// Prepares for the heaps from size() up to this one. The stages are the same in every run.
  virtual void begin_stage(std::size_t end) = 0;
  [[nodiscard]] virtual std::unique_ptr<BlockWork> make_block_work() const = 0;
  /// Takes note of the value of the next heap, and returns the work that it counts as.
  [[nodiscard]] virtual std::uint64_t count_value(std::size_t heap, unsigned value) = 0;

  void recode(const NimCoding& coding);

 private:
  class Thread;
  struct Round;

  void append(unsigned value);

  GrowingArray<NimCode> codes_;
  NimCoding coding_;
  std::size_t stage_end_ = 0;
  std::vector<std::unique_ptr<BlockWork>> block_work_;  // by thread, kept for their tables
  std::atomic<unsigned> rank_bound_ = 1;
  // These change with each heap, so they are kept out of the cache line of what all threads read.
  alignas(64) std::size_t size_ = 0;
  std::uint64_t work_ = 0;
  std::uint64_t last_work_ = 0;  // of one heap
  std::vector<NimRecord> records_;
};

[[nodiscard]] std::unique_ptr<HeapSolver> solver_for(
    const HeapRule& rule, const HeapKernel& kernel = heap_kernels().front());

}  // namespace cgtseq
