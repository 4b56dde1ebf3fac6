#include "cgtseq/sums/summands.hpp"

#include <algorithm>
#include "formatted.hpp"

namespace cgtseq {

std::string PlainValue::key() const {
  return formatted("#{}{}", GamesCall::identity(game_), key_of(derivation()));
}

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

std::string key_of(const Summands& sum) {
  std::string key = "[";
  for (const auto& [game, negated] : sum) {
    key += (negated ? '-' : '+') + game->key();
  }
  return key + ']';
}

std::string key_of(const Derivation* derivation) {
  if (derivation == nullptr) {
    return "";
  }
  return derivation->parts ? key_of(*derivation->parts) : "!";
}

Derivation copies_of(const Summands& sum, const mpz_class& count) {
  constexpr unsigned most_parts = 256;
  const Summands one = negated_if(count < 0, as_written(sum, Convention::normal));
  const mpz_class size = abs(count);
  if (size * std::max<std::size_t>(one.size(), 1) > most_parts) {
    return {"a multiple that has more than 256 parts"};
  }
  Summands parts;
  for (auto left = size.get_ui(); left != 0; --left) {
    parts.insert(parts.end(), one.begin(), one.end());
  }
  return {"times", std::move(parts)};
}

Summands as_written(const Summands& summands, Convention convention) {
  Summands written;
  for (const Summand& summand : summands) {
    const Derivation* const from = summand.game->derivation();
    if (from != nullptr && from->parts) {
      std::ranges::move(negated_if(summand.negated, as_written(*from->parts, convention)),
                        std::back_inserter(written));
    } else if (from != nullptr && convention == Convention::misere) {
      refuse_in_misere(from->name);
    } else {
      written.push_back(summand);
    }
  }
  return written;
}

void refuse_in_misere(std::string_view what) {
  throw InputError(
      {Cause::no_value, formatted("{} rests on the values of normal play, and so cannot be used in "
                                  "misere play",
                                  what)});
}

Summand summand_of(GameId value, Searches& searches, std::optional<Derivation> derivation) {
  return {std::make_shared<const PlainValue>(GamesCall(searches.games()).handle(value),
                                             std::move(derivation))};
}

Summands left_by_move_to(GameId value, Searches& searches) {
  return value == Engine::zero ? Summands() : Summands{summand_of(value, searches)};
}

Summands with_parts(Summands sum, std::size_t place, const Summands& parts) {
  sum.insert(sum.erase(sum.begin() + static_cast<std::ptrdiff_t>(place)), parts.begin(),
             parts.end());
  return sum;
}

std::span<const Summand> parts_left(const Summands& before, const Summands& after,
                                    std::size_t place) {
  return std::span(after).subspan(place, after.size() + 1 - before.size());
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
    const bool needs_brackets =
        !game->has_name() && ((negated && !own.starts_with('{')) ||
                              (summands.size() > 1 && own.find(" & ") != std::string::npos));
    text += needs_brackets ? formatted("({})", own) : own;
  }
  return text.empty() ? "0" : text;
}

void for_each_option(const Summand& summand, Side side, Searches& searches,
                     const Playable::Visit& visit) {
  const GamesCall call(searches.games());
  summand.game->for_each_option(
      summand.negated ? opposite(side) : side, searches, [&](const Summands& parts) {
        call.engine().meter().spend(summand.game->steps());
        visit(negated_if(summand.negated, searches.convention == Convention::misere
                                              ? as_written(parts, Convention::misere)
                                              : parts));
      });
}

}  // namespace cgtseq
