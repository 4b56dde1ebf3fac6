#include <benchmark/benchmark.h>

#include "cgtseq/cgtseq.hpp"
#include "cgtseq/games.hpp"
#include "support/random.hpp"

namespace cgtseq::bench {
namespace {

std::string ten_million_digits() {
  test::Random random;
  std::string digits;
  while (digits.size() < 10'000'000) {
    digits += static_cast<char>('0' + random.below(10));
  }
  return digits;
}

void decimal_by_gmp_alone(benchmark::State& state) {
  const std::string digits = ten_million_digits();
  for ([[maybe_unused]] auto _ : state) {
    mpz_class n;
    benchmark::DoNotOptimize(mpz_set_str(n.get_mpz_t(), digits.c_str(), 10));
  }
}
BENCHMARK(decimal_by_gmp_alone);

void digits_by_gmp_alone(benchmark::State& state) {
  const mpz_class n(ten_million_digits(), 10);
  for ([[maybe_unused]] auto _ : state) {
    benchmark::DoNotOptimize(n.get_str());
  }
}
BENCHMARK(digits_by_gmp_alone);

void game_1000_round_trip(benchmark::State& state) {
  for ([[maybe_unused]] auto _ : state) {
    if (edges(parse_integer(to_string(Games().encode("1000")))) != 1000) {
      state.SkipWithError("wrong count");
    }
  }
}
BENCHMARK(game_1000_round_trip);

}  // namespace
}  // namespace cgtseq::bench
