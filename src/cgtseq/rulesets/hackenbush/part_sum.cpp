#include "cgtseq/rulesets/hackenbush/part_sum.hpp"

#include <stdexcept>

#include "cgtseq/rulesets/hackenbush/number_search.hpp"
#include "cgtseq/rulesets/hackenbush/solver.hpp"

namespace cgtseq {

PartSum::PartSum(CoreSearch& search, const Graph& graph, GameId beside)
    : search_(search), graph_(graph), value_(beside) {
  const std::vector<Vertex> leaders = part_leaders(graph);
  std::vector<Part> parts(leaders.size());
  for (EdgeIndex i = 0; i < graph.edges.size(); ++i) {
    parts[leaders[std::max(graph.edges[i].from, graph.edges[i].to)]].push_back(i);
  }
  // Loops on the ground, and parts of a few edges, are never worth a search.
  constexpr std::size_t few_edges = 6;
  Part settled = std::exchange(parts[ground], {});
  for (Part& part : parts) {
    if (part.size() <= few_edges || part.size() > most_board_edges) {
      settled.insert(settled.end(), part.begin(), part.end());
    } else {
      open_.push_back(std::move(part));
    }
  }
  add_value_of(settled);
  std::ranges::stable_sort(open_, std::greater<>(), &Part::size);
  const auto open_edges = [this] {
    return std::transform_reduce(open_.begin(), open_.end(), std::size_t{0}, std::plus<>(),
                                 std::mem_fn(&Part::size));
  };
  constexpr std::uint64_t first_steps = 20'000;
  try_values(first_steps);
  for (std::size_t edges = open_edges(); edges > most_board_edges; open_.pop_back()) {
    add_value_of(open_.back());
    edges -= open_.back().size();
  }
}

bool PartSum::try_values(std::uint64_t steps) {
  std::vector<Part> still_open;
  for (const Part& part : open_) {
    if (!engine().meter().attempt(steps, [&] { add_value_of(part); })) {
      still_open.push_back(part);
    }
  }
  return std::exchange(open_, still_open).size() != still_open.size();
}

void PartSum::add_value_of(const Part& part) {
  const Graph graph = extractor_.subgraph(graph_, part);
  value_ = engine().sum(value_, Solver(search_, graph).value());
  valued_.insert(valued_.end(), part.begin(), part.end());
}

std::size_t PartSum::move_to(Side side, GameId option) const {
  const Graph graph = extractor_.subgraph(graph_, valued_);
  if (const std::optional<EdgeIndex> edge = Solver(search_, graph).move_reaching(side, option)) {
    return graph.number_of(*edge);
  }
  throw std::logic_error("a position lacks a move as good as its canonical option");
}

Graph PartSum::open_graph() const {
  Part all;
  for (const Part& part : open_) {
    all.insert(all.end(), part.begin(), part.end());
  }
  return extractor_.subgraph(graph_, all);
}

}  // namespace cgtseq
