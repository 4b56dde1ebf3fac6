#include "cgtseq/notation/sum_questions.hpp"

#include <algorithm>

#include "cgtseq/rulesets/hackenbush/winners.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

bool is_hackenbush(const Summand& summand) { return summand.as<Position>() != nullptr; }

// Several Hackenbush positions as one. A negative has blue and red exchanged.
Position side_by_side(const Summands& summands) {
  if (summands.size() == 1 && !summands[0].is_negated()) {
    return *summands[0].as<Position>();
  }
  Position all;
  for (std::size_t i = 0; i < summands.size(); ++i) {
    const auto renamed = [i](const std::string& vertex) {
      return vertex == "0" ? vertex : formatted("{}:{}:", i, vertex);
    };
    for (const auto& [number, from, to, colour] : summands[i].as<Position>()->edges()) {
      const Colour other = colour == Colour::blue ? Colour::red : Colour::blue;
      all.add(renamed(from), renamed(to),
              summands[i].is_negated() && colour != Colour::green ? other : colour);
    }
  }
  return all;
}

}  // namespace

// Hackenbush beside a board goes to its own search only if it is the harder of the two to value.
std::optional<Outcome> SumQuestions::hackenbush_outcome(const Summands& added,
                                                        const Summands& taken) {
  if (std::ranges::none_of(added, is_hackenbush) && std::ranges::none_of(taken, is_hackenbush)) {
    return std::nullopt;
  }
  Summands positions;
  Summands others;
  for (const Summands* const list : {&added, &taken}) {
    for (const Summand& summand : *list) {
      (is_hackenbush(summand) ? positions : others)
          .push_back(list == &taken ? summand.negative() : summand);
    }
  }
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
    return outcome_beside(engine(), side_by_side(positions), beside);
  } catch (const BudgetError&) {
    if (others.empty() && taken.empty()) {
      throw;
    }
    meter.give_back(meter.steps() - steps_before);
    return std::nullopt;
  }
}

bool SumQuestions::wins(Side starter, const Summands& added, const Summands& taken) {
  if (const std::optional<Outcome> outcome = hackenbush_outcome(added, taken)) {
    return outcome == Outcome::next ||
           outcome == (starter == Side::left ? Outcome::left : Outcome::right);
  }
  return wins_by_search(starter, added, taken);
}

bool SumQuestions::wins_by_search(Side starter, const Summands& added, const Summands& taken) {
  Gathered sum;
  const GameId first = gather(added, false, sum);
  const GameId second = gather(taken, true, sum);
  // No other impartial game can have so large a nim-value.
  if (sum.nim_sum >= Simple::most && sum.is_impartial() && engine().is_nimber(first) &&
      engine().is_nimber(second)) {
    return true;
  }
  const GameId heaps = engine().nimber(std::min<Integer>(sum.nim_sum, Simple::most).low_word());
  return tables_.searches.solver().wins(starter, sum.starts, handle(engine().sum(first, heaps)),
                                        handle(second));
}

GameId SumQuestions::value(const Summands& summands) {
  GameId total = Engine::zero;
  for (const Summand& summand : summands) {
    total = engine().sum(total, summand.value(tables_));
  }
  return total;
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
  const Integer others =
      engine().parts(rest).nimber ^ tables_.searches.solver().nim_value(sum.starts);
  return (Signed(sum.nim_sum) ^ others).magnitude();
}

GameId SumQuestions::gather(const Summands& summands, bool negated, Gathered& sum) {
  GameId total = Engine::zero;
  for (const Summand& summand : summands) {
    if (is_searched(summand)) {
      engine().meter().spend(100 + summand.steps());
      sum.starts.push_back((*summand.as<Playable::Pointer>())->start(tables_.searches));
      sum.starts.back().negated = summand.is_negated() != negated;
    } else if (const Heap* const heap = summand.as<Heap>();
               heap != nullptr && heap->rule->kind == HeapRule::Kind::nim) {
      sum.nim_sum = (Signed(sum.nim_sum) ^ heap->size).magnitude();
    } else {
      total = engine().sum(total, summand.value(tables_));
    }
  }
  return total;
}

}  // namespace cgtseq
