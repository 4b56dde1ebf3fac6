// Blocks of a long job, worked on by several threads and delivered in order.
#pragma once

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

/// Runs the job on the threads that the request allows, once the job proves long. An exception is
/// rethrown once all earlier blocks are delivered, so the outcome is the same for any number of
/// threads. A job that does not gain by them gets threads only if their number was chosen.
void run_pipeline(const std::function<std::unique_ptr<Worker>()>& make_worker,
                  bool gains_by_threads = true);

}  // namespace cgtseq
