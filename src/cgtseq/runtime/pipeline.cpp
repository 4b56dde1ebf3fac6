#include "cgtseq/runtime/pipeline.hpp"
#include "cgtseq/runtime/budget.hpp"
#include "cgtseq/runtime/request.hpp"
#include "cgtseq/runtime/threads.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <exception>
#include <limits>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>

namespace cgtseq {
namespace {

// Unless threads are asked for, a job shorter than this is spared the cost of starting them.
constexpr std::chrono::milliseconds time_alone(2);

// A block takes about as long as waking a sleeping thread, so a short wait is spent awake.
template <class Ready>
bool spin_until(Ready&& ready) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::microseconds(300);
  while (!ready()) {
    if (std::chrono::steady_clock::now() > deadline) {
      return false;
    }
    std::this_thread::yield();
  }
  return true;
}

class Pipeline {
 public:
  /// Carries one block through. Returns false when there is none left.
  bool step(Worker& worker) {
    std::uint64_t ticket = 0;
    std::exception_ptr error;
    {
      const std::unique_lock lock = lock_taking();
      if (ended_) {
        return false;
      }
      bool taken = false;
      error = attempt([&] {
        check_cancelled();
        taken = worker.take();
      });
      if (!taken) {
        ended_ = true;
      }
      if (!taken && !error) {
        return false;
      }
      ticket = next_ticket_++;
    }
    if (!error) {
      const SharedJob* const outer = std::exchange(current_job, &job_);
      error = attempt([&] { worker.work(); });
      current_job = outer;
    }
    await_turn(ticket);
    const bool is_unneeded = error && job_.is_over;
    if (!failure_ && !is_unneeded) {
      failure_ = error ? error : attempt([&] { worker.deliver(); });
    }
    if (failure_ || worker.has_ended_job()) {
      ended_ = true;
      job_.is_over = true;
    }
    pass_turn();
    return true;
  }

  /// Waits for the other threads. Call it once there is no block left to take.
  void await_all() {
    std::unique_lock lock = lock_taking();
    const std::uint64_t ticket = next_ticket_;
    lock.unlock();
    await_turn(ticket);
  }

  void rethrow_failure() const {
    if (failure_ || cancellation_) {
      std::rethrow_exception(failure_ ? failure_ : cancellation_);
    }
  }

 private:
  template <class Action>
  static std::exception_ptr attempt(Action&& action) {
    try {
      action();
      return nullptr;
    } catch (...) {
      return std::current_exception();
    }
  }

  // Only the thread that made the request may ask whether it is interrupted. So a thread that
  // waits goes on asking, and those at work find the answer in the request.
  template <class Sleep>
  void sleep_and_ask(Sleep&& is_over_within) {
    while (!is_over_within(std::chrono::milliseconds(10))) {
      if (const std::exception_ptr error = attempt(check_cancelled)) {
        const std::lock_guard lock(turning_);
        cancellation_ = cancellation_ ? cancellation_ : error;
        ended_ = true;
      }
    }
  }

  std::unique_lock<std::timed_mutex> lock_taking() {
    std::unique_lock lock(taking_, std::defer_lock);
    if (!spin_until([&] { return lock.try_lock(); })) {
      sleep_and_ask([&](auto time) { return lock.try_lock_for(time); });
    }
    return lock;
  }

  void await_turn(std::uint64_t ticket) {
    const auto my_turn = [&] { return turn_ == ticket; };
    if (!spin_until(my_turn)) {
      sleep_and_ask([&](auto time) {
        std::unique_lock lock(turning_);
        return turned_.wait_for(lock, time, my_turn);
      });
    }
  }

  void pass_turn() {
    {
      const std::lock_guard lock(turning_);
      ++turn_;
    }
    turned_.notify_all();
  }

  SharedJob job_{.outer = current_job};
  std::timed_mutex taking_;
  std::uint64_t next_ticket_ = 0;
  std::atomic<bool> ended_ = false;
  std::mutex turning_;
  std::condition_variable turned_;
  std::atomic<std::uint64_t> turn_ = 0;
  std::exception_ptr failure_;       // touched only by the thread whose turn it is
  std::exception_ptr cancellation_;  // met by a thread that waited
};

}  // namespace

void run_pipeline(const std::function<std::unique_ptr<Worker>()>& make_worker, Threads threads) {
  const RangeOfWork range;
  Pipeline pipeline;
  const auto drain = for_this_request<std::unique_ptr<Worker>>([&pipeline](const auto& worker) {
    while (pipeline.step(*worker)) {
    }
  });
  const std::unique_ptr<Worker> first = make_worker();
  const auto deadline = std::chrono::steady_clock::now() + time_alone;
  bool more = pipeline.step(*first);
  const auto stays_alone = [&] {
    return threads == Threads::never ||
           (!threads_are_chosen() &&
            (threads == Threads::if_chosen || std::chrono::steady_clock::now() < deadline));
  };
  while (more && stays_alone()) {
    more = pipeline.step(*first);
  }
  if (more) {
    const unsigned count = allowed_threads();
    std::vector<std::jthread> helpers;
    for (unsigned i = 1; i < count; ++i) {
      try {
        helpers.emplace_back(drain, make_worker());
      } catch (const std::system_error&) {
        break;  // The system allows no more threads; those running finish the job.
      }
    }
    drain(first);
    pipeline.await_all();
  }
  pipeline.rethrow_failure();
}

}  // namespace cgtseq
