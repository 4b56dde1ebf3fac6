#include "cgtseq/sums/questions.hpp"

#include <algorithm>

namespace cgtseq {

// Beside a position of the common search, such positions go to their own search only if they are
// the harder of the two to value.
std::optional<Outcome> SumQuestions::outcome_by_own_search(const Summands& added,
                                                           const Summands& taken) {
  const auto search_in = [](const Summands& summands) -> Playable::OwnSearch {
    const auto found = std::ranges::find_if(
        summands, [](const Summand& summand) { return summand.game->own_search() != nullptr; });
    return found != summands.end() ? found->game->own_search() : nullptr;
  };
  const Playable::OwnSearch search = search_in(search_in(added) != nullptr ? added : taken);
  if (search == nullptr) {
    return std::nullopt;
  }
  Summands positions;
  Summands others;
  for (const Summands& list : {added, negated_if(true, taken)}) {
    for (const Summand& summand : list) {
      (summand.game->own_search() == search ? positions : others).push_back(summand);
    }
  }
  const auto is_searched = [this](const Summand& summand) {
    return summand.game->start(searches).has_value();
  };
  constexpr std::uint64_t few_steps = 1'000'000;
  Meter& meter = engine().meter();
  if (std::ranges::any_of(others, is_searched) && (meter.attempt(few_steps, [&] {
        value(positions);
      }) || !meter.attempt(10 * few_steps, [&] { value(others); }))) {
    return std::nullopt;
  }
  const GameId beside = value(others);
  const std::uint64_t steps_before = meter.steps();
  try {
    return search(positions, beside, engine());
  } catch (const BudgetError&) {
    if (others.empty() && taken.empty()) {
      throw;
    }
    meter.give_back(meter.steps() - steps_before);
    return std::nullopt;
  }
}

bool SumQuestions::wins(Side starter, const Summands& added, const Summands& taken) {
  if (const std::optional<Outcome> outcome = outcome_by_own_search(added, taken)) {
    return outcome == Outcome::next ||
           outcome == (starter == Side::left ? Outcome::left : Outcome::right);
  }
  return wins_by_common_search(starter, added, taken);
}

bool SumQuestions::wins_by_common_search(Side starter, const Summands& added,
                                         const Summands& taken) {
  Gathered sum;
  const GameId first = gather(added, false, sum);
  const GameId second = gather(taken, true, sum);
  if (sum.starts.size() == 1 && sum.nim_sum == 0 && first == second) {
    const auto own = [&](Side side) { return sum.last_searched.negated ? opposite(side) : side; };
    for (const Side player : both_sides) {
      if (sum.last_searched.game->is_plainly_won(own(player), own(starter))) {
        return player == starter;
      }
    }
  }
  // No other impartial game can have so large a nim-value.
  if (sum.nim_sum >= Simple::most && sum.is_impartial() && engine().is_nimber(first) &&
      engine().is_nimber(second)) {
    return true;
  }
  const GameId heaps = engine().nimber(std::min<Integer>(sum.nim_sum, Simple::most).low_word());
  return searches.solver().wins(starter, sum.starts, handle(engine().sum(first, heaps)),
                                handle(second));
}

bool SumQuestions::Gathered::is_impartial() const {
  return std::ranges::all_of(
      starts, [](const detail::Start& start) { return start.rules->traits.is_impartial; });
}

std::optional<Integer> SumQuestions::plain_nim_value(const Summands& summands) {
  Gathered sum;
  const GameId rest = gather(summands, false, sum);
  if (!engine().is_nimber(rest) || !sum.is_impartial()) {
    return std::nullopt;
  }
  const Integer others = engine().parts(rest).nimber ^ searches.solver().nim_value(sum.starts);
  return (Signed(sum.nim_sum) ^ others).magnitude();
}

GameId SumQuestions::gather(const Summands& summands, bool negated, Gathered& sum) {
  GameId total = Engine::zero;
  for (const Summand& summand : summands) {
    if (std::optional<detail::Start> start = summand.game->start(searches)) {
      engine().meter().spend(100 + summand.game->steps());
      start->negated = summand.negated != negated;
      sum.last_searched = {summand.game, start->negated};
      sum.starts.push_back(std::move(*start));
    } else if (const std::optional<Integer> heap = summand.game->nim_heap(searches)) {
      sum.nim_sum = (Signed(sum.nim_sum) ^ *heap).magnitude();
    } else {
      total = engine().sum(total, value({summand}));
    }
  }
  return total;
}

}  // namespace cgtseq
