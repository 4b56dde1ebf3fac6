#include "cgtseq/sums/atlas.hpp"

#include <algorithm>
#include <numeric>
#include <unordered_set>

#include "cgtseq/sums/forms.hpp"

namespace cgtseq {

Atlas& Atlas::of(Searches& searches, Convention convention) {
  Atlas& atlas =
      searches.table<Atlas>(convention == Convention::misere ? "misere" : "", searches, convention);
  if (atlas.is_in_rules_) {
    throw InputError("the rules must not ask about misere or loopy play of their own positions");
  }
  return atlas;
}

Atlas::Atlas(Searches& tables, Convention convention)
    : searches(tables), meter(GamesCall(tables.games()).engine().meter()), convention_(convention) {
  sums_.push_back({});
  add(of_sums, 0, true);
}

Atlas::Node Atlas::add(std::uint16_t source, std::uint64_t position, bool is_impartial) {
  if (entries_.size() == bit(30)) {
    limits::refuse_as("too many positions: the limit is 2^30", "2^30");
  }
  entries_.push_back({.position = position, .source = source, .has_same_moves = is_impartial});
  return static_cast<Node>(4 * (entries_.size() - 1)) + (is_impartial ? 2 : 0);
}

void Atlas::index(std::uint64_t hash, Node node) {
  index_memory_.grow_to(index_.bytes_after_insert());
  index_.insert(hash, node);
}

// Neighbouring positions have neighbouring hashes, and so share lines of the processor's cache.
Atlas::Node Atlas::node_at(Source& source, std::uint64_t position, bool is_impartial) {
  auto place = static_cast<std::size_t>(std::ranges::find(sources_, &source) - sources_.begin());
  if (place == sources_.size()) {
    sources_.push_back(&source);
  }
  const auto number = static_cast<std::uint16_t>(place + 2);
  const std::uint64_t hash = (mix(number, position / 4) * 4) + (position % 4);
  meter.spend(2);
  Node node = index_.find(hash, [&](Node other) {
    return entries_[other / 4].position == position && entries_[other / 4].source == number;
  });
  if (node == IdTable::none) {
    index(hash, node = add(number, position, is_impartial));
  }
  return node;
}

Atlas::Node Atlas::node_of(const Summands& summands) {
  std::vector<Node> parts;
  for (const Summand& summand : as_written(summands, convention_)) {
    parts.push_back(negated_if(summand.negated, unsigned_node_of(summand)));
  }
  return sum(parts);
}

Atlas::Node Atlas::unsigned_node_of(const Summand& summand) {
  const Playable& game = *summand.game;
  const SpeltGame* const spelt = spelt_game_in({summand});
  if (const std::optional<Node> own = spelt != nullptr ? spelt->node_in(*this) : std::nullopt) {
    return *own;
  }
  std::string key = game.key();
  meter.spend(30 + game.steps() + (key.size() / 4));
  if (const auto known = by_key_.find(key); known != by_key_.end()) {
    return known->second;
  }
  if (game.nim_heap(searches) == 0) {
    return by_key_[key] = nothing;
  }
  meter.spend(60);
  memory_.hold(300 + (2 * key.size()) + (8 * game.steps()));
  // Braces are taken as impartial if the values of their options are, which is not enough here.
  const bool is_impartial = spelt == nullptr && game.is_impartial(searches);
  playables_.push_back(summand.game);
  const Node node = add(of_playables, playables_.size() - 1, is_impartial);
  return by_key_[std::move(key)] = node;
}

Atlas::Node Atlas::sum(std::vector<Node>& parts) {
  if (parts.size() == 1) {
    return parts[0];
  }
  const std::size_t given = parts.size();
  for (std::size_t i = 0; i < given; ++i) {
    for_each_part(parts[i], [&](Node part) { parts.push_back(part); });
  }
  parts.erase(parts.begin(), parts.begin() + static_cast<std::ptrdiff_t>(given));
  if (parts.size() < 2) {
    return parts.empty() ? nothing : parts[0];
  }
  meter.spend(5 + (2 * parts.size()));
  std::ranges::sort(parts);
  const std::uint64_t hash = std::accumulate(parts.begin(), parts.end(), std::uint64_t{0}, mix);
  Node node = index_.find(hash, [&](Node other) {
    return is_sum(other) && std::ranges::equal(sums_[entries_[other / 4].position], parts);
  });
  if (node == IdTable::none) {
    memory_.hold(parts.size() * sizeof(Node));
    sums_.push_back(lists_.store(parts));
    node = add(of_sums, sums_.size() - 1,
               std::ranges::all_of(parts, [](Node part) { return (part & 2) != 0; }));
    index(hash, node);
  }
  return node;
}

const Playable* Atlas::playable(Node node) const {
  const Entry& entry = entries_[node / 4];
  return entry.source == of_playables ? playables_[entry.position].get() : nullptr;
}

std::optional<std::uint32_t> Atlas::known_option_count(Node node) const {
  const Entry& entry = entries_[node / 4];
  return entry.is_expanded ? std::optional(entry.counts[node % 2]) : std::nullopt;
}

void Atlas::add_options_of_sum(Node node, Side side, std::vector<Node>& options) {
  const std::span<const Node> parts = sums_[entries_[node / 4].position];
  std::vector<Node> after;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    if (i == 0 || parts[i] != parts[i - 1]) {
      for_each_option(parts[i], side, [&](Node option) {
        after.assign(parts.begin(), parts.end());
        after[i] = option;
        options.push_back(sum(after));
      });
    }
  }
}

void Atlas::expand(Node node) {
  const Entry entry = entries_[node / 4];
  std::array<std::vector<Node>, 2> options;
  const std::span sides = std::span(both_sides).first((node & 2) != 0 ? 1 : 2);
  if (entry.source > of_playables) {
    struct Shift {
      bool& is_in_rules;
      ~Shift() { is_in_rules = false; }
    } const shift{is_in_rules_ = true};
    sources_[entry.source - 2]->add_options(entry.position, options);
  }
  for (const Side side : sides) {
    std::vector<Node>& list = options[index_of(side)];
    const auto add_option = [&](const Summands& parts) { list.push_back(node_of(parts)); };
    if (entry.source == of_sums) {
      add_options_of_sum(node, side, list);
    } else if (const auto* const spelt = dynamic_cast<const SpeltGame*>(playable(node))) {
      spelt->for_each_spelt_option(side, searches, add_option);
    } else if (entry.source == of_playables) {
      playable(node)->for_each_option(side, searches, add_option);
    }
    std::ranges::sort(list);
    list.erase(std::ranges::unique(list).begin(), list.end());
  }
  const std::array counts{static_cast<std::uint32_t>(options[0].size()),
                          static_cast<std::uint32_t>(options[1].size())};
  options[0].insert(options[0].end(), options[1].begin(), options[1].end());
  meter.spend(6 + options[0].size());
  memory_.hold(options[0].size() * sizeof(Node));
  const Node* const stored = lists_.store(options[0]).data();
  Entry& own = entries_[node / 4];
  own.options = stored;
  own.counts = counts;
  own.is_expanded = true;
}

bool Atlas::is_impartial(Node node) {
  constexpr std::uint64_t most_steps = 20'000'000;
  std::vector<Node> found;
  std::unordered_set<Node> is_found;
  const auto reach = [&](Node sum) {
    for_each_part(sum, [&](Node part) {
      if (!entries_[part / 4].has_same_moves && is_found.insert(part / 4).second) {
        found.push_back(part);
      }
    });
  };
  bool is_same = true;
  const auto compare_all = [&] {
    for (std::size_t i = 0; i < found.size() && is_same; ++i) {
      meter.spend(20);
      is_same =
          std::ranges::equal(options_of(found[i], Side::left), options_of(found[i], Side::right));
      std::ranges::for_each(options_of(found[i], Side::left), reach);
    }
  };
  reach(node);
  if (!meter.attempt(most_steps, compare_all) || !is_same) {
    return false;
  }
  for (const Node part : found) {
    entries_[part / 4].has_same_moves = true;
  }
  return true;
}

bool Atlas::has_cycle(Node node) {
  // A node waits once to be entered, and once more to be left.
  std::vector<std::pair<Node, bool>> waiting;
  std::unordered_set<Node> on_line;
  const auto reach = [&](Node sum) {
    meter.spend(3);
    for_each_part(sum, [&](Node part) { waiting.emplace_back(part, false); });
  };
  for (reach(node); !waiting.empty();) {
    const auto [next, is_left] = waiting.back();
    waiting.pop_back();
    if (is_left || (playable(next) != nullptr && playable(next)->loopy_rules() == nullptr)) {
      entries_[next / 4].must_end = true;
    } else if (!entries_[next / 4].must_end) {
      if (!on_line.insert(next / 4).second) {
        return true;
      }
      waiting.emplace_back(next, true);
      for_each_option(next, Side::left, reach);
      for_each_option(next, Side::right, reach);
    }
  }
  return false;
}

}  // namespace cgtseq
