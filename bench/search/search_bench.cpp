// The Search, beside the same rules driven by a plain recursion on the public Games.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <unordered_map>
#include <vector>

#include "cgtseq/ruleset.hpp"
#include "cgtseq/runtime/bits.hpp"

namespace cgtseq::bench {
namespace {

using Squares = std::uint64_t;  // a byte for each row; the last column stays empty

struct Dominoes {
  using Position = Squares;

  static void place(Squares empty, unsigned step, auto&& add) {
    for (Squares starts = empty & (empty >> step); starts != 0; starts &= starts - 1) {
      add(empty ^ ((1 + bit(step)) << lowest_bit(starts)));
    }
  }

  static void split(Squares empty, auto&& add) {
    while (empty != 0) {
      Squares region = empty & -empty;
      for (Squares before = 0; region != before;) {
        before = region;
        region |= ((region << 1) | (region >> 1) | (region << 8) | (region >> 8)) & empty;
      }
      add(region);
      empty ^= region;
    }
  }

  static Squares normal(Squares region) {
    const auto in_corner = [](Squares figure) {
      Squares columns = figure;
      for (const unsigned shift : {32U, 16U, 8U}) {
        columns |= columns >> shift;
      }
      return figure >> ((lowest_bit(figure) / 8 * 8) + lowest_bit(columns));
    };
    const Squares flipped = __builtin_bswap64(region);
    return std::min({in_corner(region), in_corner(flipped), in_corner(reversed(region)),
                     in_corner(reversed(flipped))});
  }
};

struct Domineering : Dominoes {
  static void options(Squares empty, Side side, auto&& add) {
    place(empty, side == Side::left ? 8 : 1, add);
  }
};

struct Cram : Dominoes {
  static void options(Squares empty, auto&& add) {
    place(empty, 8, add);
    place(empty, 1, add);
  }
};

template <class Rules>
class Plainly {
 public:
  explicit Plainly(Games& games) : games_(games), zero_(games.parse("0")) {}

  Game value(Squares position) {
    Game total = zero_;
    Rules::split(position, [&](Squares part) {
      total = games_.sum(total, value_of_part(Rules::normal(part)));
    });
    return total;
  }

 private:
  Game value_of_part(Squares part) {
    if (const auto found = known_.find(part); found != known_.end()) {
      return found->second;
    }
    std::vector<Game> left;
    std::vector<Game> right;
    if constexpr (Search<Rules>::is_impartial) {
      Rules::options(part, [&](Squares option) { left.push_back(value(option)); });
      right = left;
    } else {
      Rules::options(part, Side::left, [&](Squares option) { left.push_back(value(option)); });
      Rules::options(part, Side::right, [&](Squares option) { right.push_back(value(option)); });
    }
    return known_.emplace(part, games_.make(left, right)).first->second;
  }

  Games& games_;
  Game zero_;
  std::unordered_map<Squares, Game> known_;
};

template <class Solver>
void four_by_seven(benchmark::State& state, const char* wanted) {
  for ([[maybe_unused]] auto _ : state) {
    Games games;
    if (games.to_string(Solver(games).value(0x7f7f7f7f)) != wanted) {
      state.SkipWithError("wrong value");
    }
  }
}

void domineering_by_search(benchmark::State& state) {
  four_by_seven<Search<Domineering>>(state, "1");
}
void domineering_plainly(benchmark::State& state) {
  four_by_seven<Plainly<Domineering>>(state, "1");
}
void cram_by_search(benchmark::State& state) { four_by_seven<Search<Cram>>(state, "*3"); }
void cram_plainly(benchmark::State& state) { four_by_seven<Plainly<Cram>>(state, "*3"); }

BENCHMARK(domineering_by_search);
BENCHMARK(domineering_plainly);
BENCHMARK(cram_by_search);
BENCHMARK(cram_plainly);

}  // namespace
}  // namespace cgtseq::bench
