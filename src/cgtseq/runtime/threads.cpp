#include "cgtseq/runtime/threads.hpp"

#include <exception>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

namespace cgtseq {

void run_on_threads(unsigned count, std::atomic<bool>& is_over,
                    const std::function<void(unsigned)>& work) {
  std::mutex failing;
  std::exception_ptr failure;
  const auto run = for_this_request<unsigned>([&](unsigned thread) {
    try {
      work(thread);
    } catch (...) {
      const std::lock_guard lock(failing);
      failure = failure ? failure : std::current_exception();
    }
    is_over = true;
  });
  {
    std::vector<std::jthread> helpers;
    helpers.reserve(count - 1);
    for (unsigned thread = 1; thread < count; ++thread) {
      try {
        helpers.emplace_back(run, thread);
      } catch (const std::system_error&) {
        break;  // The system allows no more threads; those running finish the job.
      }
    }
    run(0U);
  }
  if (failure) {
    std::rethrow_exception(failure);
  }
}

}  // namespace cgtseq
