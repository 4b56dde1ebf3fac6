// Each time includes reading the position's text.
#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include "cgtseq/games.hpp"
#include "cgtseq/hackenbush.hpp"
#include "support/files.hpp"
#include "support/random.hpp"

namespace cgtseq::bench {
namespace {

void hackenbush_named(benchmark::State& state, std::size_t row_number) {
  const std::vector<std::string> row = test::cgsuite_rows("hackenbush-bench.tsv").at(row_number);
  for ([[maybe_unused]] auto _ : state) {
    Games games;
    if (games.to_string(solve(games, Position(row[1])).value) != row[2]) {
      state.SkipWithError("wrong value");
    }
  }
}
BENCHMARK_CAPTURE(hackenbush_named, mixed16, 0);
BENCHMARK_CAPTURE(hackenbush_named, mixed20, 1);
BENCHMARK_CAPTURE(hackenbush_named, green20, 2);
BENCHMARK_CAPTURE(hackenbush_named, br20, 3);
BENCHMARK_CAPTURE(hackenbush_named, br24, 4);
BENCHMARK_CAPTURE(hackenbush_named, bed30, 5);

/// A random tree in which each vertex hangs from one of the last `reach`, then `cycles` more edges.
struct Shape {
  std::string_view colours;
  std::uint64_t edges;
  std::uint64_t reach;
  std::uint64_t cycles;

  [[nodiscard]] std::string text() const {
    test::Random random;
    std::string lines;
    const std::uint64_t vertices = edges - cycles;
    for (std::uint64_t i = 1; i <= edges; ++i) {
      const std::uint64_t to = i <= vertices ? i : 1 + random.below(vertices);
      const std::uint64_t from = to - 1 - random.below(i <= vertices ? std::min(to, reach) : to);
      lines += fmt::format("{} {} {}\n", from, to, random.pick(colours));
    }
    return lines;
  }
};

void hackenbush_value(benchmark::State& state, Shape shape) {
  const std::string text = shape.text();
  for ([[maybe_unused]] auto _ : state) {
    Games games;
    benchmark::DoNotOptimize(value_of(games, Position(text)));
  }
}
BENCHMARK_CAPTURE(hackenbush_value, green_graph, Shape{"G", 1'000'000, 1'000'000, 300'000});
BENCHMARK_CAPTURE(hackenbush_value, green_stalk, Shape{"G", 1'000'000, 1, 0});
BENCHMARK_CAPTURE(hackenbush_value, blue_red_tree, Shape{"BR", 100'000, 3, 0});
BENCHMARK_CAPTURE(hackenbush_value, blue_red_stalk, Shape{"BR", 100'000, 1, 0});

void hackenbush_moves(benchmark::State& state, Shape shape) {
  const std::string text = shape.text();
  for ([[maybe_unused]] auto _ : state) {
    Games games;
    benchmark::DoNotOptimize(solve(games, Position(text)));
  }
}
BENCHMARK_CAPTURE(hackenbush_moves, green_graph, Shape{"G", 10'000, 3, 1000});
BENCHMARK_CAPTURE(hackenbush_moves, green_ring, Shape{"G", 10'000, 1, 1});
BENCHMARK_CAPTURE(hackenbush_moves, blue_red_tree, Shape{"BR", 10'000, 3, 0});
BENCHMARK_CAPTURE(hackenbush_moves, blue_red_stalk, Shape{"BR", 10'000, 1, 0});

}  // namespace
}  // namespace cgtseq::bench
