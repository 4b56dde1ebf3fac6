// Edges and leaves from 64 to 2^30 bits, and what merely reading those bits costs.
#include <benchmark/benchmark.h>

#include <cstring>
#include <map>

#include "cgtseq/cgtseq.hpp"
#include "cgtseq/integer/store.hpp"
#include "cgtseq/tree/kernel.hpp"
#include "support/random.hpp"

namespace cgtseq::bench {
namespace {

using benchmark::DoNotOptimize;
using benchmark::State;

// All benchmarks of one size read the same memory. Each byte is odd, so that memchr finds no zero.
const mpz_class& dense_number(std::uint64_t bits) {
  static std::map<std::uint64_t, mpz_class> numbers;
  if (!numbers.contains(bits)) {
    numbers[bits] = test::Random().dense(bits) | ((mpz_class(1) << bits) / 255);
  }
  return numbers[bits];
}

template <class Work>
void on_dense(State& state, Work work) {
  const mpz_class& n = dense_number(static_cast<std::uint64_t>(state.range()));
  for ([[maybe_unused]] auto _ : state) {
    benchmark::ClobberMemory();
    DoNotOptimize(work(n));
  }
  state.SetBytesProcessed(state.iterations() * state.range() / 8);
}

void dense_edges(State& state) {
  on_dense(state, [](const mpz_class& n) { return edges(n); });
}
void dense_leaves(State& state) {
  on_dense(state, [](const mpz_class& n) { return leaves(n); });
}
void dense_edges_portable(State& state) {
  on_dense(state, [](const mpz_class& n) {
    return weigh(edge_measure, std::as_bytes(limbs_of(n)), 0, portable_kernel());
  });
}
void dense_popcount(State& state) {
  on_dense(state, [](const mpz_class& n) {
    return mpn_popcount(limbs_of(n).data(), std::ssize(limbs_of(n)));
  });
}
void dense_read(State& state) {
  on_dense(state, [](const mpz_class& n) {
    return std::memchr(limbs_of(n).data(), 0, limbs_of(n).size_bytes());
  });
}

// 32 set bits, spread over the whole length.
void sparse_edges(State& state) {
  test::Random random;
  Integer n;
  for (int i = 0; i < 32; ++i) {
    n = n + power_of_two(random.below(static_cast<std::uint64_t>(state.range())));
  }
  for ([[maybe_unused]] auto _ : state) {
    DoNotOptimize(edges(n));
  }
}

void word_edges(State& state) {
  std::uint64_t n = 1;
  for ([[maybe_unused]] auto _ : state) {
    DoNotOptimize(edges(n *= 0x9e3779b97f4a7c15U));
  }
}

void negation_printed(State& state) {
  on_dense(state, [](const mpz_class& n) { return to_string(negation(n), Form::powers); });
}

void every_size(benchmark::internal::Benchmark* benchmark) {
  for (int bits = 6; bits <= 30; bits += 6) {
    benchmark->Arg(1 << bits);
  }
}

BENCHMARK(word_edges);
BENCHMARK(dense_edges)->Apply(every_size);
BENCHMARK(dense_leaves)->Apply(every_size);
BENCHMARK(dense_edges_portable)->Arg(1 << 30);
BENCHMARK(dense_popcount)->Arg(1 << 30);
BENCHMARK(dense_read)->Arg(1 << 30);
BENCHMARK(sparse_edges)->Apply(every_size);
BENCHMARK(negation_printed)->Arg(1'000'000)->Arg(10'000'000);

}  // namespace
}  // namespace cgtseq::bench
