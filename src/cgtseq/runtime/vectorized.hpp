#pragma once

namespace cgtseq {

#ifdef __x86_64__
// Tests the features that Highway enables for a target, as far as integer code can use them.
inline bool cpu_has_avx2() {
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
         __builtin_cpu_supports("bmi2");
}
inline bool cpu_has_avx512() {
  return cpu_has_avx2() && __builtin_cpu_supports("avx512f") &&
         __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq") &&
         __builtin_cpu_supports("avx512bw");
}

template <class Loop>
[[gnu::target("avx2,bmi,bmi2,popcnt"), gnu::flatten]] auto with_avx2(Loop& loop) {
  return loop();
}
#endif

/// Runs a plain loop as the compiler builds it for the wide vectors of this CPU. The vectors that
/// every x86-64 has cannot compare 64-bit numbers.
template <class Loop>
auto vectorized(Loop loop) {
#ifdef __x86_64__
  if (cpu_has_avx2()) {
    return with_avx2(loop);
  }
#endif
  return loop();
}

}  // namespace cgtseq
