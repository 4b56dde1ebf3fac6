// Random games, with the engine and the plain reference to try them on.
#pragma once

#include "cgtseq/games.hpp"
#include "support/expect.hpp"
#include "support/plain_games.hpp"
#include "support/random.hpp"

namespace cgtseq::test {

class Values : public ::testing::Test {
 protected:
  // Random trees are mostly numbers, so half are built on names that have shortcuts of their own.
  Integer random_code(int height) {
    if (random.one_in(2)) {
      return random.tree(height + 1, 4);
    }
    static const std::vector<std::string> names{
        "0",  "*",  "*2",   "*3",    "^",   "v",     "^*",   "v*",      "^^*",   "v3*2",
        "1*", "-1", "1/2^", "-3/4*", "+-1", "{2|0}", "^<2>", "Tiny(1)", "v[2]*", "{1|*}"};
    if (height == 0 || random.one_in(3)) {
      return games.encode(random.pick(names));
    }
    std::vector<Option> options;
    for (std::uint64_t i = 2 + random.below(3); i > 0; --i) {
      options.push_back({random_code(height - 1), i % 2 == 0 ? Side::left : Side::right});
    }
    return from_options(options);
  }

  plain::Id plain_value(const Integer& code) {
    return reference.value(reference[reference.tree_of(code)]);
  }

  mpq_class plain_stop(Game game, Side side) {
    if (games.temperature(game) < 0) {
      return mpq_class(games.to_string(game));
    }
    std::vector<mpq_class> stops;
    for (const Game option : games.options(game, side)) {
      stops.push_back(plain_stop(option, side == Side::left ? Side::right : Side::left));
    }
    return side == Side::left ? std::ranges::max(stops) : std::ranges::min(stops);
  }

  Random random;
  Games games;
  plain::Games reference;
};

}  // namespace cgtseq::test
