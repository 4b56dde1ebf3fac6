#include "cgtseq/rulesets/playable.hpp"

#include "cgtseq/game/games_call.hpp"

namespace cgtseq {

GameId Playable::value(Searches& searches) const {
  const GamesCall call(searches.games());
  if (!value_ || !call.owns(*value_)) {
    value_ = find_value(searches);
  }
  return call.id(*value_);
}

Game Playable::find_value(Searches& searches) const {
  return searches.solver().value(start(searches).value());
}

}  // namespace cgtseq
