// The time from a request to stop until the call has ended, at its worst over five moments.
#include <benchmark/benchmark.h>

#include <thread>

#include "cgtseq/context.hpp"
#include "support/long_work.hpp"

namespace cgtseq::bench {
namespace {

using Clock = std::chrono::steady_clock;

// 0 if the work ends first.
double seconds_to_stop(const std::function<void()>& work, int milliseconds_in) {
  std::stop_source source;
  const Clock::time_point moment = Clock::now() + std::chrono::milliseconds(milliseconds_in);
  const std::jthread stopper([&] {
    std::this_thread::sleep_until(moment);
    source.request_stop();
  });
  try {
    const Request request({.budget = 100, .stop = source.get_token()});
    work();
    return 0;
  } catch (const Cancelled&) {
    return std::chrono::duration<double>(Clock::now() - moment).count();
  }
}

void cancel(benchmark::State& state) {
  for ([[maybe_unused]] auto _ : state) {
    double worst = 0;
    for (const auto& [name, work] : test::long_work()) {
      for (const int milliseconds_in : {30, 110, 270, 500, 900}) {
        if (const double seconds = seconds_to_stop(work, milliseconds_in); seconds > worst) {
          worst = seconds;
          state.SetLabel(name);
        }
      }
    }
    state.SetIterationTime(worst);
  }
}
BENCHMARK(cancel)->UseManualTime()->Iterations(1);

}  // namespace
}  // namespace cgtseq::bench
