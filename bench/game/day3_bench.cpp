// The values born by day 3, by the engine and by the plain reference. Caches start cold each time.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <unordered_set>

#include "cgtseq/games.hpp"
#include "support/files.hpp"
#include "support/plain_games.hpp"

namespace cgtseq::bench {
namespace {

struct Fast {
  using Value = Game;
  Games games;

  Value from_code(const Integer& code) { return games.from_code(code); }
  Value make(const std::vector<Value>& left, const std::vector<Value>& right) {
    return games.make(left, right);
  }
  bool at_most(Value a, Value b) { return games.at_most(a, b); }
  Value sum(Value a, Value b) { return games.sum(a, b); }
};

struct Plain {
  using Value = plain::Id;
  plain::Games games;

  Value from_code(const Integer& code) { return games.tree_of(code); }
  Value make(const std::vector<Value>& left, const std::vector<Value>& right) {
    return games.simplify({left, right});
  }
  bool at_most(Value a, Value b) { return games.at_most(games[a], games[b]); }
  Value sum(Value a, Value b) { return games.sum(a, b); }
};

/// Times work(engine, values), which counts something; the values are made outside the time.
template <class Engine, class Work>
void time_cold(benchmark::State& state, const std::vector<Integer>& codes, std::size_t wanted,
               Work work) {
  for ([[maybe_unused]] auto _ : state) {
    state.PauseTiming();
    Engine engine;
    std::vector<typename Engine::Value> values;
    values.reserve(codes.size());
    for (const Integer& code : codes) {
      values.push_back(engine.from_code(code));
    }
    state.ResumeTiming();
    if (work(engine, values) != wanted) {
      state.SkipWithError("wrong count");
    }
  }
}

std::vector<Integer> table_codes(std::size_t count, std::size_t step) {
  const auto rows = test::cgsuite_rows("day3.tsv");
  std::vector<Integer> codes(count);
  for (std::size_t i = 0; i < count; ++i) {
    codes[i] = Games().encode(rows[i * step][0]);
  }
  return codes;
}

template <class Engine>
void day3_values(benchmark::State& state) {
  const std::vector<mpz_class> canonical = test::generated_terms("b126011.txt");
  time_cold<Engine>(state, {canonical.begin(), canonical.begin() + 22}, 1474,
                    [](Engine& engine, auto& day2) {
                      std::vector<std::vector<typename Engine::Value>> antichains(1);
                      for (const auto value : day2) {
                        const auto comparable = [&](auto other) {
                          return engine.at_most(value, other) || engine.at_most(other, value);
                        };
                        for (std::size_t i = antichains.size(); i-- > 0;) {
                          if (std::ranges::none_of(antichains[i], comparable)) {
                            antichains.emplace_back(std::vector(antichains[i])).push_back(value);
                          }
                        }
                      }
                      std::unordered_set<typename Engine::Value> made;
                      for (const auto& left : antichains) {
                        for (const auto& right : antichains) {
                          made.insert(engine.make(left, right));
                        }
                      }
                      return made.size();
                    });
}

template <class Engine>
void day3_order(benchmark::State& state) {
  time_cold<Engine>(state, table_codes(1474, 1), 654647, [](Engine& engine, auto& values) {
    std::size_t holding = 0;
    for (const auto a : values) {
      for (const auto b : values) {
        holding += engine.at_most(a, b) ? 1U : 0U;
      }
    }
    return holding;
  });
}

template <class Engine>
void day3_sums(benchmark::State& state) {
  time_cold<Engine>(state, table_codes(200, 7), 20072, [](Engine& engine, auto& values) {
    std::unordered_set<typename Engine::Value> sums;
    for (const auto a : values) {
      for (const auto b : values) {
        sums.insert(engine.sum(a, b));
      }
    }
    return sums.size();
  });
}

BENCHMARK(day3_values<Fast>);
BENCHMARK(day3_values<Plain>);
BENCHMARK(day3_order<Fast>);
BENCHMARK(day3_order<Plain>);
BENCHMARK(day3_sums<Fast>);
BENCHMARK(day3_sums<Plain>);

}  // namespace
}  // namespace cgtseq::bench
