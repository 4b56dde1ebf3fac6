// The canonical form: no option is dominated by another on its side, and none is reversible, that
// is, has a reply that is at least as good for the opponent as the game itself.
//
// Dropping a dominated option keeps the value, and so does replacing a reversible one by the
// options of its reply. When neither applies the form is unique (Conway, On Numbers and Games,
// chapter 10). The options given are canonical already, so only the root needs this work.
#include <algorithm>

#include "cgtseq/game/engine.hpp"

namespace cgtseq {

GameId Engine::make(GameList left, GameList right) {
  auto& [lefts, rights] = kept_;
  keep_undominated(Side::left, left, lefts);
  keep_undominated(Side::right, right, rights);

  const Details summary = summarize(lefts, rights);
  if (const GameId found = number_between(summary.stops[0], summary.stops[1]); found != no_game) {
    return found;
  }
  if (const GameId found = find_general(lefts, rights); found != no_game) {
    return found;
  }
  if (const GameId found = recognize_simple(lefts, rights); found != no_game) {
    return found;
  }

  if (++epoch_ > Verdict::last_epoch) {
    for (Details& details : details_) {
      details.verdicts = {};
    }
    epoch_ = 1;
  }
  details_[candidate] = summary;
  set_cuts(nodes_[candidate], summary);
  for (const Side side : both_sides) {
    nodes_[candidate].set_list(side, kept_[index_of(side)]);
  }
  // Bypassing keeps the value, so the candidate serves unchanged for both sides.
  const std::array changed{bypass_reversible(Side::left, bypassed_[0]),
                           bypass_reversible(Side::right, bypassed_[1])};
  for (const Side side : both_sides) {
    if (changed[index_of(side)]) {
      keep_undominated(side, bypassed_[index_of(side)], kept_[index_of(side)]);
    }
  }
  const GameId found = recognize_simple(lefts, rights);
  return found != no_game ? found : intern_general(lefts, rights);
}

void Engine::keep_undominated(Side side, GameList options, std::vector<GameId>& kept) {
  if (options.size() <= 1) {
    kept.assign(options.begin(), options.end());
    return;
  }
  // The option with the best stops is taken first. Its stops alone rule out most other options,
  // which then need no comparing.
  const auto promise = [&](GameId option) {
    const Node& node = nodes_[option];
    return side == Side::left ? std::pair(node.lower_cut, node.upper_cut)
                              : std::pair(node.upper_cut, node.lower_cut);
  };
  const GameId best = side == Side::left ? std::ranges::max(options, {}, promise)
                                         : std::ranges::min(options, {}, promise);
  // Positions with many options share most of them, so the same pairs come again.
  const auto is_as_good = [&, has_many = options.size() > 12](GameId a, GameId b) {
    if (side == Side::left) {
      std::swap(a, b);
    }
    const std::optional<bool> settled = at_most_by_cuts(a, b);
    if (settled) {
      return *settled;
    }
    return has_many ? at_most_cached(a, b) : at_most_uncut(a, b);
  };
  kept.assign(1, best);
  for (const GameId option : options) {
    meter_.spend(2 + (2 * kept.size()));
    if (option != best &&
        std::ranges::none_of(kept, [&](GameId other) { return is_as_good(other, option); })) {
      std::erase_if(kept, [&](GameId other) { return is_as_good(option, other); });
      kept.push_back(option);
    }
  }
  std::ranges::sort(kept);
}

// The game is a number if some number is neither <= a Left option nor >= a Right option.
GameId Engine::number_between(Stop left, Stop right) {
  if (left.number != no_game && right.number != no_game &&
      (left.number == right.number ? !left.bounds || !right.bounds
                                   : compare_numbers(left.number, right.number) > 0)) {
    return no_game;
  }

  const auto end = [this](Stop stop) {
    return IntervalEnd{stop.number == no_game ? nullptr : &value(stop.number), stop.bounds};
  };
  const std::uint64_t key = pair_key(left.key(), right.key());
  GameId simplest = simplest_.find(key);
  if (simplest == no_game) {
    simplest = number(simplest_between(end(left), end(right)));
    simplest_.insert(key, simplest, meter_);
  }
  return simplest;
}

bool Engine::bypass_reversible(Side side, std::vector<GameId>& bypassed) {
  // The options that replace a reversible one are appended to the list. The reversible option stays
  // in the list until the end, so that it cannot be added again.
  bypassed = kept_[index_of(side)];
  reversed_.clear();
  for (std::size_t next = 0; next < bypassed.size(); ++next) {
    const GameList replies = options(bypassed[next], opposite(side));
    meter_.spend(replies.size());
    const auto reply = std::ranges::find_if(
        replies, [&](GameId answer) { return prefers(side, candidate, answer); });
    if (reply == replies.end()) {
      continue;
    }
    reversed_.push_back(next);
    for (const GameId option : options(*reply, side)) {
      meter_.spend(1 + (bypassed.size() / 8));
      if (std::ranges::find(bypassed, option) == bypassed.end()) {
        bypassed.push_back(option);
      }
    }
  }
  for (const std::size_t place : reversed_) {
    bypassed[place] = no_game;
  }
  return std::erase(bypassed, no_game) != 0;
}

// Recognizes the options of a simple value that is not a number. This is the inverse of expand().
GameId Engine::recognize_simple(GameList left, GameList right) {
  const GameId x = stop(left.front(), Side::left);
  const auto near_x = [&](GameId option) { return details_[option].parts.number == x; };
  if (!std::ranges::all_of(left, near_x) || !std::ranges::all_of(right, near_x)) {
    return no_game;
  }
  if (std::ranges::equal(left, right)) {
    const bool nimber = std::ranges::all_of(left, [&](GameId option) {
      return parts(option).ups == 0 && parts(option).nimber < left.size();
    });
    return nimber ? simple({x, 0, left.size()}) : no_game;
  }
  for (const int sign : {1, -1}) {
    const GameList ahead = sign > 0 ? left : right;
    const GameList behind = sign > 0 ? right : left;
    if (ahead.front() != x || behind.size() != 1) {
      continue;
    }
    const Simple reply = parts(behind.front());
    const bool fits = behind.front() == x ? ahead.size() == 2 && ahead[1] == simple({x, 0, 1})
                                          : ahead.size() == 1 && reply.ups * sign >= 0;
    if (fits) {
      return simple({x, reply.ups + sign, reply.nimber ^ 1});
    }
  }
  return no_game;
}

}  // namespace cgtseq
