// up^n = {0 | * - (up + ... + up^(n-1))}. So Left's move in up^n takes it away, and her move in
// down^n adds up + ... + up^n + *. Of each kind, the move in the highest power is best.
#include "cgtseq/game/uptimal.hpp"

#include <algorithm>

namespace cgtseq {
namespace {

constexpr int sign_of(Side side) { return side == Side::left ? 1 : -1; }

Uptimal add_to_digits(Uptimal sum, std::size_t first, std::size_t last, std::int64_t times) {
  sum.digits.resize(std::max(sum.digits.size(), last));
  for (std::size_t power = first; power <= last; ++power) {
    sum.digits[power - 1] += times;
  }
  while (!sum.digits.empty() && sum.digits.back() == 0) {
    sum.digits.pop_back();
  }
  return sum;
}

// The highest power whose digit has this sign, or 0.
std::size_t last_power(const Uptimal& uptimal, int sign) {
  std::size_t power = uptimal.digits.size();
  while (power > 0 && uptimal.digits[power - 1] * sign <= 0) {
    --power;
  }
  return power;
}

std::vector<Uptimal> best_moves_in_digits(const Uptimal& from, Side side) {
  const int sign = sign_of(side);
  const std::size_t own = last_power(from, sign);
  const std::size_t opposing = last_power(from, -sign);
  std::vector<Uptimal> moves;
  if (own > opposing) {
    moves.push_back(from.plus_power(own, -sign));
  }
  if (opposing > 0) {
    moves.push_back(from.plus_powers_to(opposing, sign).with_nimber(from.nimber ^ 1));
  }
  return moves;
}

// Whether the digits alone show that `side` likes a at least as well as b. This only sifts guesses.
bool clearly_prefers(Side side, const Uptimal& a, const Uptimal& b) {
  const auto lead = [&](std::size_t i) {
    return sign_of(side) *
           ((i < a.digits.size() ? a.digits[i] : 0) - (i < b.digits.size() ? b.digits[i] : 0));
  };
  const std::uint64_t nimber = a.nimber ^ b.nimber;
  if (nimber > 1) {
    return lead(0) > 1;
  }
  // To beat star, the lead must pass up + up^2 + ... without end.
  const auto needed = static_cast<std::int64_t>(nimber);
  for (std::size_t i = 0; i <= std::max(a.digits.size(), b.digits.size()); ++i) {
    if (lead(i) != needed) {
      return lead(i) > needed;
    }
  }
  return true;
}

}  // namespace

Uptimal Uptimal::plus_power(std::size_t power, std::int64_t times) const {
  return add_to_digits(*this, power, power, times);
}

Uptimal Uptimal::plus_powers_to(std::size_t power, std::int64_t times) const {
  return add_to_digits(*this, 1, power, times);
}

GameId Uptimals::value_of(const Uptimal& uptimal) {
  if (uptimal.digits.size() <= 1) {
    const std::int64_t ups = uptimal.digits.empty() ? 0 : uptimal.digits[0];
    return engine_.simple({uptimal.number, ups, uptimal.nimber});
  }
  engine_.budget().spend(32 + uptimal.digits.size());
  if (const auto found = values_.find(uptimal); found != values_.end()) {
    return found->second;
  }
  const Budget::Level level(engine_.budget());
  std::array<std::vector<GameId>, 2> options;
  for (const Side side : both_sides) {
    for (const Uptimal& move : best_moves_in_digits(uptimal, side)) {
      options[index_of(side)].push_back(value_of(move));
    }
    for (std::uint64_t size = 0; size < uptimal.nimber; ++size) {
      options[index_of(side)].push_back(value_of(uptimal.with_nimber(size)));
    }
  }
  return values_[uptimal] = engine_.make(options[0], options[1]);
}

const Uptimal* Uptimals::expansion_of(GameId game) {
  const auto [entry, fresh] = expansions_.try_emplace(game);
  std::optional<Uptimal>& expansion = entry->second;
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

// Undoes each kind of move from each option. A guess counts only if its value is the game.
std::optional<Uptimal> Uptimals::recognize(GameId game) {
  std::size_t degree = 1;
  for (const Side side : both_sides) {
    for (const GameId option : engine_.options(game, side)) {
      degree = std::max(degree, expansion_of(option)->digits.size());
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
    engine_.budget().spend(options.size() * (4 + guess.digits.size()));
    if (std::ranges::any_of(options, [&](GameId option) {
          return clearly_prefers(side, *expansion_of(option), guess);
        })) {
      return false;
    }
  }
  return value_of(guess) == game;
}

}  // namespace cgtseq
