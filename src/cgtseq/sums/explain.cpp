// Finds the reasons for a canonical form after the fact, from the value and the written options.
#include "cgtseq/sums/explain.hpp"

#include <algorithm>

#include "cgtseq/sums/forms.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

OptionFate fate_of(const GamesCall& call, GameId game, Side side, GameList rivals,
                   std::size_t place) {
  using Kind = OptionFate::Kind;
  Engine& engine = call.engine();
  const GameId option = rivals[place];
  const Game own = call.handle(option);
  engine.meter().spend(rivals.size());
  if (std::ranges::count(rivals.first(place), option) != 0) {
    return {side, own, Kind::repeated};
  }
  GameId best = option;
  for (const GameId rival : rivals) {
    best = engine.prefers(side, rival, best) ? rival : best;
  }
  if (best != option) {
    return {side, own, Kind::dominated, call.handle(best)};
  }
  for (const GameId reply : engine.options(option, opposite(side))) {
    if (engine.prefers(side, game, reply)) {
      return {side, own, Kind::reversible, call.handle(reply),
              call.handles(engine.options(reply, side))};
    }
  }
  // An option may also be dominated by one that replaces a reversible option.
  for (const GameId kept : engine.options(game, side)) {
    if (kept != option && engine.prefers(side, kept, option)) {
      return {side, own, Kind::dominated, call.handle(kept)};
    }
  }
  return {side, own, Kind::kept};
}

// A number fits if no Left option is at least that number, and no Right option is at most it. A
// Left option is at least each number below its Right stop, and no number above it.
std::optional<SimplicityRule::End> end_of_fit(const GamesCall& call, Side side, GameList options) {
  Engine& engine = call.engine();
  GameId end = no_game;
  for (const GameId option : options) {
    const GameId stop = engine.stop(option, opposite(side));
    end = end == no_game || engine.prefers(side, stop, end) ? stop : end;
  }
  if (end == no_game) {
    return std::nullopt;
  }
  return SimplicityRule::End{call.handle(end), std::ranges::none_of(options, [&](GameId option) {
                               return engine.prefers(side, option, end);
                             })};
}

}  // namespace

Explanation explain_sum(const Summands& summands, std::span<const std::string_view> names,
                        Searches& searches) {
  const GamesCall call(searches.games());
  Engine& engine = call.engine();
  const GameId total = value_of(summands, searches);
  Explanation explanation{call.handle(total)};
  for (std::size_t i = 0; summands.size() > 1 && i < summands.size(); ++i) {
    std::string name(i < names.size() ? names[i] : "");
    name = name.empty() ? summands[i].game->to_string(searches) : name;
    if (summands[i].negated) {
      const bool needs_brackets = name.starts_with('-') || name.starts_with('+');
      name = needs_brackets ? formatted("-({})", name) : formatted("-{}", name);
    }
    explanation.parts.push_back({std::move(name), call.handle(value_of({summands[i]}, searches))});
  }

  const SpeltGame* const spelt = spelt_game_in(summands);
  if (spelt == nullptr) {
    return explanation;
  }
  std::array sides{spelt->values_of_options(Side::left, searches),
                   spelt->values_of_options(Side::right, searches)};
  if (summands[0].negated) {
    std::swap(sides[0], sides[1]);
    for (std::vector<GameId>& options : sides) {
      std::ranges::transform(options, options.begin(),
                             [&](GameId option) { return engine.negative(option); });
    }
  }
  for (const Side side : both_sides) {
    for (std::size_t place = 0; place < sides[index_of(side)].size(); ++place) {
      explanation.options.push_back(fate_of(call, total, side, sides[index_of(side)], place));
    }
  }
  if (engine.is_number(total)) {
    explanation.simplicity = {end_of_fit(call, Side::left, sides[0]),
                              end_of_fit(call, Side::right, sides[1])};
  }
  return explanation;
}

}  // namespace cgtseq
