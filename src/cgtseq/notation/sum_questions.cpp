#include "cgtseq/notation/sum_questions.hpp"

#include <algorithm>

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

std::optional<Outcome> hackenbush_outcome(const Summands& summands) {
  return !summands.empty() && std::ranges::all_of(summands, is_hackenbush)
             ? std::optional(outcome_of(side_by_side(summands)))
             : std::nullopt;
}

bool SumQuestions::wins(Side starter, const Summands& added, const Summands& taken) {
  if (const std::optional<Outcome> outcome =
          taken.empty() ? hackenbush_outcome(added) : std::nullopt) {
    return outcome == Outcome::next ||
           outcome == (starter == Side::left ? Outcome::left : Outcome::right);
  }
  std::vector<detail::Start> starts;
  const GameId first = gather(added, false, starts);
  const GameId second = gather(taken, true, starts);
  return tables_.searches.solver().wins(starter, starts, handle(first), handle(second));
}

GameId SumQuestions::value(const Summands& summands) {
  GameId total = Engine::zero;
  for (const Summand& summand : summands) {
    total = engine().sum(total, summand.value(tables_));
  }
  return total;
}

std::optional<std::uint64_t> SumQuestions::plain_nim_value(const Summands& summands) {
  std::vector<detail::Start> starts;
  const GameId rest = gather(summands, false, starts);
  const auto is_impartial = [](const detail::Start& start) {
    return start.rules->traits.is_impartial;
  };
  if (!engine().is_nimber(rest) || !std::ranges::all_of(starts, is_impartial)) {
    return std::nullopt;
  }
  return engine().parts(rest).nimber ^ tables_.searches.solver().nim_value(starts);
}

GameId SumQuestions::gather(const Summands& summands, bool negated,
                            std::vector<detail::Start>& starts) {
  GameId total = Engine::zero;
  for (const Summand& summand : summands) {
    if (is_searched(summand)) {
      engine().meter().spend(100);
      starts.push_back((*summand.as<Playable::Pointer>())->start(tables_.searches));
      starts.back().negated = summand.is_negated() != negated;
    } else {
      total = engine().sum(total, summand.value(tables_));
    }
  }
  return total;
}

}  // namespace cgtseq
