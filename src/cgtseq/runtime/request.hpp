// What work inside the library needs from the current Request. If there is no Request, the work is
// never cancelled and reports nothing.
#pragma once

#include <atomic>
#include <chrono>
#include <ctime>
#include <mutex>
#include <string>
#include <thread>
#include <utility>

#include "cgtseq/context.hpp"

namespace cgtseq {

struct detail::RequestState {
  Context context;
  RequestState* outer = nullptr;
  std::thread::id owner = std::this_thread::get_id();
  std::atomic<bool> interrupted = false;
  std::chrono::steady_clock::time_point next_question = {};  // to is_interrupted
  std::uint64_t steps = 0;
  bool in_range = false;
  /// Until this time a stop has no effect.
  std::atomic<std::chrono::steady_clock::time_point> reprieved_until = {};
};

/// Work that several threads share. Once it is over, whatever they still do for it is cancelled.
struct SharedJob {
  std::atomic<bool> is_over = false;
  const SharedJob* outer = nullptr;
};

/// The job for which this thread is working on a block.
inline constinit thread_local const SharedJob* current_job = nullptr;

/// A thread that helps another uses that thread's request.
inline constinit thread_local detail::RequestState* current_request = nullptr;

/// Throws Cancelled if this request or one around it has been stopped, or if the work is no longer
/// needed.
void check_cancelled();

/// Runs work that may be given up, and returns false if it takes longer than this.
bool finishes_within(std::chrono::milliseconds time, const std::function<void()>& work);

/// Tells when finished work has waited long enough, and should be passed on. Asking takes a few
/// nanoseconds.
class SecondHand {
 public:
  /// Whether the clock's second has changed since this last returned true.
  [[nodiscard]] bool has_moved() {
    const std::time_t now = std::time(nullptr);
    return std::exchange(second_, now) != now;
  }

 private:
  std::time_t second_ = std::time(nullptr);
};

/// Lets a request that has been stopped go on for this long, to deliver what it has finished.
void reprieve_for(std::chrono::steady_clock::duration time);
[[nodiscard]] bool can_be_cancelled();

/// A cheaper check_cancelled(), for a loop whose rounds take microseconds or less.
inline void poll_cancelled() {
  static constinit thread_local std::uint8_t calls = 0;
  if (++calls == 0) [[unlikely]] {
    check_cancelled();
  }
}

/// Waits for a lock that another thread may hold for long, or throws Cancelled.
template <class Mutex>
[[nodiscard]] std::unique_lock<Mutex> lock_or_cancel(Mutex& mutex) {
  std::unique_lock lock(mutex, std::try_to_lock);
  while (!lock.owns_lock() && !lock.try_lock_for(std::chrono::milliseconds(10))) {
    check_cancelled();
  }
  return lock;
}

/// Reports progress to the request, and also checks for cancellation.
void report_progress(Progress::Unit unit, std::uint64_t done, std::uint64_t total);
void report_note(const Finding& note);

/// The count of the steps that calls share, or null if each has its own.
[[nodiscard]] inline std::uint64_t* shared_steps() {
  detail::RequestState* const request = current_request;
  const bool shares = request != nullptr && request->context.budget &&
                      !request->context.budget_per_call && !request->in_range;
  return shares ? &request->steps : nullptr;
}

[[nodiscard]] inline Journal* current_journal() {
  return current_request != nullptr ? current_request->context.journal : nullptr;
}
[[nodiscard]] inline Peers* current_peers() {
  return current_request != nullptr ? current_request->context.peers : nullptr;
}

/// How many threads may work at once; at least 1. The usual limit suits a pipeline, where reading
/// and delivery are serial, and more threads would add only buffers.
[[nodiscard]] unsigned allowed_threads(unsigned most_threads = 16);
[[nodiscard]] bool threads_are_chosen();

/// The present context, with this many threads unless that is 0.
[[nodiscard]] Context with_threads(unsigned threads);

/// Marks work on many terms, or on several threads. Each term then has a whole budget, so that no
/// refusal depends on how the work is shared out, and its steps are not reported as progress.
class RangeOfWork {
 public:
  RangeOfWork();
  RangeOfWork(const RangeOfWork&) = delete;
  RangeOfWork& operator=(const RangeOfWork&) = delete;
  ~RangeOfWork();

 private:
  detail::RequestState* marked_ = nullptr;
};

}  // namespace cgtseq
