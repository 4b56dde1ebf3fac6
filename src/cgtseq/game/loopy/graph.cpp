#include "cgtseq/game/loopy/graph.hpp"

#include <algorithm>

#include "cgtseq/runtime/predecessors.hpp"

namespace cgtseq {

LoopyGraph::Node LoopyGraph::add(Options options) {
  if (nodes_.size() >= bit(30)) {
    limits::refuse_as("too many positions: the limit is 2^30", "2^30");
  }
  engine.meter().spend(20);
  memory_.hold(200);
  nodes_.emplace_back();
  const auto node = static_cast<Node>(nodes_.size() - 1);
  set_options(node, std::move(options));
  return node;
}

void LoopyGraph::set_options(Node node, Options options) {
  Options& own = nodes_[node].options;
  const std::size_t count = options[0].size() + options[1].size();
  engine.meter().spend(5 + count);
  memory_.hold(sizeof(Node) * (count - std::min(count, own[0].size() + own[1].size())));
  for (Nodes& list : options) {
    std::ranges::sort(list);
    list.erase(std::ranges::unique(list).begin(), list.end());
  }
  own = std::move(options);
}

const LoopyGraph::Nodes& LoopyGraph::options(Node node, Side side) {
  Entry& entry = nodes_[node];
  if (!entry.has_options) {
    Options both;
    for (const Side mover : both_sides) {
      for (const GameId option : engine.options(entry.value, mover)) {
        both[index_of(mover)].push_back(node_of(option));
      }
    }
    set_options(node, std::move(both));
    entry.has_options = true;
  }
  return entry.options[index_of(side)];
}

LoopyGraph::Node LoopyGraph::node_of(GameId value) {
  if (const auto known = short_nodes_.find(value); known != short_nodes_.end()) {
    return known->second;
  }
  const Node node = add();
  nodes_[node] = {{}, value, false};
  return short_nodes_[value] = node;
}

// The game a - b, in which endless play in a is good for Left, and endless play in b alone is good
// for Right. So Left must leave Right without a move, or else see that moves in a keep coming.
//
// A state is lost if Left cannot force even one more move in a without entering a lost state. When
// that rule adds no more states, she can force such a move again and again.
class LoopyGraph::Difference {
 public:
  Difference(LoopyGraph& graph, std::uint64_t start) : graph_(graph), meter_(graph.engine.meter()) {
    number_of(start);
    for (std::uint32_t state = 0; state < states_.size(); ++state) {
      expand(state);
    }
    const Predecessors before(states_.size(), first_moves_, moves_);
    while (finds_more_lost(before)) {
    }
  }

  [[nodiscard]] static std::uint64_t key_of(Node a, Node b, Side mover) {
    return pair_key(a, (2 * b) + static_cast<Node>(mover));
  }
  [[nodiscard]] bool is_survived() const { return !states_[0].is_lost; }
  void keep() {
    for (const State& state : states_) {
      if (!state.is_given) {
        graph_.survivals_.insert(state.key, state.is_lost ? 0 : 1, meter_);
      }
    }
  }

  /// Gives 1 or 0 if the answer needs no search, and otherwise no_game.
  [[nodiscard]] static GameId known(LoopyGraph& graph, Node a, Node b, Side mover) {
    const GameId x = graph.short_value(a);
    const GameId y = graph.short_value(b);
    if (x != no_game && y != no_game) {
      const bool holds =
          mover == Side::right ? graph.engine.at_most(y, x) : !graph.engine.at_most(x, y);
      return holds ? 1 : 0;
    }
    return a == b && mover == Side::right ? 1 : graph.survivals_.find(key_of(a, b, mover));
  }

 private:
  struct State {
    std::uint64_t key = 0;
    /// The moves in a come before those in b.
    std::uint32_t moves_in_a = 0;
    /// How many more of its moves must be found good for Left.
    std::uint32_t lacking = 0;
    bool is_given = false;
    bool is_lost = false;

    [[nodiscard]] Side mover() const { return static_cast<Side>(key % 2); }
  };

  std::uint32_t number_of(std::uint64_t key) {
    meter_.spend(4);
    std::uint32_t number =
        index_.find(mix(0, key), [&](std::uint32_t state) { return states_[state].key == key; });
    if (number == IdTable::none) {
      number = static_cast<std::uint32_t>(states_.size());
      states_.push_back({key});
      memory_.grow_to(index_.bytes_after_insert());
      index_.insert(mix(0, key), number);
    }
    return number;
  }

  void expand(std::uint32_t state) {
    const auto a = static_cast<Node>(states_[state].key >> 32);
    const Node b = static_cast<Node>(states_[state].key) / 2;
    const Side mover = states_[state].mover();
    meter_.spend(10);
    if (state == 0) {
      first_moves_.push_back(0);
    }
    if (const GameId answer = known(graph_, a, b, mover); answer != no_game) {
      states_[state].is_given = true;
      states_[state].is_lost = answer == 0;
    } else {
      for (const Node option : graph_.options(a, mover)) {
        moves_.push_back(number_of(key_of(option, b, opposite(mover))));
        ++states_[state].moves_in_a;
      }
      for (const Node option : graph_.options(b, opposite(mover))) {
        moves_.push_back(number_of(key_of(a, option, opposite(mover))));
      }
    }
    first_moves_.push_back(moves_.size());
  }

  // A move in a is good if its end is not lost, and one in b if its end has been found good.
  bool finds_more_lost(const Predecessors& before) {
    meter_.spend(states_.size() + moves_.size());
    std::vector<std::uint32_t> good;
    for (std::uint32_t number = 0; number < states_.size(); ++number) {
      State& state = states_[number];
      const std::span moves(moves_.data() + first_moves_[number],
                            moves_.data() + first_moves_[number + 1]);
      const std::size_t needed = state.mover() == Side::left && !state.is_given ? 1 : moves.size();
      const auto found = static_cast<std::size_t>(std::ranges::count_if(
          moves.first(state.moves_in_a), [&](std::uint32_t end) { return !states_[end].is_lost; }));
      state.lacking = static_cast<std::uint32_t>(needed - std::min(needed, found));
      if (state.lacking == 0 && !state.is_lost) {
        good.push_back(number);
      }
    }
    for (std::size_t i = 0; i < good.size(); ++i) {
      const std::uint32_t end = good[i];
      std::uint32_t last = IdTable::none;
      for (const std::uint32_t number : before.of(end)) {
        State& state = states_[number];
        if (std::exchange(last, number) != number && !state.is_lost && state.lacking != 0 &&
            has_move_in_b(number, end) && --state.lacking == 0) {
          good.push_back(number);
        }
      }
    }
    bool has_more = false;
    for (State& state : states_) {
      has_more = has_more || (state.lacking != 0 && !state.is_lost);
      state.is_lost = state.is_lost || state.lacking != 0;
    }
    return has_more;
  }

  // Only a pass in one game can lead to the same state as a move in the other.
  bool has_move_in_b(std::uint32_t state, std::uint32_t end) {
    const auto from = static_cast<Node>(states_[state].key) / 2;
    const auto to = static_cast<Node>(states_[end].key) / 2;
    return from != to ||
           (states_[state].key >> 32 == states_[end].key >> 32 &&
            std::ranges::binary_search(graph_.options(from, states_[end].mover()), from));
  }

  LoopyGraph& graph_;
  Meter& meter_;
  Lease memory_;
  IdTable index_;
  LeasedList<State> states_;
  LeasedList<std::uint64_t> first_moves_;
  LeasedList<std::uint32_t> moves_;
};

bool LoopyGraph::survives(Node a, Node b, Side starter, bool passing) {
  engine.meter().spend(3);
  if (const GameId answer = Difference::known(*this, a, b, starter); answer != no_game) {
    return answer != 0;
  }
  engine.meter().spend(100);
  Difference difference(*this, Difference::key_of(a, b, starter));
  if (!passing) {
    difference.keep();
  }
  return difference.is_survived();
}

// This is Tarjan's algorithm, with a stack of its own.
std::vector<LoopyGraph::Nodes> LoopyGraph::components(const Nodes& roots,
                                                      const std::function<bool(Node)>& is_inside) {
  struct Frame {
    Node node = 0;
    std::size_t next = 0;
    std::size_t lowest = 0;
  };
  constexpr std::size_t finished = SIZE_MAX;
  std::vector<Nodes> found;
  std::unordered_map<Node, std::size_t> places;
  Nodes open;
  std::vector<Frame> frames;
  Lease memory;
  const auto place_of = [&](Node node) {
    engine.meter().spend(5);
    if (!is_inside(node)) {
      return finished;
    }
    const auto [place, is_new] = places.emplace(node, open.size());
    if (is_new) {
      memory.hold(150);
      frames.push_back({node, 0, open.size()});
      open.push_back(node);
    }
    return place->second;
  };
  for (const Node root : roots) {
    for (place_of(root); !frames.empty();) {
      const std::size_t top = frames.size() - 1;
      const Frame frame = frames[top];
      const Nodes& left = options(frame.node, Side::left);
      const Nodes& right = options(frame.node, Side::right);
      if (frames[top].next++ < left.size() + right.size()) {
        const std::size_t place =
            place_of(frame.next < left.size() ? left[frame.next] : right[frame.next - left.size()]);
        frames[top].lowest = std::min(frame.lowest, place);
        continue;
      }
      frames.pop_back();
      if (frame.lowest != places[frame.node]) {
        frames.back().lowest = std::min(frames.back().lowest, frame.lowest);
        continue;
      }
      for (found.emplace_back(); open.size() > frame.lowest; open.pop_back()) {
        found.back().push_back(open.back());
        places[open.back()] = finished;
      }
    }
  }
  return found;
}

}  // namespace cgtseq
