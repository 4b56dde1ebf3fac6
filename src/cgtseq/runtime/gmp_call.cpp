#include "cgtseq/runtime/gmp_call.hpp"

#include <sys/mman.h>

#include <chrono>
#include <future>
#include <memory>
#include <string>
#include <system_error>
#include <thread>

#include "cgtseq/error.hpp"
#include "formatted.hpp"

namespace cgtseq {

// The pages are never touched, so this takes microseconds whatever the size.
bool system_has_memory(std::uint64_t bytes) {
  void* const pages =
      ::mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  return pages != MAP_FAILED && ::munmap(pages, bytes) == 0;
}

void run_until_cancelled(std::function<void()> work) {
  check_cancelled();
  const auto task = std::make_shared<std::packaged_task<void()>>(std::move(work));
  std::future<void> done = task->get_future();
  try {
    std::thread([task] { (*task)(); }).detach();
  } catch (const std::system_error&) {
    (*task)();
  }
  while (done.wait_for(std::chrono::milliseconds(10)) != std::future_status::ready) {
    check_cancelled();
  }
  done.get();
}

void side_by_side(const std::function<void()>& first, const std::function<void()>& second) {
  std::future<void> done = std::async(std::launch::async | std::launch::deferred, std::cref(first));
  second();
  done.get();
}

void require_system_memory(std::uint64_t bytes) {
  if (!system_has_memory(bytes)) {
    throw LimitError(
        {.cause = Cause::too_large,
         .text = formatted("out of memory: this needs about {} MB more, which the system refuses",
                           (bytes / 1'000'000) + 1),
         .values = {{"needed", std::to_string(bytes)}}});
  }
}

}  // namespace cgtseq
