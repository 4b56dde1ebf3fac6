#include "cgtseq/formula/functions.hpp"

#include "cgtseq/game/facts.hpp"
#include "cgtseq/game/thermograph.hpp"

namespace cgtseq {

namespace {

Rational exactly(const Dyadic& number) { return Rational::of(number.to_mpq()); }

Rational birthday_of(Engine& engine, GameId game) { return {Signed(birthday(engine, game))}; }
Rational temperature_of(Engine& engine, GameId game) {
  return exactly(mast_of(engine, game).temperature);
}
Rational mean_of(Engine& engine, GameId game) { return exactly(mast_of(engine, game).mean); }
Rational is_number(Engine& engine, GameId game) { return {engine.is_number(game) ? 1 : 0}; }
template <Side Starter>
Rational stop_of(Engine& engine, GameId game) {
  return exactly(engine.value(engine.stop(game, Starter)));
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

Rational at_most(Valuer& valuer, GameId a, GameId b) {
  return {valuer.engine.at_most(a, b) ? 1 : 0};
}
Rational code_of_sum(Valuer& valuer, GameId a, GameId b) {
  return {valuer.codes.code_of(valuer.engine.sum(a, b))};
}

template <Rational (*Combine)(Valuer&, GameId, GameId)>
Rational of_games(FunctionCache& cache, const Integer& x, const Integer& y) {
  Valuer& valuer = cache.valuer();
  const Meter::Call call(valuer.engine.meter());
  const GameId first = valuer.codes.value_of(x);
  return Combine(valuer, first, valuer.codes.value_of(y));
}

Rational height_of(FunctionCache& /*none*/, const Integer& x, const Integer& /*none*/) {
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

Rational wythoff_value(FunctionCache& cache, const Integer& x, const Integer& y) {
  return {cache.wythoff->value(x, y)};
}

constexpr std::array<Function, 12> all{{
    {"height", 1, 3, height_of},
    {"left_options", 1, 3, count_options<Side::left>},
    {"right_options", 1, 3, count_options<Side::right>},
    {"birthday", 1, 15, of_game<birthday_of>},
    {"temperature", 1, 15, of_game<temperature_of>},
    {"mean", 1, 15, of_game<mean_of>},
    {"left_stop", 1, 15, of_game<stop_of<Side::left>>},
    {"right_stop", 1, 15, of_game<stop_of<Side::right>>},
    {"is_number", 1, 15, of_game<is_number>},
    {"game_le", 2, 25, of_games<at_most>},
    {"game_sum", 2, 50, of_games<code_of_sum>},
    {"wythoff", 2, 3, wythoff_value},
}};

}  // namespace

Valuer& FunctionCache::valuer() {
  if (!valuer_ || valuer_->engine.bytes() > 4'000'000) {
    valuer_.reset();
    facts.clear();
    valuer_ = std::make_unique<Valuer>();
  }
  return *valuer_;
}

std::span<const Function> functions() { return all; }

}  // namespace cgtseq
