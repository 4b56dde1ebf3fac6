#include "cgtseq/sums/judge.hpp"

#include <algorithm>

#include "cgtseq/sums/loopy.hpp"
#include "cgtseq/sums/misere.hpp"
#include "cgtseq/sums/retrograde.hpp"
#include "formatted.hpp"

namespace cgtseq {

std::string SmithValue::to_string() const {
  return finite ? std::to_string(*finite) : formatted("infinity({})", joined(exits, ","));
}

bool Judge::is_known_loopy(const Summands& sum) const {
  return !searches.loopy_rules.empty() && std::ranges::any_of(sum, [this](const Summand& summand) {
    return searches.loopy_rules.contains(summand.game->loopy_rules());
  });
}

void Judge::take_as_loopy(const Summands& sum) {
  for (const Summand& summand : sum) {
    if (const void* const rules = summand.game->loopy_rules()) {
      searches.loopy_rules.insert(rules);
    }
  }
}

// A line of play that has outlasted the budget may be endless. The tables that it has filled are
// then dropped, and the steps given back, so that the nearer positions can be tried.
bool Judge::runs_as_short(const Summands& sum, const std::function<void()>& work) {
  if (is_known_loopy(sum)) {
    return false;
  }
  Meter& meter = engine().meter();
  const std::uint64_t steps_before = meter.steps();
  try {
    work();
    return true;
  } catch (const Error& error) {
    std::set<const void*> suspects;
    for (const Summand& summand : sum) {
      suspects.insert(summand.game->loopy_rules());
    }
    suspects.erase(nullptr);
    const bool is_long = error.kind() == Error::Kind::budget &&
                         error.finding().values.contains("moves") && searches.outer() == nullptr;
    if (suspects.empty() || (!is_long && error.finding().cause != Cause::cycle)) {
      throw;
    }
    if (is_long) {
      searches.forget();
      meter.give_back(std::min(meter.steps() - steps_before, Budget::most_steps() / 4));
    }
    if (suspects.size() == 1 || is_long || convention == Convention::misere) {
      take_as_loopy(sum);
    }
    return false;
  }
}

std::optional<bool> Judge::wins_if_short(Side starter, const Summands& sum) {
  std::optional<bool> is_won;
  runs_as_short(sum, [&] {
    is_won = convention == Convention::misere ? MisereQuestions(searches).wins(starter, sum)
                                              : wins(starter, sum);
  });
  return is_won;
}

bool Judge::counts_as_value(const Summand& summand) {
  return convention == Convention::normal &&
         runs_as_short({summand}, [&] { static_cast<void>(summand.game->value(searches)); });
}

// Equal short games have the same outcome beside any loopy game too.
std::uint32_t Judge::node_of(const Summands& sum) {
  Summands valued;
  Summands played;
  for (const Summand& summand : sum) {
    (counts_as_value(summand) ? valued : played).push_back(summand);
  }
  played.push_back(summand_of(value(valued), searches));
  return Atlas::of(searches, convention).node_of(played);
}

bool Judge::is_won_by(Side player, Side starter, const Summands& sum) {
  if (const std::optional<bool> is_won = wins_if_short(starter, sum)) {
    return *is_won == (player == starter);
  }
  try {
    const Atlas::Node node = node_of(sum);
    return Retrograde::of(searches, convention).moves_to_win(player, starter, node, false) !=
           Retrograde::never;
  } catch (const LoopyValue::NoMoves&) {
    return result(starter, sum) == (player == starter ? Result::win : Result::loss);
  }
}

Result Judge::result(Side starter, const Summands& sum) {
  if (const std::optional<bool> is_won = wins_if_short(starter, sum)) {
    return *is_won ? Result::win : Result::loss;
  }
  try {
    const Atlas::Node node = node_of(sum);
    return Retrograde::of(searches, convention).result(starter, node);
  } catch (const LoopyValue::NoMoves&) {
    const Sides both = starter == Side::left ? sides(sum) : sides(sum).negative();
    if (loopy().left_wins(both, Side::left)) {
      return Result::win;
    }
    return loopy().left_wins(both.negative(), Side::right) ? Result::loss : Result::draw;
  }
}

std::uint32_t Judge::moves_to_win(Side player, Side starter, const Summands& sum) {
  const Atlas::Node node = node_of(sum);
  return Retrograde::of(searches, convention).moves_to_win(player, starter, node, true);
}

Sides Judge::sides(const Summands& sum) {
  if (convention == Convention::misere) {
    refuse_in_misere("a value of this kind");
  }
  Summands valued;
  Sides total = loopy().of_short(Engine::zero);
  for (const Summand& summand : sum) {
    if (const auto* const given = dynamic_cast<const LoopyValue*>(summand.game.get())) {
      total = loopy().sum(total, summand.negated ? given->sides.negative() : given->sides);
    } else if (counts_as_value(summand)) {
      valued.push_back(summand);
    } else if (const std::optional<std::uint64_t> heap = summand.game->is_impartial(searches)
                                                             ? smith_value({summand}).finite
                                                             : std::nullopt) {
      valued.push_back(summand_of(engine().nimber(*heap), searches));
    } else {
      Atlas& atlas = Atlas::of(searches, convention);
      total = loopy().sum(total, sides_of(atlas.node_of({summand}), atlas));
    }
  }
  return loopy().sum(total, loopy().of_short(value(valued)));
}

GameId Judge::short_value(const Summands& sum) {
  GameId found = no_game;
  if (convention == Convention::misere || !runs_as_short(sum, [&] { found = value(sum); })) {
    const Sides both = sides(sum);
    if (found = loopy().short_value(both); found == no_game) {
      refuse_as_loopy(loopy().is_stopper(both) ? loopy().to_string(both) : "");
    }
  }
  return found;
}

std::string Judge::canonical_text(const Summands& sum) {
  if (convention == Convention::misere) {
    MisereQuestions misere(searches);
    return misere.forms().to_string(misere.form(sum));
  }
  if (GameId found = no_game; runs_as_short(sum, [&] { found = value(sum); })) {
    return searches.games().to_string(handle(found));
  }
  const Sides both = sides(sum);
  for (const auto& [node, name] :
       {std::pair(both.own, "onside"), std::pair(both.of_negative, "offside")}) {
    if (!loopy().games.is_canonical(node)) {
      report_note(
          {.text = formatted("no stopper was found for the {0}, so a game with that {0} is shown, "
                             "which is not a canonical form",
                             name)});
    }
  }
  return loopy().to_string(both);
}

bool Judge::is_at_most(const Summands& x, const Summands& y) {
  Summands both = x;
  both.insert(both.end(), y.begin(), y.end());
  if (bool holds = false; runs_as_short(both, [&] { holds = !wins(Side::left, x, y); })) {
    return holds;
  }
  const Sides first = sides(x);
  return loopy().at_most(first, sides(y));
}

bool Judge::has_same_moves(const Summands& sum) try {
  Atlas& atlas = Atlas::of(searches, convention);
  return atlas.is_impartial(atlas.node_of(sum));
} catch (const LoopyValue::NoMoves&) {
  return false;
}

std::uint32_t Judge::impartial_node(const Summands& sum, std::string_view fact) {
  if (!has_same_moves(sum)) {
    throw InputError(
        {Cause::no_value,
         formatted("only an impartial game has {}, and here the players' options differ", fact)});
  }
  return Atlas::of(searches, convention).node_of(sum);
}

std::optional<std::uint64_t> Judge::remoteness(const Summands& sum) {
  const Atlas::Node node = impartial_node(sum, "a remoteness");
  Retrograde& analysis = Retrograde::of(searches, convention);
  const Result found = analysis.result(Side::left, node);
  if (found == Result::draw) {
    return std::nullopt;
  }
  return analysis.moves_to_win(found == Result::win ? Side::left : Side::right, Side::left, node,
                               true);
}

// The game has the value k if the second player wins it beside *k. The first player wins beside *k
// if an option has the value k, and no option has a value above the number of its own options.
SmithValue Judge::smith_value(const Summands& sum) {
  const Atlas::Node node = impartial_node(sum, "a generalized nim-value");
  Retrograde& analysis = Retrograde::of(searches, convention);
  Atlas& atlas = analysis.atlas;
  std::uint64_t most = 0;
  atlas.for_each_option(node, Side::left, [&](Atlas::Node option) {
    std::uint64_t count = 0;
    atlas.for_each_option(option, Side::left, [&](Atlas::Node /*next*/) { ++count; });
    most = std::max(most, count + 1);
  });
  SmithValue found;
  for (std::uint64_t size = 0; size <= most; ++size) {
    std::vector parts{node, atlas.node_of({summand_of(engine().nimber(size), searches)})};
    const Result beside = analysis.result(Side::left, atlas.sum(parts));
    if (beside == Result::loss) {
      return {size};
    }
    found.exits.insert(found.exits.end(), beside == Result::win ? 1 : 0, size);
  }
  return found;
}

}  // namespace cgtseq
