// The one guard against running out of stack. Each recursion whose depth the input decides calls
// descend(), which measures the room that this thread really has.
#pragma once

#include <cstdint>

#include "cgtseq/runtime/request.hpp"

namespace cgtseq {

/// A frame below this address needs a closer look. Stacks grow downwards on every 64-bit platform.
inline constinit thread_local std::uintptr_t stack_floor = UINTPTR_MAX;

void check_stack(std::uintptr_t frame);

/// Throws LimitError if the stack is nearly used up. What is left suffices for any call that does
/// not recurse, GMP's included. It is also a point of cancellation.
[[gnu::always_inline]] inline void descend() {
  if (current_request != nullptr) {
    poll_cancelled();
  }
  const auto frame = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
  if (frame < stack_floor) [[unlikely]] {
    check_stack(frame);
  }
}

}  // namespace cgtseq
