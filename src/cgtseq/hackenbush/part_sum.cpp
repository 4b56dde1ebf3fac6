#include "cgtseq/hackenbush/part_sum.hpp"

#include <stdexcept>

#include "cgtseq/hackenbush/number_search.hpp"
#include "cgtseq/hackenbush/solver.hpp"

namespace cgtseq {

PartSum::PartSum(CoreSearch& search, const Graph& graph) : search_(search), graph_(graph) {
  const std::vector<Vertex> leaders =
      leaders_of(graph.edges, graph.names.size(), [&graph](EdgeIndex i) {
        return graph.edges[i].from != ground && graph.edges[i].to != ground;
      });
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
    if (!engine().budget().attempt(steps, [&] { add_value_of(part); })) {
      still_open.push_back(part);
    }
  }
  return std::exchange(open_, still_open).size() != still_open.size();
}

void PartSum::add_value_of(const Part& part) {
  const Graph graph = graph_of(part);
  value_ = engine().sum(value_, Solver(search_, graph).value());
  valued_.insert(valued_.end(), part.begin(), part.end());
}

std::size_t PartSum::move_to(Side side, GameId option) const {
  const Graph graph = graph_of(valued_);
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
  return graph_of(all);
}

// Its numbers need not ascend, so it serves number_of, but not index_of.
Graph PartSum::graph_of(std::span<const EdgeIndex> edges) const {
  Core<char> core;
  extractor_.extract(graph_.edges, ground, edges, '\0', [](Vertex) { return '\0'; }, core);
  Graph graph{std::move(core.edges), std::vector<std::string>(core.hanging.size())};
  for (const EdgeIndex edge : edges) {
    graph.numbers.push_back(static_cast<std::uint32_t>(graph_.number_of(edge)));
  }
  return graph;
}

}  // namespace cgtseq
