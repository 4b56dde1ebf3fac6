#include "cgtseq/rulesets/heaps/solver.hpp"

#include <algorithm>

#include "cgtseq/rulesets/heaps/split_solver.hpp"
#include "cgtseq/rulesets/heaps/subtraction_solver.hpp"
#include "cgtseq/runtime/limits.hpp"
#include "cgtseq/runtime/pipeline.hpp"
#include "formatted.hpp"

namespace cgtseq {

/// One run of the threads, within one stage.
struct HeapSolver::Round {
  std::size_t end;
  std::uint64_t most_work;
  const std::function<void()>& after_block;
  std::size_t taken;
  std::atomic<std::size_t> known;
  std::atomic<bool> is_spent = false;
};

class HeapSolver::Thread final : public Worker {
 public:
  Thread(HeapSolver& solver, Round& round, BlockWork& work)
      : solver_(solver), round_(round), work_(work) {}

  bool take() override {
    block_ = {round_.taken, std::min(block_heaps, round_.end - round_.taken), round_.known};
    round_.taken += block_.count;
    return block_.count != 0 && !round_.is_spent;
  }

  void work() override { work_.find_far_options(block_); }

  void deliver() override {
    for (std::size_t lane = 0; lane < block_.count && solver_.work_ <= round_.most_work; ++lane) {
      solver_.append(work_.nim_value(block_, lane));
    }
    round_.known = solver_.size_;
    round_.is_spent = solver_.work_ > round_.most_work;
    round_.after_block();
  }

 private:
  HeapSolver& solver_;
  Round& round_;
  BlockWork& work_;
  HeapBlock block_;
};

void HeapSolver::extend(std::size_t count, std::uint64_t most_work,
                        const std::function<void()>& after_block) {
  while (size_ < count && work_ <= most_work) {
    if (size_ == stage_end_) {
      const std::size_t end = size_ + std::clamp<std::size_t>(size_ / 4, 1024, bit(20));
      codes_.reserve(end);
      begin_stage(end);
      stage_end_ = end;
    }
    Round round{std::min(count, stage_end_), most_work, after_block, size_, size_};
    // If a heap takes less work than this, most of it is in the near options, and threads would
    // only slow it.
    constexpr std::uint64_t work_to_share = 1500;
    std::size_t threads = 0;
    run_pipeline(
        [&] {
          if (threads == block_work_.size()) {
            block_work_.push_back(make_block_work());
          }
          return std::make_unique<Thread>(*this, round, *block_work_[threads++]);
        },
        last_work_ >= work_to_share ? Threads::once_long : Threads::if_chosen);
  }
}

void HeapSolver::append(unsigned value) {
  if (value > largest_nim_value) {
    limits::refuse_as(formatted("the nim-value of heap {} is too large: the limit is {}", size_,
                                largest_nim_value),
                      std::to_string(largest_nim_value));
  }
  if (records_.empty() || value > records_.back().value) {
    records_.push_back({size_, value});
  }
  const NimCode code = codes_[size_] = coding_.code_of(value);
  if (rank_of(code) >= rank_bound()) {
    rank_bound_ = std::bit_ceil(rank_of(code) + 1);
  }
  last_work_ = count_value(size_, value);
  work_ += last_work_;
  ++size_;
}

void HeapSolver::recode(const NimCoding& coding) {
  if (coding == coding_) {
    return;
  }
  unsigned all_ranks = 0;
  for (NimCode& code : std::span(codes_.data(), size_)) {
    code = coding.code_of(coding_.value_of(code));
    all_ranks |= rank_of(code);
  }
  coding_ = coding;
  rank_bound_ = std::bit_ceil(all_ranks + 1);
}

std::unique_ptr<HeapSolver> solver_for(const HeapRule& rule, const HeapKernel& kernel) {
  if (rule.leaving_two.empty()) {
    return subtraction_solver(rule, kernel);
  }
  return std::make_unique<SplitSolver>(rule, kernel);
}

}  // namespace cgtseq
