#include <benchmark/benchmark.h>

#include "cgtseq/cgtseq.hpp"

namespace cgtseq::bench {
namespace {

void fill_range(benchmark::State& state, const char* name, const char* start) {
  Sequence sequence(name);
  const Integer first = parse_integer(start);
  std::vector<std::uint64_t> terms(std::size_t{1} << 16);
  for ([[maybe_unused]] auto _ : state) {
    sequence.fill(first, terms);
    benchmark::DoNotOptimize(terms.data());
  }
  state.SetItemsProcessed(state.iterations() * std::ssize(terms));
}
BENCHMARK_CAPTURE(fill_range, edges, "edges", "0");
BENCHMARK_CAPTURE(fill_range, edges_from_a_dense_start, "edges", "3^1000");
BENCHMARK_CAPTURE(fill_range, leaves_from_a_tower, "leaves", "2^2^100");
BENCHMARK_CAPTURE(fill_range, value_zero, "value-zero", "1e6");

}  // namespace
}  // namespace cgtseq::bench
