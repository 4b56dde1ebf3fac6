#include "cgtseq/game/loopy/stoppers.hpp"

#include <algorithm>

namespace cgtseq {

Stoppers::Node Stoppers::best_known(Node node) const {
  for (auto known = equals_.find(node); known != equals_.end(); known = equals_.find(node)) {
    node = known->second;
  }
  return node;
}

bool Stoppers::is_stale(Node node) {
  return std::ranges::any_of(both_sides, [&](Side side) {
    return std::ranges::any_of(options(node, side),
                               [this](Node option) { return equals_.contains(option); });
  });
}

void Stoppers::refresh(Node node) {
  Options own = options_of(node);
  for (Nodes& list : own) {
    std::ranges::transform(list, list.begin(), [this](Node option) { return best_known(option); });
  }
  set_options(node, std::move(own));
}

bool Stoppers::for_each_simplification(Node node, const std::function<bool(Options)>& visit) {
  const Options own = options_of(node);
  const auto replaced = [&](Side side, Node option, const Nodes& others) {
    Options changed = own;
    Nodes& list = changed[index_of(side)];
    std::erase(list, option);
    list.insert(list.end(), others.begin(), others.end());
    return visit(std::move(changed));
  };
  for (const Side side : both_sides) {
    const Nodes& list = own[index_of(side)];
    for (const Node option : list) {
      const auto dominates = [&](Node other) {
        return other != option && prefers(side, other, option);
      };
      if (std::ranges::any_of(list, dominates) && replaced(side, option, {})) {
        return true;
      }
    }
    for (const Node option : list) {
      for (const Node reply : Nodes(options(option, opposite(side)))) {
        if (prefers(side, node, reply) && replaced(side, option, options(reply, side))) {
          return true;
        }
      }
    }
  }
  return false;
}

std::vector<Stoppers::Nodes> Stoppers::open_components(const Nodes& roots) {
  Nodes known(roots.size());
  std::ranges::transform(roots, known.begin(), [this](Node root) { return best_known(root); });
  // The test is made of each node before its options are read.
  return components(known, [this](Node node) {
    if (is_canonical(node)) {
      return false;
    }
    if (is_stale(node)) {
      refresh(node);
    }
    return true;
  });
}

// Simplifying may break a component up, so its parts are found again before they are fused.
Stoppers::Node Stoppers::canonical(Node node) {
  for (const Nodes& component : open_components({node})) {
    for (const Node member : component) {
      refresh(member);
    }
    const auto is_short = [this](Node option) { return short_value(option) != no_game; };
    const auto take = [this](Node member, Options simpler) {
      set_options(member, std::move(simpler));
      return true;
    };
    for (const Node member : component) {
      while (!(std::ranges::all_of(options(member, Side::left), is_short) &&
               std::ranges::all_of(options(member, Side::right), is_short)) &&
             for_each_simplification(member, std::bind_front(take, member))) {
      }
    }
    for (const Nodes& part : open_components(component)) {
      fuse(part);
    }
  }
  return best_known(node);
}

// The short options of a node, and a mark for each of the others.
Stoppers::Options Stoppers::outline_of(Node node) {
  Options outline = options_of(node);
  for (Nodes& list : outline) {
    std::ranges::replace_if(
        list, [this](Node option) { return short_value(option) == no_game; }, IdTable::none);
    std::ranges::sort(list);
  }
  return outline;
}

// No option here is dominated or reversible, so equal nodes have equal options.
void Stoppers::fuse(const Nodes& component) {
  std::ranges::for_each(component, [this](Node member) { refresh(member); });
  const Node first = component[0];
  const Options own = options_of(first);
  if (component.size() > 1 ||
      std::ranges::count(own[0], first) + std::ranges::count(own[1], first) != 0) {
    fuse_cycles(component);
    return;
  }
  std::array<std::vector<GameId>, 2> values;
  for (const Side side : both_sides) {
    for (const Node option : own[index_of(side)]) {
      values[index_of(side)].push_back(short_value(option));
    }
  }
  if (std::ranges::count(values[0], no_game) + std::ranges::count(values[1], no_game) == 0) {
    identify(first, node_of(engine.make(values[0], values[1])));
  } else if (const auto known = by_options_.find(own); known != by_options_.end()) {
    identify(first, known->second);
  } else {
    keep(first, false);
  }
}

// If one node of a cycle equals an old node, all do.
void Stoppers::fuse_cycles(const Nodes& component) {
  // Nothing is recorded until all the comparisons, which may throw, have been made.
  std::multimap<Options, Node> distinct;
  std::vector<std::pair<Node, Node>> twins;
  for (const Node member : component) {
    const Options outline = outline_of(member);
    const auto is_twin = [&](const std::pair<const Options, Node>& other) {
      return at_least(member, other.second) && at_least(other.second, member);
    };
    const auto finds_twin = [&](const std::multimap<Options, Node>& among) {
      const auto [begin, end] = among.equal_range(outline);
      const auto twin = std::find_if(begin, end, is_twin);
      if (twin != end) {
        twins.emplace_back(member, twin->second);
      }
      return twin != end;
    };
    if (!finds_twin(by_outline_) && !finds_twin(distinct)) {
      distinct.emplace(outline, member);
    }
  }
  equals_.insert(twins.begin(), twins.end());
  for (const auto& [outline, member] : distinct) {
    refresh(member);
  }
  for (const auto& [outline, member] : distinct) {
    keep(member, true);
  }
  by_outline_.merge(distinct);
}

void Stoppers::keep(Node node, bool is_on_cycle) {
  canonical_nodes_[node] = is_on_cycle;
  by_options_[options_of(node)] = node;
}

Stoppers::Node Stoppers::negative(Node node) {
  if (short_value(node) != no_game) {
    return node_of(engine.negative(short_value(node)));
  }
  const auto is_new = [this](Node other) {
    return short_value(other) == no_game && !negatives_.contains(other);
  };
  for (const Nodes& component : components({node}, is_new)) {
    std::unordered_map<Node, Node> images;
    for (const Node member : component) {
      images[member] = add();
    }
    for (const Node member : component) {
      Options turned;
      for (const Side side : both_sides) {
        for (const Node option : options(member, side)) {
          turned[index_of(opposite(side))].push_back(images.contains(option) ? images[option]
                                                                             : negative(option));
        }
      }
      set_options(images[member], std::move(turned));
    }
    static_cast<void>(canonical(images[component[0]]));
    for (const Node member : component) {
      negatives_[member] = best_known(images[member]);
    }
  }
  return negatives_.at(node);
}

}  // namespace cgtseq
