#include "cgtseq/runtime/stack.hpp"

#include <pthread.h>
#ifdef __EMSCRIPTEN__
#include <emscripten/stack.h>
#endif

#include <algorithm>

#include "cgtseq/runtime/limits.hpp"
#include "formatted.hpp"

namespace cgtseq {

namespace {

// Asking the system costs as much as a short request, so this much is used before it is asked.
constexpr std::uintptr_t taken_on_trust = std::uintptr_t{16} << 10;
constexpr std::uintptr_t kept_in_reserve = std::uintptr_t{256} << 10;
// A stack with no limit would take all the memory.
constexpr std::uintptr_t most_used = std::uintptr_t{1} << 30;
// The usual 8 MB, less what the system keeps at its top. It holds limits::nesting levels.
constexpr std::uintptr_t usual_size = std::uintptr_t{7800} << 10;

struct Extent {
  std::uintptr_t low = 0;
  std::uintptr_t size = 0;
};

Extent stack_of_this_thread() {
  void* low = nullptr;
  std::size_t size = 0;
#ifdef __APPLE__
  size = ::pthread_get_stacksize_np(::pthread_self());
  low = static_cast<char*>(::pthread_get_stackaddr_np(::pthread_self())) - size;
#elif defined(__EMSCRIPTEN__)
  low = reinterpret_cast<void*>(emscripten_stack_get_end());
  size = emscripten_stack_get_base() - emscripten_stack_get_end();
#else
  if (pthread_attr_t attributes; ::pthread_getattr_np(::pthread_self(), &attributes) == 0) {
    ::pthread_attr_getstack(&attributes, &low, &size);
    ::pthread_attr_destroy(&attributes);
  }
#endif
  const std::uintptr_t used = std::min(size, most_used);
  return {reinterpret_cast<std::uintptr_t>(low) + size - used, used};
}

}  // namespace

void check_stack(std::uintptr_t frame) {
  if (stack_floor == UINTPTR_MAX) {
    stack_floor = frame - taken_on_trust;
    return;
  }
  static const thread_local Extent stack = stack_of_this_thread();
  stack_floor = stack.low + std::min(stack.size / 2, kept_in_reserve);
  // A frame outside the thread's stack is on a coroutine's, whose size cannot be known.
  if (frame >= stack_floor || frame < stack.low) {
    return;
  }
  if (stack.size >= usual_size) {
    limits::refuse_nesting();
  }
  throw LimitError({.cause = Cause::too_deep,
                    .text = formatted("nested too deeply for this thread's stack of {} KB; one of "
                                      "8 MB holds {} levels",
                                      stack.size >> 10, limits::nesting),
                    .values = {{"limit", std::to_string(limits::nesting)},
                               {"stack", std::to_string(stack.size)}}});
}

}  // namespace cgtseq
