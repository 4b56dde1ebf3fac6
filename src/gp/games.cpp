// The functions of cgtseq.gp about games, which GP holds as strings.
#include "cgtseq/games.hpp"

#include "cgtseq/sums.hpp"
#include "convert.hpp"

namespace cgtseq::gp {
namespace {

Notation notation_of(long is_cgsuite) {
  return is_cgsuite != 0 ? Notation::cgsuite : Notation::cgtseq;
}

Object fact_of(Object text, long is_cgsuite, Object (*fact)(Games&, Game)) {
  return run([&] {
    Games games;
    return fact(games, games.parse(text_of(text), notation_of(is_cgsuite)));
  });
}

}  // namespace

extern "C" {

Object cgtseq_value(Object text, long is_cgsuite) {
  return fact_of(text, is_cgsuite,
                 [](Games& games, Game game) { return string_of(games.to_string(game)); });
}

Object cgtseq_code(Object text, long is_cgsuite) {
  return fact_of(text, is_cgsuite,
                 [](Games& games, Game game) { return object_of(Signed(games.code(game))); });
}

Object cgtseq_outcome(Object text, long is_cgsuite) {
  return run([&] {
    Games games;
    const GameSum sum(games, text_of(text), notation_of(is_cgsuite));
    return string_of(letter_of(sum.outcome()));
  });
}

Object cgtseq_mean(Object text, long is_cgsuite) {
  return fact_of(text, is_cgsuite,
                 [](Games& games, Game game) { return object_of(games.mean(game)); });
}

Object cgtseq_temperature(Object text, long is_cgsuite) {
  return fact_of(text, is_cgsuite,
                 [](Games& games, Game game) { return object_of(games.temperature(game)); });
}

Object cgtseq_describe_calls(long of_games) {
  return run([&] {
    return string_of(describe_calls(of_games != 0 ? Language::games : Language::formulas));
  });
}

Object cgtseq_decode(Object code) {
  return run([&] {
    Games games;
    return string_of(games.to_string(games.from_code(integer_of(code))));
  });
}

}  // extern "C"

}  // namespace cgtseq::gp
