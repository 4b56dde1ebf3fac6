// The engine's storage: interning, stops, and the options of simple values.
#include "cgtseq/game/engine.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <utility>

#include "cgtseq/runtime/limits.hpp"

namespace cgtseq {
namespace {

constexpr std::size_t long_list = std::size_t{1} << 16;
constexpr std::uint64_t most_nimber_options = std::uint64_t{1} << 20;

std::uint64_t hash_of(GameList left, GameList right) {
  std::uint64_t hash = left.size();
  for (const GameList list : {left, right}) {
    for (const GameId option : list) {
      hash = (hash + option) * 0x9e3779b97f4a7c15U;
    }
  }
  return mix(0, hash);
}

// Whether ups + nimber >= 0. Only up-star falls short of what its ups suggest.
bool is_nonnegative(std::int64_t ups, std::uint64_t nimber) {
  return ups > 1 || (ups == 1 && nimber != 1) || (ups == 0 && nimber == 0);
}

}  // namespace

Engine::Engine() : nodes_(1), details_(1) { static_cast<void>(number(0)); }

GameId Engine::add_node(Node node, const Details& details, std::uint64_t hash) {
  if (nodes_.size() >= bit(30)) {
    limits::refuse_as("too many values: the limit is 2^30", "2^30");
  }
  meter_.spend(96);
  if (interned_.bytes_after_insert() != interned_.bytes()) {
    Budget::require_room(interned_.bytes_after_insert());
  }
  // Only the pages in use take memory, but a list that moves is there twice. So a long list moves
  // early to a place that holds all that the usual budget allows.
  if (nodes_.size() == nodes_.capacity() && nodes_.size() >= long_list) {
    Budget::require_room(nodes_.size() * sizeof(Details));
    const std::size_t most = Budget::bytes_per_unit / (sizeof(Node) + sizeof(Details));
    nodes_.reserve(std::max(most, 2 * nodes_.size()));
    details_.reserve(nodes_.capacity());
  }
  memory_.hold(sizeof(Node) + sizeof(Details) + interned_.bytes_after_insert() - interned_.bytes());
  const auto id = static_cast<GameId>(nodes_.size());
  if (node.kind != Kind::number) {
    set_cuts(node, details);
  }
  nodes_.push_back(node);
  details_.push_back(details);
  interned_.insert(hash, id);
  return id;
}

void Engine::set_cuts(Node& node, const Details& details) const {
  const auto cut = [this](Stop stop, int outwards) {
    const Cut at = nodes_[stop.number].upper_cut;
    return stop.bounds ? at : at.just_beyond(outwards);
  };
  node.upper_cut = cut(details.stops[0], 1);
  node.lower_cut = cut(details.stops[1], -1);
}

GameId Engine::number(const Dyadic& value) {
  const Limbs limbs = limbs_of(value.numerator());
  meter_.spend(16 + limbs.size());
  std::uint64_t hash = mix(value.sign() < 0 ? 1 : 2, value.exponent() << 2);
  for (const std::uint64_t limb : limbs) {
    hash = mix(hash, limb);
  }
  const GameId found =
      interned_.find(hash, [&](GameId id) { return is_number(id) && this->value(id) == value; });
  if (found != no_game) {
    return found;
  }
  memory_.hold(sizeof(Dyadic) + value.bytes());
  const auto id = static_cast<GameId>(nodes_.size());
  Details details;
  details.parts.number = details.stops[0].number = details.stops[1].number = id;
  details.value = static_cast<std::uint32_t>(numbers_.size());
  numbers_.push_back(value);
  const Cut cut(value);
  return add_node({cut, cut, {}, {}, Kind::number, false}, details, hash);
}

GameId Engine::simple(const Simple& parts) {
  assert(is_number(parts.number));
  if (parts.ups == 0 && parts.nimber == 0) {
    return parts.number;
  }
  if (std::abs(parts.ups) >= Simple::most || std::cmp_greater_equal(parts.nimber, Simple::most)) {
    limits::refuse_as("too many ups, or too large a nimber: each must be below 2^60", "2^60");
  }
  const std::uint64_t hash =
      mix(mix(mix(0, parts.number), static_cast<std::uint64_t>(parts.ups)), parts.nimber);
  const GameId found = interned_.find(hash, [&](GameId id) {
    const Simple& other = details_[id].parts;
    return other.number == parts.number && other.ups == parts.ups && other.nimber == parts.nimber;
  });
  if (found != no_game) {
    return found;
  }
  Details details;
  details.parts = parts;
  details.stops = {Stop{parts.number, is_nonnegative(-parts.ups, parts.nimber)},
                   Stop{parts.number, is_nonnegative(parts.ups, parts.nimber)}};
  details.largest_nimber = parts.nimber | 1;
  return add_node({{}, {}, {}, {}, parts.ups == 0 ? Kind::nimber : Kind::ups, false}, details,
                  hash);
}

bool Engine::at_most_simple(GameId a, GameId b) const {
  const Simple& x = details_[a].parts;
  const Simple& y = details_[b].parts;
  return x.number == y.number ? is_nonnegative(y.ups - x.ups, x.nimber ^ y.nimber)
                              : compare_numbers(x.number, y.number) < 0;
}

GameList Engine::keep(GameList list) {
  memory_.hold(list.size_bytes());
  return lists_.store(list);
}

GameList Engine::number_options(GameId game, Side side) {
  const Dyadic& x = value(game);
  const int step = side == Side::left ? -1 : 1;
  if (x.is_integer() && x.sign() != -step) {
    return {};
  }
  return keep(std::array{number(x + Dyadic(step, x.exponent()))});
}

GameList Engine::nimbers_below(const Simple& parts) {
  if (parts.nimber > most_nimber_options) {
    limits::refuse_as("this needs every option of a nimber, and the limit for that is *1048576",
                      std::to_string(most_nimber_options));
  }
  GameId longest = longest_nimbers_.find(parts.number);
  if (longest == no_game || details_[longest].parts.nimber < parts.nimber) {
    std::vector<GameId> list(std::bit_ceil(parts.nimber));
    for (std::uint64_t size = 0; size < list.size(); ++size) {
      list[size] = simple({parts.number, 0, size});
    }
    longest = simple({parts.number, 0, list.size()});
    const GameList kept = keep(list);
    for (const Side side : both_sides) {
      nodes_[longest].set_list(side, kept);
    }
    longest_nimbers_.insert(parts.number, longest, meter_);
  }
  return nodes_[longest].list(Side::left).first(parts.nimber);
}

void Engine::expand(GameId game) {
  assert(is_simple(game));
  const Simple x = parts(game);
  std::array<GameList, 2> lists;
  if (is_number(game)) {
    lists = {number_options(game, Side::left), number_options(game, Side::right)};
  } else if (x.ups == 0) {
    lists.fill(nimbers_below(x));
  } else {
    // Up-star is {0,*|0}. Otherwise n ups + *m is {0 | n-1 ups + *(m^1)}.
    const std::size_t ahead = x.ups > 0 ? 0 : 1;
    const bool up_star = std::abs(x.ups) == 1 && x.nimber == 1;
    lists[ahead] =
        up_star ? keep(std::array{x.number, simple({x.number, 0, 1})}) : keep(std::array{x.number});
    lists[1 - ahead] =
        keep(std::array{simple({x.number, x.ups > 0 ? x.ups - 1 : x.ups + 1, x.nimber ^ 1})});
  }
  for (const Side side : both_sides) {
    nodes_[game].set_list(side, lists[index_of(side)]);
  }
  nodes_[game].has_options = true;
}

Engine::Stop Engine::best_stop(GameList options, Side side) const {
  Stop best;
  for (const GameId option : options) {
    const Stop reply = details_[option].stops[index_of(opposite(side))];
    if (reply.number == best.number) {
      best.bounds = best.bounds && !reply.bounds;
    } else if (best.number == no_game ||
               (compare_numbers(reply.number, best.number) > 0) == (side == Side::left)) {
      best = {reply.number, !reply.bounds};
    }
  }
  return best;
}

Engine::Details Engine::summarize(GameList left, GameList right) const {
  Details details;
  details.stops = {best_stop(left, Side::left), best_stop(right, Side::right)};
  for (const GameList list : {left, right}) {
    for (const GameId option : list) {
      details.largest_nimber = std::max(details.largest_nimber, details_[option].largest_nimber);
      details.height = std::max(details.height, details_[option].height + 1);
    }
  }
  return details;
}

GameId Engine::find_general(GameList left, GameList right) const {
  return interned_.find(hash_of(left, right), [&](GameId id) {
    return !is_simple(id) && std::ranges::equal(nodes_[id].list(Side::left), left) &&
           std::ranges::equal(nodes_[id].list(Side::right), right);
  });
}

GameId Engine::intern_general(GameList left, GameList right) {
  assert(!left.empty() && !right.empty());  // or it would be an integer
  assert(std::ranges::is_sorted(left) && std::ranges::is_sorted(right));
  if (const GameId found = find_general(left, right); found != no_game) {
    return found;
  }
  const Details details = summarize(left, right);
  if (details.height > limits::nesting) {
    limits::refuse_nesting();
  }
  Node node;
  node.set_list(Side::left, keep(left));
  node.set_list(Side::right, keep(right));
  return add_node(node, details, hash_of(left, right));
}

}  // namespace cgtseq
