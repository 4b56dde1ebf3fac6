// Blocks of a long job, worked on by several threads and delivered in order.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>

namespace cgtseq {

/// One thread's share of a pipeline. It holds one block at a time.
class Worker {
 public:
  Worker() = default;
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;
  virtual ~Worker() = default;

  /// Claims the next block, or returns false at the end. Called by one thread at a time.
  virtual bool take() = 0;
  /// Does the work of the block, at the same time as other workers.
  virtual void work() = 0;
  /// Hands over the result. One thread at a time calls this, in the order in which the blocks were
  /// taken.
  virtual void deliver() = 0;
  /// This is asked after each delivery. If it returns true, the work on later blocks is cancelled.
  [[nodiscard]] virtual bool has_ended_job() const { return false; }
};

/// When a job gets more threads than the caller's.
enum class Threads : std::uint8_t { once_long, if_chosen, never };

/// Runs the job on the threads that the request allows. An exception is rethrown once all earlier
/// blocks are delivered, so the outcome is the same for any number of threads.
void run_pipeline(const std::function<std::unique_ptr<Worker>()>& make_worker,
                  Threads threads = Threads::once_long);

}  // namespace cgtseq
