// Threads that work for the request of the thread that starts them.
#pragma once

#include <atomic>
#include <functional>

#include "cgtseq/runtime/budget.hpp"

namespace cgtseq {

/// Wraps a function so that, on any thread, it runs under this thread's request, job and budget.
template <class Argument, class Work>
auto for_this_request(Work work) {
  return [work, request = current_request, job = current_job,
          budget = &Budget::current()](const Argument& argument) {
    current_request = request;
    current_job = job;
    const Budget::Scope scope(budget);
    work(argument);
  };
}

/// Runs work(0) on this thread, and work(1), work(2) and so on each on a thread of its own, if the
/// system allows. As soon as one returns or throws, `is_over` is set, and the others should soon
/// end. The first exception is rethrown.
void run_on_threads(unsigned count, std::atomic<bool>& is_over,
                    const std::function<void(unsigned)>& work);

}  // namespace cgtseq
