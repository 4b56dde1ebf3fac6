// Hackenbush's own search for the winner, beside the common search on its plain rules.
#include <benchmark/benchmark.h>

#include <map>

#include "cgtseq/hackenbush.hpp"
#include "cgtseq/ruleset.hpp"
#include "cgtseq/runtime/bits.hpp"
#include "support/hackenbush_families.hpp"

namespace cgtseq::bench {
namespace {

/// A position is the set of edges that stand.
class EdgeRules {
 public:
  using Position = std::uint64_t;

  explicit EdgeRules(const cgtseq::Position& position) {
    const std::vector<cgtseq::Position::Edge> edges = position.edges();
    std::map<std::string, Position> at_vertex;
    for (std::size_t i = 0; i < edges.size(); ++i) {
      at_vertex[edges[i].from] |= bit(i);
      at_vertex[edges[i].to] |= bit(i);
      for (const Side side : both_sides) {
        cuttable_.at(side == Side::left ? 0 : 1) |= can_cut(side, edges[i].colour) ? bit(i) : 0;
      }
    }
    feet_ = std::exchange(at_vertex["0"], 0);
    for (const cgtseq::Position::Edge& edge : edges) {
      touching_.push_back(at_vertex[edge.from] | at_vertex[edge.to]);
    }
  }

  void options(Position standing, Side side, auto&& add) const {
    for_each_bit(standing & cuttable_.at(side == Side::left ? 0 : 1), 0,
                 [&](std::uint64_t edge) { add(standing ^ bit(edge)); });
  }
  // An edge that no foot reaches has fallen, and is in no part.
  void split(Position edges, auto&& add) const {
    while ((edges & feet_) != 0) {
      Position part = 0;
      for (Position found = bit(lowest_bit(edges & feet_)); found != 0;) {
        const unsigned edge = lowest_bit(found);
        part |= bit(edge);
        found = (found | touching_[edge]) & edges & ~part;
      }
      add(part);
      edges ^= part;
    }
  }
  static int size(Position part) { return count_bits(part); }
  static bool is_small(Position part) { return size(part) <= 8; }
  [[nodiscard]] int score(Position part) const {
    return size(part & cuttable_[0]) - size(part & cuttable_[1]);
  }

 private:
  std::array<Position, 2> cuttable_{};
  Position feet_ = 0;
  std::vector<Position> touching_;
};

void find_winners(benchmark::State& state, bool as_ruleset) {
  constexpr std::size_t edges = 24;
  test::Random random;
  std::vector<std::pair<Position, Outcome>> positions;
  for (const std::string_view colours : {"BRG", "BR", "BRG", "BR", "BRG", "BR"}) {
    const Position position(test::ring_position(random, colours, edges));
    positions.emplace_back(position, outcome_of(position));
  }
  for ([[maybe_unused]] auto _ : state) {
    for (const auto& [position, wanted] : positions) {
      Games games;
      if ((as_ruleset ? Search(games, EdgeRules(position)).outcome(bit(edges) - 1)
                      : outcome_of(position)) != wanted) {
        state.SkipWithError("wrong outcome");
      }
    }
  }
}

void hackenbush_by_its_own_search(benchmark::State& state) { find_winners(state, false); }
void hackenbush_as_a_ruleset(benchmark::State& state) { find_winners(state, true); }

BENCHMARK(hackenbush_by_its_own_search);
BENCHMARK(hackenbush_as_a_ruleset);

}  // namespace
}  // namespace cgtseq::bench
