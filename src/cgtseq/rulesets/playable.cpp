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

bool Playable::is_impartial(Searches& searches) const {
  const std::optional<detail::Start> own = start(searches);
  return own ? own->rules->traits.is_impartial : nim_heap(searches).has_value();
}

Game Playable::find_value(Searches& searches) const {
  return searches.solver().value(start(searches).value());
}

}  // namespace cgtseq
