// How a call from GP runs. GP leaves a function by longjmp: for an error, for Ctrl-C, and when its
// stack is full. A longjmp must not pass a C++ object, so GP's signals are held back during the
// work, and its errors are raised only when the work has ended.
#pragma once

#include <atomic>
#include <cstdint>
#include <type_traits>

namespace cgtseq::gp {

/// PARI's GEN.
using Object = long*;

using Work = Object (*)(const void* closure);

/// Runs the work under the budget, and gives its notes as warnings. If it throws, this raises a GP
/// error. Ctrl-C and alarm() stop it; if the user then continues, it starts again.
[[nodiscard]] Object run_work(Work work, const void* closure);

template <class Lambda>
  requires std::is_trivially_destructible_v<Lambda>
[[nodiscard]] Object run(const Lambda& lambda) {
  return run_work([](const void* closure) { return (*static_cast<const Lambda*>(closure))(); },
                  &lambda);
}

/// What each call may use. GP's threads share it.
struct Limits {
  std::atomic<unsigned> budget = 1;
  std::atomic<std::uint64_t> memory = 0;  // 0 if the budget sets it
};
[[nodiscard]] Limits& limits();

/// Whether this is a thread of one of GP's parallel loops.
[[nodiscard]] bool is_in_parallel_loop();

}  // namespace cgtseq::gp
