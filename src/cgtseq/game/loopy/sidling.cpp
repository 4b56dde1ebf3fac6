// Finds a stopper for the onside of a game, by coming down to it from above.
//
// The onsides of all the positions are the greatest solution of the equations G = {GL | GR}. So
// putting `on` for each position gives upper bounds, and putting bounds for the options gives
// better ones. This is the sidling of Winning Ways. It may only tend to its goal, as 1, 1/2, 1/4,
// ... tend to over. So a second kind of step keeps the cycles that a stopper may have: the game is
// played as it is, but a bound takes over once the players have taken turns for a few moves.
//
// No bound is taken on trust. A position is settled only when it is shown to be at least its bound.
#include "cgtseq/game/loopy/sidling.hpp"

#include <algorithm>
#include <tuple>

namespace cgtseq {
namespace {

class Sidler {
 public:
  using Node = Stoppers::Node;
  using Nodes = Stoppers::Nodes;
  using Options = Stoppers::Options;

  Sidler(Stoppers& games, Node root) : games_(games), root_(root) {}

  // Where no stopper exists the bounds grow without end, so the later rounds have a limit of steps.
  Node onside() && {
    constexpr unsigned longest_run = 4;
    constexpr std::uint64_t least_steps = 1'000'000;
    Meter& meter = games_.engine.meter();
    const std::uint64_t first_step = meter.steps();
    find_open_nodes();
    const auto descend_until = [this](unsigned last_run) {
      for (unsigned run = 1; !open_.empty() && run <= last_run;) {
        const std::size_t before = open_.size();
        sidle();
        if (open_.size() == before) {
          unroll(run);
        }
        run += open_.size() == before ? 1 : 0;
      }
    };
    descend_until(1);
    simplify();
    if (!open_.empty()) {
      meter.attempt(least_steps + ((meter.steps() - first_step) / 2),
                    [&] { descend_until(longest_run); });
      find_open_nodes();
    }
    return games_.best_known(root_);
  }

 private:
  // Settles each node that has become a stopper, and lists the rest from the deepest.
  void find_open_nodes() {
    open_.clear();
    std::unordered_set<Node> is_open;
    for (const Nodes& component : games_.open_components({root_})) {
      bool leads_to_open = false;
      for (const Node node : component) {
        games_.refresh(node);
        for (const Side side : both_sides) {
          leads_to_open =
              leads_to_open || std::ranges::any_of(games_.options(node, side), [&](Node option) {
                return is_open.contains(option);
              });
        }
      }
      if (leads_to_open || has_alternating_cycle(component)) {
        open_.insert(open_.end(), component.begin(), component.end());
        is_open.insert(component.begin(), component.end());
      } else {
        static_cast<void>(games_.canonical(component[0]));
      }
    }
    if (bounds_.empty() && !open_.empty()) {
      on_ = on_in(games_);
    }
    for (const Node node : open_) {
      bounds_.try_emplace(node, on_);
    }
  }

  // A turn is a node and the player to move there. Turns that no move arrives at are dropped one
  // after another, and some remain only if there is a cycle.
  bool has_alternating_cycle(const Nodes& component) {
    std::unordered_map<Node, std::array<std::size_t, 2>> arrivals;
    for (const Node node : component) {
      arrivals[node];
    }
    const auto for_each_next = [&](Node node, Side side, auto&& visit) {
      for (const Node option : games_.options(node, side)) {
        if (const auto inside = arrivals.find(option); inside != arrivals.end()) {
          visit(option, inside->second[index_of(opposite(side))]);
        }
      }
    };
    std::vector<std::pair<Node, Side>> dropped;
    for (const Side side : both_sides) {
      for (const Node node : component) {
        for_each_next(node, side, [](Node /*option*/, std::size_t& count) { ++count; });
      }
      for (const Node node : component) {
        if (arrivals[node][index_of(opposite(side))] == 0) {
          dropped.emplace_back(node, opposite(side));
        }
      }
    }
    for (std::size_t i = 0; i < dropped.size(); ++i) {
      const Side side = dropped[i].second;
      for_each_next(dropped[i].first, side, [&](Node option, std::size_t& count) {
        if (--count == 0) {
          dropped.emplace_back(option, opposite(side));
        }
      });
    }
    return dropped.size() != 2 * component.size();
  }

  [[nodiscard]] Node bound_of(Node node) const {
    const Node known = games_.best_known(node);
    return games_.is_canonical(known) ? known : bounds_.at(node);
  }

  // The options of a node, each replaced by image(option, side).
  template <class Image>
  Options mapped(Node node, Image&& image) {
    Options images;
    for (const Side side : both_sides) {
      for (const Node option : games_.options(node, side)) {
        images[index_of(side)].push_back(image(option, side));
      }
    }
    return images;
  }

  // Bounds that no longer change solve the equations, and so are the greatest solution.
  void sidle() {
    constexpr unsigned passes = 3;
    bool has_changed = true;
    for (unsigned pass = 0; pass < passes && std::exchange(has_changed, false); ++pass) {
      for (const Node node : open_) {
        const Node bound = games_.make(
            mapped(node, [this](Node option, Side /*side*/) { return bound_of(option); }));
        has_changed = std::exchange(bounds_[node], bound) != bound || has_changed;
      }
    }
    settle(!has_changed);
  }

  // A copy of a node knows who moved last, and for how many moves the players have taken turns.
  void unroll(unsigned longest) {
    using Copy = std::tuple<Node, Side, unsigned>;
    std::map<Copy, Node> copies;
    std::vector<Copy> unfinished;
    const auto copy_of = [&](const Copy& copy) {
      const auto& [node, last, run] = copy;
      if (run > longest || games_.is_canonical(node)) {
        return bound_of(node);
      }
      if (!copies.contains(copy)) {
        copies[copy] = games_.add();
        unfinished.push_back(copy);
      }
      return copies[copy];
    };
    for (const Node node : open_) {
      copy_of({node, Side::left, 0});
    }
    while (!unfinished.empty()) {
      const Copy copy = unfinished.back();
      unfinished.pop_back();
      games_.set_options(
          copies[copy], mapped(std::get<0>(copy), [&](Node option, Side side) {
            return copy_of({option, side, side == std::get<1>(copy) ? 1 : std::get<2>(copy) + 1});
          }));
    }
    for (const Node node : open_) {
      bounds_[node] = games_.canonical(copies[{node, Side::left, 0}]);
    }
    settle(false);
  }

  void settle(bool are_exact) {
    for (const Node node : open_) {
      if (are_exact || games_.at_least(node, bounds_[node])) {
        games_.identify(node, bounds_[node]);
      }
    }
    find_open_nodes();
  }

  // Makes what is left smaller, from the bottom up.
  void simplify() {
    Nodes below;
    for (Nodes component : games_.open_components({root_})) {
      std::erase_if(component, [&](Node node) {
        const auto twin =
            std::ranges::find_if(below, [&](Node other) { return are_equal(node, other); });
        games_.identify(node, twin != below.end() ? *twin : node);
        return twin != below.end();
      });
      for (const Node node : component) {
        simplify_options(component, node);
      }
      for (const Nodes& part : games_.open_components(component)) {
        for (const Node node : part) {
          if (std::ranges::count(component, node) != 0 && !fuses_within(part, node)) {
            below.push_back(node);
          }
        }
      }
    }
    find_open_nodes();
  }

  bool are_equal(Node a, Node b) { return games_.at_least(a, b) && games_.at_least(b, a); }

  // Bypassing might go round a cycle for ever, so the changes are limited. If Left only loses an
  // option, no greater solution can appear.
  void simplify_options(const Nodes& component, Node node) {
    games_.refresh(node);
    const auto take = [&](Options changed) {
      const bool is_safe =
          (changed[1] == games_.options(node, Side::right) && std::ranges::is_sorted(changed[0]) &&
           std::ranges::includes(games_.options(node, Side::left), changed[0])) ||
          keeps_value(component, node, games_.add(changed));
      if (is_safe) {
        games_.set_options(node, std::move(changed));
        games_.refresh(node);
      }
      return is_safe;
    };
    std::size_t changes =
        4 * (games_.options(node, Side::left).size() + games_.options(node, Side::right).size());
    while (changes-- != 0 && games_.for_each_simplification(node, take)) {
    }
  }

  bool fuses_within(const Nodes& component, Node node) {
    const auto twin = std::ranges::find_if(component, [&](Node other) {
      return other != node && games_.best_known(other) == other && are_equal(node, other) &&
             keeps_value(component, node, other);
    });
    games_.identify(node, twin != component.end() ? *twin : node);
    return twin != component.end();
  }

  // If a node takes the options of an equal one, the onsides still solve the equations. But a
  // greater solution may have appeared, so the change is tried on a copy of the component.
  bool keeps_value(const Nodes& component, Node node, Node equal) {
    std::unordered_map<Node, Node> copies;
    for (const Node member : component) {
      copies[member] = games_.add();
    }
    const auto copy_of = [&](Node option, Side /*side*/) {
      option = games_.best_known(option);
      return copies.contains(option) ? copies[option] : option;
    };
    for (const Node member : component) {
      games_.set_options(copies[member], mapped(member == node ? equal : member, copy_of));
    }
    return games_.survives(node, copies[node], Side::right, true);
  }

  Stoppers& games_;
  Node root_;
  Node on_ = 0;
  /// The nodes that the root reaches, and that are not yet known to equal stoppers.
  Nodes open_;
  std::unordered_map<Node, Node> bounds_;
};

}  // namespace

Stoppers::Node onside_of(Stoppers& games, Stoppers::Node node) {
  return Sidler(games, node).onside();
}

Stoppers::Node on_in(Stoppers& games) {
  const Stoppers::Node on = games.add();
  games.set_options(on, {{{on}, {}}});
  return games.canonical(on);
}

}  // namespace cgtseq
