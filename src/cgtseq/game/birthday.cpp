// The birthday is the height of the canonical form.
#include <algorithm>
#include <cstdlib>
#include <unordered_map>

#include "cgtseq/game/facts.hpp"
#include "cgtseq/runtime/stack.hpp"

namespace cgtseq {
namespace {

// Each step towards 0 drops an up and toggles a star; up-star is born on day 2.
std::uint64_t infinitesimal_birthday(const Simple& parts) {
  const auto ups = static_cast<std::uint64_t>(std::abs(parts.ups));
  const std::uint64_t last_nimber = parts.nimber ^ (ups % 2);
  return ups == 0 ? parts.nimber : ups + std::max<std::uint64_t>(last_nimber, 1);
}

const mpz_class& birthday(Engine& engine, GameId game,
                          std::unordered_map<GameId, mpz_class>& known) {
  descend();
  const auto [entry, fresh] = known.try_emplace(game);
  mpz_class& day = entry->second;
  if (fresh && engine.is_simple(game)) {
    const Simple parts = engine.parts(game);
    day = engine.value(parts.number).birthday() + gmp_word(infinitesimal_birthday(parts));
  } else if (fresh) {
    for (const Side side : both_sides) {
      for (const GameId option : engine.options(game, side)) {
        day = std::max(day, birthday(engine, option, known));
      }
    }
    ++day;
  }
  return day;
}

}  // namespace

mpz_class birthday(Engine& engine, GameId game) {
  std::unordered_map<GameId, mpz_class> known;
  return birthday(engine, game, known);
}

}  // namespace cgtseq
