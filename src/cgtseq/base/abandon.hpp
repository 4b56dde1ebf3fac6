// One call of GMP may take a minute, and cannot be stopped. So a request that can be cancelled
// makes a long call on a thread of its own, and may leave it to finish unheeded.
#pragma once

#include <future>

#include "cgtseq/base/request.hpp"

namespace cgtseq {

/// The result of work(), on numbers of this many bits. The work must own all that it reads.
template <class Work>
auto unless_cancelled(std::uint64_t bits, Work work) {
  constexpr std::uint64_t bits_of_short_call = 1'000'000;
  if (bits <= bits_of_short_call || !can_be_cancelled()) {
    return work();
  }
  check_cancelled();
  std::packaged_task<decltype(work())()> task(std::move(work));
  auto result = task.get_future();
  std::thread(std::move(task)).detach();
  while (result.wait_for(std::chrono::milliseconds(10)) != std::future_status::ready) {
    check_cancelled();
  }
  return result.get();
}

}  // namespace cgtseq
