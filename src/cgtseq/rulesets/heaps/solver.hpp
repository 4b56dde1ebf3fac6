// The nim-values of heaps 0, 1, 2, ... of one game, found in order.
//
// Most options of a heap are far: they leave only heaps that are well below it. So the far options
// of a block of heaps can be found while other threads still work on the blocks just before it.
// When its turn comes, the few near options are added, one heap after another.
#pragma once

#include <atomic>
#include <functional>

#include "cgtseq/rulesets/heaps/growing_array.hpp"
#include "cgtseq/rulesets/heaps/kernel.hpp"
#include "cgtseq/rulesets/heaps/rule.hpp"

namespace cgtseq {

/// A value above all before it.
struct NimRecord {
  std::uint64_t heap = 0;
  unsigned value = 0;
};

struct HeapBlock {
  std::size_t first = 0;
  std::size_t count = 0;
  /// The heaps below this had their values when the block was begun.
  std::size_t known = 0;

  /// A move that makes a heap of the block smaller by this much, or more, leaves a known heap.
  [[nodiscard]] std::size_t far() const { return first + block_heaps - known; }
};

/// What one thread does with its blocks.
class BlockWork {
 public:
  BlockWork() = default;
  BlockWork(const BlockWork&) = delete;
  BlockWork& operator=(const BlockWork&) = delete;
  virtual ~BlockWork() = default;

  /// Runs beside other threads.
  virtual void find_far_options(const HeapBlock& block) = 0;
  /// Called for each heap in turn, when all before it are known.
  [[nodiscard]] virtual unsigned nim_value(const HeapBlock& block, std::size_t lane) = 0;
};

class HeapSolver {
 public:
  /// No more are ever found, so that a distance fits an Anchor.
  static constexpr std::uint64_t most_heaps = 4'000'000'000;

  HeapSolver() = default;
  HeapSolver(const HeapSolver&) = delete;
  HeapSolver& operator=(const HeapSolver&) = delete;
  virtual ~HeapSolver() = default;

  /// Goes on until it has this many heaps, or has done more than this work. Throws LimitError at a
  /// value above largest_nim_value.
  void extend(std::size_t count, std::uint64_t most_work, const std::function<void()>& after_block);

  [[nodiscard]] std::size_t size() const { return size_; }
  /// In moves tried, by an estimate that depends only on the rule and the size.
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
