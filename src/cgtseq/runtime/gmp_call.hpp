// GMP ends the process if it runs out of memory, and one call of it may take a minute and cannot be
// stopped. So the system is first asked whether it has the memory. And a request that can be
// cancelled makes a long call on a thread of its own, which it may leave to finish unheeded.
#pragma once

#include <chrono>
#include <cstdint>
#include <future>
#include <thread>
#include <utility>

#include "cgtseq/runtime/request.hpp"

namespace cgtseq {

/// Whether the system would give this many more bytes now.
[[nodiscard]] bool system_has_memory(std::uint64_t bytes);

/// Throws LimitError unless the system would give this many more bytes now.
void require_system_memory(std::uint64_t bytes);

/// Call this before GMP makes a number of this many bits with no scratch space, as for a sum.
inline void require_memory_for(std::uint64_t bits) {
  constexpr std::uint64_t few_bits = 2'000'000;
  if (bits > few_bits) [[unlikely]] {
    require_system_memory(bits / 8);
  }
}

/// The result of work(), which multiplies, divides or converts numbers of this many bits. It may
/// take this many times their size in memory. The work must own all that it reads.
template <class Work>
auto long_gmp_call(std::uint64_t bits, unsigned copies, Work work) {
  constexpr std::uint64_t bits_of_short_call = 1'000'000;
  if (bits <= bits_of_short_call) {
    return work();
  }
  const std::uint64_t bytes = bits / 8 * copies;
  constexpr std::uint64_t bytes_of_thread = 150'000'000;  // its stack, and its arena in malloc
  if (!can_be_cancelled() || !system_has_memory(bytes + bytes_of_thread)) {
    require_system_memory(bytes);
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
