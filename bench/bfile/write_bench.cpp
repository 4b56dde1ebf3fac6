#include <benchmark/benchmark.h>

#include "cgtseq/bfile.hpp"
#include "cgtseq/context.hpp"

namespace cgtseq::bench {
namespace {

void write_lines(benchmark::State& state, const char* name, const char* start) {
  constexpr int lines = 1'000'000;
  const Range range(parse_integer(start), parse_integer(start) + (lines - 1));
  const Sink discard = [](std::string_view text) { benchmark::DoNotOptimize(text); };
  for ([[maybe_unused]] auto _ : state) {
    const Request request({.threads = 1});
    write_bfile(Sequence(name), discard, {range});
  }
  state.SetItemsProcessed(state.iterations() * lines);
}
BENCHMARK_CAPTURE(write_lines, edges, "edges", "0");
BENCHMARK_CAPTURE(write_lines, edges_from_1e30, "edges", "1e30");
BENCHMARK_CAPTURE(write_lines, negation, "negation", "0");

}  // namespace
}  // namespace cgtseq::bench
