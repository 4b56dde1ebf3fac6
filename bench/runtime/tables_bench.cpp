// Each hand-written table beside std::unordered_map, on a million lookups of which half miss and
// are then stored, as in a long sum.
#include <benchmark/benchmark.h>

#include <unordered_map>

#include "cgtseq/game/caches.hpp"

namespace cgtseq::bench {
namespace {

struct Standard {
  std::unordered_map<std::uint64_t, GameId> table;
  void look_up(std::uint64_t key) { table.try_emplace(key, 1); }
};

struct Ids {
  IdTable table;
  std::vector<std::uint64_t> keys;
  void look_up(std::uint64_t key) {
    if (table.find(mix(0, key), [&](GameId id) { return keys[id] == key; }) == IdTable::none) {
      table.insert(mix(0, key), static_cast<GameId>(keys.size()));
      keys.push_back(key);
    }
  }
};

struct Results {
  ResultCache table;
  Meter meter;
  void look_up(std::uint64_t key) {
    if (table.find(key) == no_game) {
      table.insert(key, 1, meter);
    }
  }
};

struct Orders {
  OrderCache table;
  void look_up(std::uint64_t key) {
    if (!table.find(key).has_value()) {
      table.insert(key, true);
    }
  }
};

template <class Table>
void table(benchmark::State& state) {
  for ([[maybe_unused]] auto _ : state) {
    Table filled;
    for (std::uint64_t i = 0; i < 1'000'000; ++i) {
      const std::uint64_t pair = mix(0, i) % 620'000;
      filled.look_up(
          pair_key(static_cast<GameId>(1 + (pair / 800)), static_cast<GameId>(pair % 800)));
    }
    benchmark::DoNotOptimize(filled);
  }
}
BENCHMARK(table<Standard>)->Name("table/standard");
BENCHMARK(table<Ids>)->Name("table/ids");
BENCHMARK(table<Results>)->Name("table/results");
BENCHMARK(table<Orders>)->Name("table/orders");

}  // namespace
}  // namespace cgtseq::bench
