// The members of Games that read text.
#include "cgtseq/game/games_call.hpp"
#include "cgtseq/notation/game_value.hpp"

namespace cgtseq {

Game Games::parse(std::string_view text, Notation notation) {
  const GamesCall call(*this);
  return call.handle(evaluate(*this, parse_game(text, notation)));
}

Explanation Games::explain(std::string_view text, Notation notation) {
  const GamesCall call(*this);
  const Fates fates = explain_root(*this, parse_game(text, notation));
  Explanation explanation{call.handle(fates.value), {}};
  for (const auto& [side, option, kind, cause] : fates.options) {
    explanation.options.push_back(
        {side, call.handle(option), kind,
         cause == no_game ? std::nullopt : std::optional(call.handle(cause))});
  }
  return explanation;
}

Integer Games::encode(std::string_view text, Notation notation) {
  const GamesCall call(*this);
  return cgtseq::encode(*this, parse_game(text, notation));
}

}  // namespace cgtseq
