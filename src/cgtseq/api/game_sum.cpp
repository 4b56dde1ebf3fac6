// The class GameSum.
#include <algorithm>

#include "cgtseq/api/sum_state.hpp"
#include "cgtseq/sums/explain.hpp"
#include "cgtseq/sums/moves.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

/// One call on a sum, with its budget.
class SumCallScope : public SumQuestions {
 public:
  explicit SumCallScope(const SumState& state) : SumQuestions(*state.searches) {
    static_cast<void>(id(state.token));
  }
};

std::vector<GameSum> moves_of(const SumState& state, MovesWanted wanted,
                              const GameSum::OnMove& on_found = {}) {
  const SumCallScope call(state);
  const auto before = std::make_shared<const Summands>(state.game.summands);
  std::vector<GameSum> sums;
  wanted.on_found = [&](const SumMove& move) {
    sums.push_back(state.with(move.after, {{before, wanted.side, move.summand, move.ordinal}}));
    if (on_found) {
      on_found(sums.back());
    }
  };
  static_cast<void>(moves_in(*before, wanted, call.searches));
  return sums;
}

// Finds who wins the first sum less the second. Each search has a budget of its own.
Outcome outcome_of_difference(const SumState& state, const Summands& taken) {
  if (const auto outcome = SumCallScope(state).outcome_by_own_search(state.game.summands, taken)) {
    return *outcome;
  }
  const bool left_wins =
      SumCallScope(state).wins_by_common_search(Side::left, state.game.summands, taken);
  try {
    return outcome_from(left_wins, SumCallScope(state).wins_by_common_search(
                                       Side::right, state.game.summands, taken));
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
  auto searches = std::make_shared<Searches>(games);
  ReadGame game = read_game(text, notation, *searches);
  state_ = std::make_shared<const SumState>(
      SumState{std::move(searches), std::move(game), call.handle(Engine::zero)});
}

std::string GameSum::to_string() const {
  return text_of(state_->game.summands, SumCallScope(*state_).searches);
}

std::string_view GameSum::definitions() const { return state_->game.definitions; }

Explanation GameSum::explain() const {
  return explain_sum(state_->game.summands, state_->game.texts, SumCallScope(*state_).searches);
}

bool GameSum::wins(Side starter) const {
  return SumCallScope(*state_).wins(starter, state_->game.summands);
}

Outcome GameSum::outcome() const { return outcome_of_difference(*state_, {}); }

Game GameSum::value() const {
  SumCallScope call(*state_);
  return call.handle(call.value(state_->game.summands));
}

std::optional<std::uint64_t> GameSum::nim_value() const {
  SumCallScope call(*state_);
  if (const std::optional<Integer> plain = call.plain_nim_value(state_->game.summands);
      plain && plain->is_word()) {
    return plain->low_word();
  }
  return state_->searches->games().nim_value(value());
}

std::partial_ordering GameSum::compare(const GameSum& other) const {
  static_cast<void>(SumCallScope(*state_).id(other.state_->token));
  state_->searches->keep(other.state_->game.owner);
  if (definitions().empty() && other.definitions().empty() && !has_positions() &&
      !other.has_positions()) {
    const Game first = value();
    return state_->searches->games().compare(first, other.value());
  }
  const Outcome outcome = outcome_of_difference(*state_, other.state_->game.summands);
  const bool may_be_more = outcome == Outcome::left || outcome == Outcome::next;
  const bool may_be_less = outcome == Outcome::right || outcome == Outcome::next;
  if (may_be_more == may_be_less) {
    return may_be_more ? std::partial_ordering::unordered : std::partial_ordering::equivalent;
  }
  return may_be_more ? std::partial_ordering::greater : std::partial_ordering::less;
}

std::vector<GameSum> GameSum::options(Side side) const { return moves_of(*state_, {side}); }

std::vector<GameSum> GameSum::winning_moves(Side side, const OnMove& on_found) const {
  return wins(side) ? moves_of(*state_, {side, true}, on_found) : std::vector<GameSum>();
}

std::optional<GameSum> GameSum::winning_move(Side side) const {
  return wins(side) ? std::optional(moves_of(*state_, {side, true, 1}).at(0)) : std::nullopt;
}

std::optional<Advice> GameSum::advise(Side side) const {
  static_cast<void>(SumCallScope(*state_));
  return cgtseq::advise(state_->game.summands, side, *state_->searches);
}

std::string GameSum::move_name() const {
  const std::optional<SumState::Descent>& move = state_->descent;
  return move ? name_of_move(*move->before, move->side,
                             {state_->game.summands, move->summand, move->ordinal},
                             SumCallScope(*state_).searches)
              : "";
}

bool GameSum::is_impartial() const {
  const SumCallScope call(*state_);
  return std::ranges::all_of(state_->game.summands, [&](const Summand& summand) {
    return summand.game->is_impartial(call.searches);
  });
}

bool GameSum::has_positions() const {
  return std::ranges::any_of(state_->game.summands,
                             [](const Summand& summand) { return summand.game->has_name(); });
}

}  // namespace cgtseq
