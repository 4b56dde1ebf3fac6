#include "cgtseq/sums/summands.hpp"

#include "formatted.hpp"

namespace cgtseq {

std::string PlainValue::key() const { return formatted("#{}", GamesCall::identity(game_)); }

std::string PlainValue::to_string(Searches& searches) const {
  return searches.games().to_string(game_);
}

void PlainValue::for_each_option(Side side, Searches& searches, const Visit& visit) const {
  const GamesCall call(searches.games());
  for (const GameId option : call.engine().options(call.id(game_), side)) {
    visit(left_by_move_to(option, searches));
  }
}

std::optional<Integer> PlainValue::nim_heap(Searches& searches) const {
  return searches.games().nim_value(game_);
}

Summands PlainValue::lowered_to(const Integer& size, Searches& searches) const {
  return left_by_move_to(GamesCall(searches.games()).engine().nimber(size.low_word()), searches);
}

Summand summand_of(GameId value, Searches& searches) {
  return {std::make_shared<const PlainValue>(GamesCall(searches.games()).handle(value))};
}

Summands left_by_move_to(GameId value, Searches& searches) {
  return value == Engine::zero ? Summands() : Summands{summand_of(value, searches)};
}

Summands negated_if(bool negates, Summands summands) {
  for (Summand& summand : summands) {
    summand.negated = summand.negated != negates;
  }
  return summands;
}

GameId value_of(const Summands& summands, Searches& searches) {
  const GamesCall call(searches.games());
  GameId total = Engine::zero;
  for (const auto& [game, negated] : summands) {
    const GameId value = game->value(searches);
    total = call.engine().sum(total, negated ? call.engine().negative(value) : value);
  }
  return total;
}

std::string text_of(const Summands& summands, Searches& searches) {
  std::string text;
  for (const auto& [game, negated] : summands) {
    const std::string own = game->to_string(searches);
    if (negated) {
      text += text.empty() ? "-" : " - ";
    } else {
      text += text.empty() ? "" : " + ";
    }
    // A minus before a number would belong to the number alone, and not to its ups.
    text += negated && !game->has_name() && !own.starts_with('{') ? formatted("({})", own) : own;
  }
  return text.empty() ? "0" : text;
}

void for_each_option(const Summand& summand, Side side, Searches& searches,
                     const Playable::Visit& visit) {
  const GamesCall call(searches.games());
  summand.game->for_each_option(summand.negated ? opposite(side) : side, searches,
                                [&](const Summands& parts) {
                                  call.engine().meter().spend(summand.game->steps());
                                  visit(negated_if(summand.negated, parts));
                                });
}

}  // namespace cgtseq
