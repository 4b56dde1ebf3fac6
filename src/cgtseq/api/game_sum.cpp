// The class GameSum.
#include <algorithm>
#include <unordered_set>

#include "cgtseq/api/sum_state.hpp"
#include "cgtseq/game/games_call.hpp"
#include "cgtseq/notation/game_value.hpp"
#include "cgtseq/notation/sum_questions.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

/// One call on a sum, with its budget.
class SumCallScope : public SumQuestions {
 public:
  explicit SumCallScope(const SumState& state) : SumQuestions(*state.tables) {
    static_cast<void>(id(state.token));
  }

  /// Lists up to `most` of the options, or of those that win, and shows each to `on_found`.
  std::vector<GameSum> moves(const SumState& state, Side side, bool only_winning, std::size_t most,
                             const GameSum::OnMove& on_found = {}) {
    // If the rest of a sum is a nimber, a Nim heap has at most one winning move, so a long heap
    // need not be gone through.
    constexpr std::uint64_t long_heap = 64;
    std::vector<GameSum> found;
    std::unordered_set<std::string> texts;
    Lease memory;
    const Summands& summands = state.summands;
    const auto keep_if_new = [&](GameSum option) {
      for (const Summand& summand : SumState::of(option).summands) {
        engine().meter().spend(summand.steps());
      }
      if (const auto [text, is_new] = texts.insert(option.to_string()); is_new) {
        memory.hold(500 + (4 * text->size()) + (sizeof(Summand) * summands.size()));
        found.push_back(std::move(option));
        if (on_found) {
          on_found(found.back());
        }
      }
    };
    for (std::size_t i = 0; i < summands.size() && found.size() < most; ++i) {
      const auto replaced_by = [&](const Summands& left_there) {
        engine().meter().spend(20 * (1 + summands.size()));
        Summands after = summands;
        after.insert(after.erase(after.begin() + static_cast<std::ptrdiff_t>(i)),
                     left_there.begin(), left_there.end());
        return after;
      };
      const auto consider = [&](const Summands& left_there) {
        Summands after = found.size() < most ? replaced_by(left_there) : Summands();
        if (found.size() == most || (only_winning && wins(opposite(side), after))) {
          return;
        }
        keep_if_new(state.with(std::move(after)));
      };
      const Integer heap = only_winning ? summands[i].nim_heap(engine()).value_or(0) : 0;
      if (const auto rest = heap > long_heap ? plain_nim_value(replaced_by({})) : std::nullopt) {
        if (*rest < heap) {
          consider(summands[i].lowered_to(*rest, engine()));
        }
      } else {
        summands[i].for_each_option(side, engine(), consider);
      }
    }
    return found;
  }
};

// Finds who wins the first sum less the second. Each search has a budget of its own.
Outcome outcome_of_difference(const SumState& state, const Summands& taken) {
  if (const auto outcome = SumCallScope(state).hackenbush_outcome(state.summands, taken)) {
    return *outcome;
  }
  const bool left_wins = SumCallScope(state).wins_by_search(Side::left, state.summands, taken);
  try {
    return outcome_from(left_wins,
                        SumCallScope(state).wins_by_search(Side::right, state.summands, taken));
  } catch (const Error& error) {
    error.rethrow_after(
        taken.empty()
            ? formatted("Left {} by starting", left_wins ? "wins" : "loses")
            : formatted("the first game is {}at most the second", left_wins ? "not " : ""));
  }
}

}  // namespace

GameSum::GameSum(Games& games, std::string_view text, Notation notation) {
  const GamesCall call(games);
  SumState state{std::make_shared<PositionTables>(games), {}, call.handle(Engine::zero)};
  for (WrittenSummand& written : summands_of(*state.tables, parse_game(text, notation))) {
    state.summands.push_back(std::move(written.summand));
  }
  state_ = std::make_shared<const SumState>(std::move(state));
}

std::string GameSum::to_string() const {
  const SumCallScope call(*state_);
  std::string text;
  for (const Summand& summand : state_->summands) {
    const std::string own = summand.to_string(state_->tables->games);
    // A minus before a number would belong to the number alone, and not to its ups.
    const bool needs_brackets =
        summand.is_negated() && summand.as_value() != nullptr && !own.starts_with('{');
    if (summand.is_negated()) {
      text += text.empty() ? "-" : " - ";
    } else {
      text += text.empty() ? "" : " + ";
    }
    text += needs_brackets ? formatted("({})", own) : own;
  }
  return text.empty() ? "0" : text;
}

bool GameSum::wins(Side starter) const {
  return SumCallScope(*state_).wins(starter, state_->summands);
}

Outcome GameSum::outcome() const { return outcome_of_difference(*state_, {}); }

Game GameSum::value() const {
  SumCallScope call(*state_);
  return call.handle(call.value(state_->summands));
}

std::optional<std::uint64_t> GameSum::nim_value() const {
  SumCallScope call(*state_);
  if (const std::optional<Integer> plain = call.plain_nim_value(state_->summands);
      plain && plain->is_word()) {
    return plain->low_word();
  }
  return state_->tables->games.nim_value(value());
}

std::partial_ordering GameSum::compare(const GameSum& other) const {
  const Summands& own = state_->summands;
  const Summands& others = other.state_->summands;
  static_cast<void>(SumCallScope(*state_).id(other.state_->token));
  const auto is_quick = [](const Summand& summand) {
    return !is_searched(summand) && summand.as<Position>() == nullptr &&
           summand.as<Heap>() == nullptr;
  };
  if (std::ranges::all_of(own, is_quick) && std::ranges::all_of(others, is_quick)) {
    const Game first = value();
    return state_->tables->games.compare(first, other.value());
  }
  const Outcome outcome = outcome_of_difference(*state_, others);
  const bool may_be_more = outcome == Outcome::left || outcome == Outcome::next;
  const bool may_be_less = outcome == Outcome::right || outcome == Outcome::next;
  if (may_be_more == may_be_less) {
    return may_be_more ? std::partial_ordering::unordered : std::partial_ordering::equivalent;
  }
  return may_be_more ? std::partial_ordering::greater : std::partial_ordering::less;
}

std::vector<GameSum> GameSum::options(Side side) const {
  return SumCallScope(*state_).moves(*state_, side, false, SIZE_MAX);
}

std::vector<GameSum> GameSum::winning_moves(Side side, const OnMove& on_found) const {
  return wins(side) ? SumCallScope(*state_).moves(*state_, side, true, SIZE_MAX, on_found)
                    : std::vector<GameSum>();
}

std::optional<GameSum> GameSum::winning_move(Side side) const {
  return wins(side) ? std::optional(SumCallScope(*state_).moves(*state_, side, true, 1).at(0))
                    : std::nullopt;
}

bool GameSum::has_positions() const {
  return std::ranges::any_of(state_->summands,
                             [](const Summand& summand) { return summand.as_value() == nullptr; });
}

}  // namespace cgtseq
