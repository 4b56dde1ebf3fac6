// up^n = {0 | * - (up + ... + up^(n-1))}. So Left's move in up^n takes it away, and her move in
// down^n adds up + ... + up^n + *. Of each kind, the move in the highest power is best.
#include "cgtseq/game/uptimal.hpp"
#include "cgtseq/runtime/stack.hpp"

#include <algorithm>
#include <vector>

namespace cgtseq {
namespace {

constexpr int sign_of(Side side) { return side == Side::left ? 1 : -1; }

// The memory that an uptimal takes, including its entry in a table.
std::uint64_t bytes_of(const Uptimal& uptimal) {
  return sizeof(Uptimal) + 64 + (uptimal.digits.runs().size() * sizeof(Digits::Run));
}

std::vector<Uptimal> best_moves_in_digits(const Uptimal& from, Side side) {
  const int sign = sign_of(side);
  const std::size_t own = from.digits.last_power_of_sign(sign);
  const std::size_t opposing = from.digits.last_power_of_sign(-sign);
  std::vector<Uptimal> moves;
  if (own > opposing) {
    moves.push_back(from.plus_power(own, -sign));
  }
  if (opposing > 0) {
    moves.push_back(from.plus_powers_to(opposing, sign).with_nimber(from.nimber ^ 1));
  }
  return moves;
}

// Whether the digits alone show that `side` likes a at least as well as b. It only filters guesses,
// which are checked later.
bool clearly_prefers(Side side, const Uptimal& a, const Uptimal& b) {
  const Digits lead =
      side == Side::left ? a.digits.plus(b.digits, -1) : b.digits.plus(a.digits, -1);
  const std::uint64_t nimber = a.nimber ^ b.nimber;
  if (nimber > 1) {
    return lead.first() > 1;
  }
  // To beat star, the lead must pass up + up^2 + ... without end.
  const auto needed = static_cast<std::int64_t>(nimber);
  const auto deciding = std::ranges::find_if(
      lead.runs(), [needed](const Digits::Run& run) { return run.digit != needed; });
  return deciding == lead.runs().end() ? needed == 0 : deciding->digit > needed;
}

}  // namespace

Uptimal Uptimal::plus_power(std::size_t power, std::int64_t times) const {
  return {number, digits.plus(Digits::span(power, power, times)), nimber};
}

Uptimal Uptimal::plus_powers_to(std::size_t power, std::int64_t times) const {
  return {number, digits.plus(Digits::span(1, power, times)), nimber};
}

GameId Uptimals::value_of(const Uptimal& uptimal) {
  if (uptimal.digits.degree() <= 1) {
    return engine_.simple({uptimal.number, uptimal.digits.first(), uptimal.nimber});
  }
  engine_.meter().spend(32 + uptimal.digits.runs().size());
  if (const auto found = values_.find(uptimal); found != values_.end()) {
    return found->second;
  }
  descend();
  std::array<std::vector<GameId>, 2> options;
  for (const Side side : both_sides) {
    for (const Uptimal& move : best_moves_in_digits(uptimal, side)) {
      options[index_of(side)].push_back(value_of(move));
    }
    for (std::uint64_t size = 0; size < uptimal.nimber; ++size) {
      options[index_of(side)].push_back(value_of(uptimal.with_nimber(size)));
    }
  }
  const GameId value = engine_.make(options[0], options[1]);
  memory_.hold(bytes_of(uptimal));
  return values_[uptimal] = value;
}

const Uptimal* Uptimals::expansion_of(GameId game) {
  descend();
  const auto [entry, fresh] = expansions_.try_emplace(game);
  std::optional<Uptimal>& expansion = entry->second;
  if (fresh) {
    memory_.hold(bytes_of({}) + (2 * sizeof(Digits::Run)));
  }
  if (fresh && engine_.is_simple(game)) {
    const Simple parts = engine_.parts(game);
    expansion = Uptimal{parts.number, {}, parts.nimber}.plus_power(1, parts.ups);
  } else if (fresh) {
    // Every follower of an uptimal is an uptimal at the same number.
    const GameId number = engine_.stop(game, Side::left);
    for (const Side side : both_sides) {
      for (const GameId option : engine_.options(game, side)) {
        if (engine_.stop(option, side) != number || expansion_of(option) == nullptr) {
          return nullptr;
        }
      }
    }
    expansion = recognize(game);
  }
  return expansion ? &*expansion : nullptr;
}

// Guesses the expansion by undoing each kind of move from each option. A guess is accepted only if
// its value equals the game.
std::optional<Uptimal> Uptimals::recognize(GameId game) {
  std::size_t degree = 1;
  for (const Side side : both_sides) {
    for (const GameId option : engine_.options(game, side)) {
      degree = std::max(degree, expansion_of(option)->digits.degree());
    }
  }
  for (const Side side : both_sides) {
    for (const GameId option : engine_.options(game, side)) {
      const Uptimal& after = *expansion_of(option);
      for (const std::size_t power : {degree, degree + 1}) {
        for (const Uptimal& guess :
             {after.plus_power(power, sign_of(side)),
              after.plus_powers_to(power, -sign_of(side)).with_nimber(after.nimber ^ 1)}) {
          if (fits(guess, game)) {
            return guess;
          }
        }
      }
    }
  }
  return std::nullopt;
}

bool Uptimals::fits(const Uptimal& guess, GameId game) {
  for (const Side side : both_sides) {
    const GameList options = engine_.options(game, side);
    engine_.meter().spend(options.size() * (4 + guess.digits.runs().size()));
    if (std::ranges::any_of(options, [&](GameId option) {
          return clearly_prefers(side, *expansion_of(option), guess);
        })) {
      return false;
    }
  }
  return value_of(guess) == game;
}

}  // namespace cgtseq
