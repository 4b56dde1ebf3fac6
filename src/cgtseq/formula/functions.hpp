// The functions of trees, games and heaps that formulas may call. call_table.cpp names them.
#pragma once

#include <algorithm>
#include <bit>

#include "cgtseq/formula/function_cache.hpp"
#include "cgtseq/formula/game_values.hpp"
#include "cgtseq/game/facts.hpp"
#include "cgtseq/game/thermograph.hpp"
#include "cgtseq/integer/store.hpp"
#include "cgtseq/rulesets/heaps/wythoff.hpp"
#include "cgtseq/sums/misere.hpp"
#include "cgtseq/tree/tree.hpp"

namespace cgtseq {

inline Rational exactly(const Dyadic& number) { return Rational::of(number.to_mpq()); }

inline Rational birthday_of(Engine& engine, GameId game) {
  return {Signed(birthday(engine, game))};
}
inline Rational temperature_of(Engine& engine, GameId game) {
  return exactly(mast_of(engine, game).temperature);
}
inline Rational mean_of(Engine& engine, GameId game) { return exactly(mast_of(engine, game).mean); }
inline Rational is_number(Engine& engine, GameId game) { return {engine.is_number(game) ? 1 : 0}; }
template <Side Starter>
Rational stop_of(Engine& engine, GameId game) {
  return exactly(engine.value(engine.stop(game, Starter)));
}

inline Rational nimber_size(Engine& engine, GameId game) {
  if (!engine.is_nimber(game)) {
    throw InputError(
        {Cause::no_value, "the game has no nim-value, since its value is not a nimber"});
  }
  return {engine.parts(game).nimber};
}
template <Side Starter>
Rational starter_wins(Engine& engine, GameId game) {
  return {engine.prefers(opposite(Starter), game, Engine::zero) ? 0 : 1};
}

template <Rational (*Fact)(Engine&, GameId)>
Rational of_game(FunctionCache& cache, const Integer& x, const Integer& /*none*/) {
  static char key = 0;  // whose address tells this fact from the others
  Valuer& valuer = cache.valuer();
  const Meter::Call call(valuer.engine.meter());
  const GameId game = valuer.codes.value_of(x);
  if (const auto found = cache.facts.find({&key, game}); found != cache.facts.end()) {
    return found->second;
  }
  return cache.facts[{&key, game}] = Fact(valuer.engine, game);
}

/// The function that gives a fact about a game, from its code or from its summands.
template <Rational (*Fact)(Engine&, GameId)>
constexpr Function game_fact() {
  return {of_game<Fact>, 15, [](Judge& sums, const Summands& x, const Summands& /*none*/) {
            return Fact(sums.engine(), sums.short_value(x));
          }};
}

inline Rational nim_value_of_sum(Judge& sums, const Summands& x, const Summands& /*none*/) {
  std::optional<Integer> plain;
  sums.runs_as_short(x, [&] { plain = sums.plain_nim_value(x); });
  return plain ? Rational{*plain} : nimber_size(sums.engine(), sums.short_value(x));
}
template <Side Starter, Convention Rules = Convention::normal>
Rational wins_sum(Judge& sums, const Summands& x, const Summands& /*none*/) {
  return {Judge(sums.searches, Rules).is_won_by(Starter, Starter, x) ? 1 : 0};
}
inline Rational misere_nim_value(Judge& sums, const Summands& x, const Summands& /*none*/) {
  return {MisereQuestions(sums.searches).nim_value(x)};
}
inline Rational remoteness_of(Judge& sums, const Summands& x, const Summands& /*none*/) {
  const std::optional<std::uint64_t> length = sums.remoteness(x);
  return length ? Rational{*length} : Rational{-1};
}
inline Rational code_of_sums(Judge& sums, const Summands& x, const Summands& y) {
  const GameId first = sums.short_value(x);
  return {Codes(sums.engine()).code_of(sums.engine().sum(first, sums.short_value(y)))};
}

inline Rational at_most(Valuer& valuer, GameId a, GameId b) {
  return {valuer.engine.at_most(a, b) ? 1 : 0};
}
inline Rational code_of_sum(Valuer& valuer, GameId a, GameId b) {
  return {valuer.codes.code_of(valuer.engine.sum(a, b))};
}

template <Rational (*Combine)(Valuer&, GameId, GameId)>
Rational of_games(FunctionCache& cache, const Integer& x, const Integer& y) {
  Valuer& valuer = cache.valuer();
  const Meter::Call call(valuer.engine.meter());
  const GameId first = valuer.codes.value_of(x);
  return Combine(valuer, first, valuer.codes.value_of(y));
}

inline Rational height_of(FunctionCache& /*none*/, const Integer& x, const Integer& /*none*/) {
  return {height(x)};
}

template <Side Owner>
Rational count_options(FunctionCache& /*none*/, const Integer& x, const Integer& /*none*/) {
  constexpr std::uint64_t own_bits = std::uint64_t{0x5555555555555555} << index_of(Owner);
  if (x.is_word()) {
    return {std::popcount(x.low_word() & own_bits)};
  }
  if (is_tower(x)) {
    return {std::ranges::count(tower_options(x), Owner, &Option::side)};
  }
  const Dense dense(x);
  std::int64_t count = 0;
  for (const std::uint64_t limb : dense.limbs()) {
    count += std::popcount(limb & own_bits);
  }
  return {count};
}

inline Rational wythoff_value(FunctionCache& cache, const Integer& x, const Integer& y) {
  return {cache.wythoff->value(x, y)};
}

}  // namespace cgtseq
