#include "cgtseq/rulesets/graphs/builder.hpp"

#include <algorithm>
#include <numeric>

#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

// The graph as it can be read back, whatever its labels.
std::string written_out(const SimpleGraph& graph) {
  const std::vector<std::uint64_t> numbers = graph.numbers();
  std::string items;
  for (unsigned v = 0; v < graph.size(); ++v) {
    poll_cancelled();
    items += graph.vertices[v].neighbours.empty() ? formatted(",{}", numbers[v]) : "";
    for (const unsigned other : graph.vertices[v].neighbours) {
      items += v < other ? formatted(",{}-{}", numbers[v], numbers[other]) : "";
    }
  }
  graph.memory->hold(items.size());
  return formatted("graph({})", items.erase(0, 1));
}

}  // namespace

std::optional<mpq_class> number_named(std::string_view name) {
  constexpr std::size_t longest = 100;
  const bool is_negative = consume(name, "-");
  std::string digits(name.substr(0, longest + 1));
  const std::size_t point = std::min(digits.find('.'), digits.size());
  if (name.size() > longest || !all_digits(digits.erase(point, 1))) {
    return std::nullopt;
  }
  mpq_class value(formatted("{}/1{}", digits, std::string(digits.size() - point, '0')), 10);
  value.canonicalize();
  return is_negative ? -value : value;
}

std::uint16_t GraphBuilder::add_vertex(std::string_view name) {
  auto found = places_.find(name);
  if (found == places_.end()) {
    SimpleGraph::require_size(names_.size() + 1);
    memory_.hold(100 + (2 * name.size()));
    found = places_.emplace(name, names_.size()).first;
    names_.emplace_back(found->first);
  }
  return found->second;
}

void GraphBuilder::add_edge(std::string_view from, std::string_view to) {
  if (from == to) {
    throw InputError({Cause::no_value, "an edge cannot join a vertex to itself"});
  }
  poll_cancelled();
  memory_.hold(6 * sizeof(SimpleGraph::Edge));
  const std::uint16_t first = add_vertex(from);
  edges_.emplace_back(first, add_vertex(to));
}

SimpleGraph GraphBuilder::finish() const {
  std::vector<std::uint16_t> places(names_.size());
  std::iota(places.begin(), places.end(), 0);
  std::map<mpq_class, std::size_t> numbers;
  for (std::size_t i = 0; i < names_.size(); ++i) {
    if (const std::optional<mpq_class> number = number_named(names_[i]);
        number && !numbers.emplace(*number, i).second) {
      throw InputError({Cause::two_meanings,
                        "one number is written in two ways, such as 1 and 1.0, and so may be one "
                        "vertex or two"});
    }
  }
  if (std::uint16_t next = 0; numbers.size() == names_.size()) {
    for (const auto& [number, i] : numbers) {
      places[i] = next++;
    }
  }
  std::vector<SimpleGraph::Edge> edges = edges_;
  for (SimpleGraph::Edge& edge : edges) {
    edge = {places[edge.first], places[edge.second]};
  }
  SimpleGraph graph = numbered_graph("", names_.size(), edges);
  for (std::size_t i = 0; i < names_.size(); ++i) {
    graph.vertices[places[i]].label = names_[i];
  }
  graph.name = written_out(graph);
  return graph;
}

}  // namespace cgtseq
