// Guards around long calls to GMP.
//
// GMP ends the process if it runs out of memory, so the system is first asked whether it has
// enough. One call may also take a minute, and cannot be stopped. So if the request can be
// cancelled, the call runs on a thread of its own, which can be abandoned.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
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

/// Runs the work on a thread of its own, and waits for it. If the request is cancelled first, this
/// throws Cancelled and leaves the thread to finish alone. If the system allows no more threads,
/// the work runs on this one.
void run_until_cancelled(std::function<void()> work);

/// Runs two pieces of work at the same time, or in turn if the system allows no more threads.
void side_by_side(const std::function<void()>& first, const std::function<void()>& second);

/// Runs work(), which multiplies, divides or converts numbers of this many bits, and returns its
/// result. It may need `copies` times their size in memory. The work must own everything that it
/// reads, since it may outlive the caller.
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
  const auto result = std::make_shared<decltype(work())>();
  run_until_cancelled([result, work = std::move(work)] { *result = work(); });
  return std::move(*result);
}

}  // namespace cgtseq
