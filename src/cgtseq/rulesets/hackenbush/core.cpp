#include "cgtseq/rulesets/hackenbush/core.hpp"

namespace cgtseq {

Graph CoreExtractor::subgraph(const Graph& graph, std::span<const EdgeIndex> edges) {
  Core<char> core;
  extract(graph.edges, ground, edges, '\0', [](Vertex) { return '\0'; }, core);
  Graph part{std::move(core.edges), std::vector<std::string>(core.hanging.size())};
  for (const EdgeIndex edge : edges) {
    part.numbers.push_back(static_cast<std::uint32_t>(graph.number_of(edge)));
  }
  return part;
}

std::uint32_t CoreTable::intern_key() {
  meter_.spend(16 + (2 * key_.size()));
  std::uint64_t hash = 0;
  for (const std::uint64_t word : key_) {
    hash = mix(hash, word);
  }
  const std::uint32_t found =
      index_.find(hash, [&](std::uint32_t id) { return std::ranges::equal(keys_[id], key_); });
  if (found != IdTable::none) {
    return found;
  }
  memory_.hold((8 * key_.size()) + 96);  // with the index and the caller's record
  const auto id = static_cast<std::uint32_t>(keys_.size());
  keys_.push_back(arena_.store(key_));
  index_.insert(hash, id);
  return id;
}

}  // namespace cgtseq
