// The class Games, which reads text and applies the operators of the table of calls.
#include "cgtseq/games.hpp"
#include "cgtseq/formula/calls.hpp"
#include "cgtseq/formula/read.hpp"
#include "cgtseq/sums.hpp"
#include "cgtseq/sums/forms.hpp"
#include "cgtseq/sums/judge.hpp"
#include "cgtseq/text/quoting.hpp"
#include "formatted.hpp"

namespace cgtseq {

Game Games::parse(std::string_view text, Notation notation) {
  const GamesCall call(*this);
  Searches searches(*this);
  return call.handle(Judge(searches).short_value(read_game(text, notation, searches).summands));
}

Explanation Games::explain(std::string_view text, Notation notation) {
  const GamesCall call(*this);
  return GameSum(*this, text, notation).explain();
}

Integer Games::encode(std::string_view text, Notation notation) {
  const GamesCall call(*this);
  Searches searches(*this);
  return code_of(read_game(text, notation, searches).summands, searches);
}

Game Games::apply(std::string_view name, std::span<const Game> arguments) {
  const Call* const named = find_call(name);
  const auto* const meaning = meaning_of<GameOperator>(named);
  if (meaning == nullptr) {
    throw InputError(formatted("there is no operator called '{}'", excerpt(name)));
  }
  if (arguments.size() != meaning->arity) {
    throw InputError(wrong_arity(*named));
  }
  const GamesCall call(*this);
  std::vector<GameId> ids;
  ids.reserve(arguments.size());
  for (const Game argument : arguments) {
    ids.push_back(call.id(argument));
  }
  return call.handle(meaning->apply(call.engine(), ids));
}

Game Games::cool(Game game, Game temperature) {
  return apply("cool", std::array{game, temperature});
}
Game Games::freeze(Game game) { return apply("freeze", std::array{game}); }
Game Games::heat(Game game, Game temperature) {
  return apply("heat", std::array{game, temperature});
}
Game Games::overheat(Game game, Game unit, Game temperature) {
  return apply("overheat", std::array{game, unit, temperature});
}
Game Games::norton_product(Game game, Game unit) { return apply("norton", std::array{game, unit}); }
Game Games::reduced(Game game) { return apply("reduced", std::array{game}); }
Game Games::companion(Game game) { return apply("companion", std::array{game}); }

}  // namespace cgtseq
