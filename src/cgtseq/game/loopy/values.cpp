#include "cgtseq/game/loopy/values.hpp"

#include "cgtseq/game/games_call.hpp"
#include "cgtseq/game/loopy/sidling.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

[[noreturn]] void refuse_side(std::string_view side) {
  throw InputError(
      {Cause::no_value, formatted("no stopper was found for the {} of this game", side)});
}

}  // namespace

LoopyValues& detail::GamesCall::loopy() const {
  if (!state_.loopy) {
    state_.loopy = std::make_shared<LoopyValues>(state_.engine);
  }
  return *state_.loopy;
}

LoopyValues::LoopyValues(Engine& engine)
    : games(engine),
      zero_(games.node_of(Engine::zero)),
      on_(on_in(games)),
      off_(games.negative(on_)) {}

LoopyValues::Node LoopyValues::with_pass(Side side, Stoppers::Options others) {
  const Node node = games.add();
  others[index_of(side)].push_back(node);
  games.set_options(node, std::move(others));
  return games.canonical(node);
}

// A number is added to each of these by adding it to the options.
LoopyValues::Node LoopyValues::named_up(Loop loop, GameId number) {
  if (const auto known = names_.find({loop, number}); known != names_.end()) {
    return known->second;
  }
  const Node x = games.node_of(number);
  Node node = on_;
  if (loop == Loop::over) {
    node = with_pass(Side::right, {{{x}, {}}});
  } else if (loop == Loop::upon) {
    node = with_pass(Side::left, {{{}, {games.node_of(games.engine.simple({number, 0, 1}))}}});
  } else if (loop == Loop::upon_power) {
    node = games.make({{{x}, {with_pass(Side::right, {{{x}, {x}}})}}});
  }
  return names_[{loop, number}] = node;
}

Sides LoopyValues::named(Loop loop, bool is_negative, Simple beside) {
  if (loop == Loop::dud) {
    return {on_, on_};
  }
  Engine& engine = games.engine;
  const Sides up =
      of_stopper(sum(named_up(loop, is_negative ? engine.negative(beside.number) : beside.number),
                     games.node_of(engine.nimber(beside.nimber))));
  return is_negative ? up.negative() : up;
}

bool LoopyValues::is_stopper(Sides value) {
  return games.is_canonical(value.own) && games.negative(value.own) == value.of_negative;
}

std::optional<LoopyValues::Node> LoopyValues::known_sum(Node a, Node b) {
  for (const auto& [one, other] : {std::pair(a, b), std::pair(b, a)}) {
    if (one == on_ || other == zero_ || (one == off_ && games.short_value(other) != no_game)) {
      return one;
    }
  }
  if (games.short_value(a) != no_game && games.short_value(b) != no_game) {
    return games.node_of(games.engine.sum(games.short_value(a), games.short_value(b)));
  }
  const auto known = sums_.find(pair_key(a, b));
  return known != sums_.end() ? std::optional(games.best_known(known->second)) : std::nullopt;
}

// Endless play in either game is endless play in the sum, so the onside of a sum is that of the sum
// of the onsides.
LoopyValues::Node LoopyValues::sum(Node a, Node b) {
  std::unordered_map<std::uint64_t, Node> pairs;
  std::vector<std::pair<Node, Node>> unfinished;
  const auto node_of = [&](Node x, Node y) {
    games.engine.meter().spend(10);
    std::tie(x, y) = std::minmax({games.best_known(x), games.best_known(y)});
    if (const std::optional<Node> known = known_sum(x, y)) {
      return *known;
    }
    if (!pairs.contains(pair_key(x, y))) {
      pairs[pair_key(x, y)] = games.add();
      unfinished.emplace_back(x, y);
    }
    return pairs[pair_key(x, y)];
  };
  const Node whole = node_of(a, b);
  while (!unfinished.empty()) {
    const auto [x, y] = unfinished.back();
    unfinished.pop_back();
    Stoppers::Options options;
    for (const Side side : both_sides) {
      for (const Node option : games.options(x, side)) {
        options[index_of(side)].push_back(node_of(option, y));
      }
      for (const Node option : games.options(y, side)) {
        options[index_of(side)].push_back(node_of(x, option));
      }
    }
    games.set_options(pairs[pair_key(x, y)], std::move(options));
  }
  sums_.merge(pairs);
  return onside_of(games, whole);
}

Sides LoopyValues::times(const mpz_class& count, Sides value) {
  const mpz_class size = abs(count);
  Sides total{zero_, zero_};
  for (std::size_t place = mpz_sizeinbase(size.get_mpz_t(), 2); place-- > 0;) {
    total = sum(total, total);
    total = mpz_tstbit(size.get_mpz_t(), place) != 0 ? sum(total, value) : total;
  }
  return count < 0 ? total.negative() : total;
}

Sides LoopyValues::tiny(Sides value) {
  const Node threat = games.add({{{zero_}, {value.of_negative}}});
  const Node turned = games.add({{{value.own}, {zero_}}});
  return {onside_of(games, games.add({{{zero_}, {threat}}})),
          onside_of(games, games.add({{{turned}, {zero_}}}))};
}

Sides LoopyValues::onside(Sides value) {
  if (!games.is_canonical(value.own)) {
    refuse_side("onside");
  }
  return of_stopper(value.own);
}

Sides LoopyValues::offside(Sides value) {
  if (!games.is_canonical(value.of_negative)) {
    refuse_side("offside");
  }
  return of_stopper(value.of_negative).negative();
}

Sides LoopyValues::degree(Sides value) {
  if (!is_stopper(value)) {
    throw InputError({Cause::no_value,
                      "only a stopper has a degree; ask for that of the onside or the offside"});
  }
  const Node difference = sum(value.own, value.of_negative);
  if (!games.is_canonical(difference)) {
    refuse_side("degree");
  }
  return of_stopper(difference);
}

// The one is at least the other if Left survives their difference with any endless play as hers.
Sides LoopyValues::with_sides(Sides a, Sides b) {
  if (!games.at_least(sum(a.own, b.of_negative), zero_)) {
    throw InputError({Cause::no_value, "in G & H, the onside G must be at least the offside H"});
  }
  return {a.own, b.of_negative};
}

}  // namespace cgtseq
