// The class GameSum.
#include <algorithm>
#include <bit>

#include "cgtseq/api/sum_state.hpp"
#include "cgtseq/sums/explain.hpp"
#include "cgtseq/sums/loopy.hpp"
#include "cgtseq/sums/misere.hpp"
#include "cgtseq/sums/moves.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

/// One call on a sum, with its budget.
class SumCallScope : public Judge {
 public:
  explicit SumCallScope(const SumState& state) : Judge(*state.searches) {
    static_cast<void>(id(state.token));
  }

  void require(Convention wanted, std::string_view fact) const {
    if (convention == Convention::misere && wanted == Convention::normal) {
      refuse_in_misere(fact);
    }
    if (convention != wanted) {
      throw InputError({Cause::no_value, formatted("{} belongs to misere play", fact)});
    }
  }
};

// The line that ends at this sum. If it has returned, the game is loopy, though no search may have
// met the cycle.
SumState::Line line_to(const SumState& state, Judge& judge) {
  SumState::Line line = state.descent ? state.descent->line : SumState::Line();
  line.has_returned =
      line.has_returned || (line.landmark && key_of(*line.landmark) == key_of(state.game.summands));
  if (line.has_returned) {
    judge.take_as_loopy(state.game.summands);
  }
  return line;
}

std::vector<GameSum> moves_of(const SumState& state, MovesWanted wanted,
                              const GameSum::OnMove& on_found = {}) {
  SumCallScope call(state);
  const auto before = std::make_shared<const Summands>(state.game.summands);
  SumState::Line line = line_to(state, call);
  if (std::has_single_bit(++line.length)) {
    line.landmark = before;
  }
  std::vector<GameSum> sums;
  wanted.on_found = [&](const SumMove& move) {
    sums.push_back(
        state.with(move.after, {{before, wanted.side, move.summand, move.ordinal, line}}));
    if (on_found) {
      on_found(sums.back());
    }
  };
  static_cast<void>(moves_in(*before, wanted, call.searches));
  return sums;
}

// Finds who wins the first sum less the second, unless that turns out to be loopy. Each search has
// a budget of its own.
std::optional<Outcome> outcome_of_difference(const SumState& state, const Summands& taken) {
  Summands both = state.game.summands;
  both.insert(both.end(), taken.begin(), taken.end());
  const auto as_short = [&](const std::function<void(Judge&)>& work) {
    SumCallScope call(state);
    return call.runs_as_short(both, [&] { work(call); });
  };
  std::optional<Outcome> outcome;
  std::array<bool, 2> wins{};
  const auto search = [&](Side side) {
    return as_short([&](Judge& call) {
      wins.at(index_of(side)) = call.wins_by_common_search(side, state.game.summands, taken);
    });
  };
  if (!as_short(
          [&](Judge& call) { outcome = call.outcome_by_own_search(state.game.summands, taken); }) ||
      outcome || !search(Side::left)) {
    return outcome;
  }
  try {
    return search(Side::right) ? std::optional(outcome_from(wins[0], wins[1])) : std::nullopt;
  } catch (const Error& error) {
    error.rethrow_after(
        taken.empty() ? formatted("Left {} by starting", wins[0] ? "wins" : "loses")
                      : formatted("the first game is {}at most the second", wins[0] ? "not " : ""));
  }
}

std::partial_ordering order_of(bool may_be_more, bool may_be_less) {
  if (may_be_more == may_be_less) {
    return may_be_more ? std::partial_ordering::unordered : std::partial_ordering::equivalent;
  }
  return may_be_more ? std::partial_ordering::greater : std::partial_ordering::less;
}

// Lets the tables of the one sum serve the other too.
void join(const SumState& state, const SumState& other) {
  static_cast<void>(SumCallScope(state).id(other.token));
  if (state.searches->convention != other.searches->convention) {
    throw InputError("games under normal play and under misere play cannot be compared");
  }
  state.searches->keep(other.game.owner);
}

// Returns nothing if the operator needs a stopper and none is found.
std::optional<GameSum> applied(const SumState& state, Sides (LoopyValues::*apply)(Sides)) {
  SumCallScope call(state);
  const Sides sides = call.sides(state.game.summands);
  try {
    return state.with({summand_of((call.loopy().*apply)(sides), call.searches)});
  } catch (const InputError&) {
    return std::nullopt;
  }
}

}  // namespace

GameSum::GameSum(Games& games, std::string_view text, Notation notation, Convention convention) {
  const GamesCall call(games);
  auto searches = std::make_shared<Searches>(games);
  searches->convention = convention;
  ReadGame game = read_game(text, notation, *searches);
  state_ = std::make_shared<const SumState>(
      SumState{std::move(searches), std::move(game), call.handle(Engine::zero)});
}

std::string GameSum::to_string() const {
  return text_of(state_->game.summands, SumCallScope(*state_).searches);
}

std::string_view GameSum::definitions() const { return state_->game.definitions; }

Convention GameSum::convention() const { return state_->searches->convention; }

Explanation GameSum::explain() const {
  const SumCallScope call(*state_);
  call.require(Convention::normal, "this explanation");
  return explain_sum(state_->game.summands, state_->game.texts, call.searches);
}

bool GameSum::wins(Side starter) const {
  return SumCallScope(*state_).is_won_by(starter, starter, state_->game.summands);
}

Result GameSum::result(Side starter) const {
  return SumCallScope(*state_).result(starter, state_->game.summands);
}

Prospects GameSum::prospects() const {
  if (const std::optional<Outcome> outcome =
          convention() == Convention::normal ? outcome_of_difference(*state_, {}) : std::nullopt) {
    return Prospects::of(*outcome);
  }
  const Result left = result(Side::left);
  try {
    return {left, result(Side::right)};
  } catch (const Error& error) {
    error.rethrow_after(formatted("Left {} by starting", result_verb(left)));
  }
}

Outcome GameSum::outcome() const {
  const Prospects both = prospects();
  if (both.has_draw()) {
    throw InputError(
        {Cause::cycle, formatted("the game may be drawn: its outcome is {}, which is none of L, "
                                 "R, N and P",
                                 both.name())});
  }
  return outcome_from(both.left_starts == Result::win, both.right_starts == Result::win);
}

std::string GameSum::canonical_form() const {
  return SumCallScope(*state_).canonical_text(state_->game.summands);
}

Game GameSum::value() const {
  SumCallScope call(*state_);
  return call.handle(call.short_value(state_->game.summands));
}

std::optional<std::uint64_t> GameSum::nim_value() const {
  SumCallScope call(*state_);
  const Summands& sum = state_->game.summands;
  std::optional<Integer> plain;
  if (convention() == Convention::misere) {
    if (plain = MisereQuestions(call.searches).nim_value(sum); !plain->is_word()) {
      limits::refuse_as("the misere nim-value does not fit 64 bits", "2^64");
    }
  } else {
    call.runs_as_short(sum, [&] { plain = call.plain_nim_value(sum); });
  }
  if (plain && plain->is_word()) {
    return plain->low_word();
  }
  const bool loops = is_loopy();
  if (loops && call.has_same_moves(sum)) {
    return call.smith_value(sum).finite;
  }
  const GameId found = loops ? call.loopy().short_value(call.sides(sum)) : call.value(sum);
  return found != no_game ? state_->searches->games().nim_value(call.handle(found)) : std::nullopt;
}

std::partial_ordering GameSum::compare(const GameSum& other) const {
  join(*state_, *other.state_);
  const Summands& second = other.state_->game.summands;
  if (convention() == Convention::misere) {
    MisereQuestions misere(*state_->searches);
    const bool differ = misere.form(state_->game.summands) != misere.form(second);
    return order_of(differ, differ);
  }
  if (definitions().empty() && other.definitions().empty() && !has_positions() &&
      !other.has_positions()) {
    if (!is_loopy() && !other.is_loopy()) {
      const Game first = value();
      return state_->searches->games().compare(first, other.value());
    }
  } else if (const std::optional<Outcome> outcome = outcome_of_difference(*state_, second)) {
    const Prospects both = Prospects::of(*outcome);
    return order_of(both.left_starts == Result::win, both.right_starts == Result::win);
  }
  const Sides a = SumCallScope(*state_).sides(state_->game.summands);
  SumCallScope call(*state_);
  const Sides b = call.sides(second);
  return order_of(!call.loopy().at_most(a, b), !call.loopy().at_most(b, a));
}

std::string GameSum::genus() const {
  SumCallScope(*state_).require(Convention::misere, "the genus");
  MisereQuestions misere(*state_->searches);
  return misere.forms().genus(misere.form(state_->game.summands));
}

std::optional<std::string> GameSum::distinguisher(const GameSum& other) const {
  join(*state_, *other.state_);
  SumCallScope(*state_).require(Convention::misere, "a game that tells two others apart");
  MisereQuestions misere(*state_->searches);
  const MisereForms::Form a = misere.form(state_->game.summands);
  const MisereForms::Form b = misere.form(other.state_->game.summands);
  return a != b ? std::optional(misere.forms().to_string(misere.forms().distinguisher(a, b)))
                : std::nullopt;
}

bool GameSum::is_loopy() const {
  SumCallScope call(*state_);
  call.require(Convention::normal, "the test for a loopy game");
  return !std::ranges::all_of(state_->game.summands, [&](const Summand& summand) {
    return summand.game->loopy_rules() == nullptr || call.counts_as_value(summand);
  });
}

std::optional<GameSum> GameSum::onside() const { return applied(*state_, &LoopyValues::onside); }
std::optional<GameSum> GameSum::offside() const { return applied(*state_, &LoopyValues::offside); }
std::optional<GameSum> GameSum::degree() const { return applied(*state_, &LoopyValues::degree); }

std::optional<std::uint64_t> GameSum::remoteness() const {
  SumCallScope call(*state_);
  call.require(Convention::normal, "the remoteness");
  return call.remoteness(state_->game.summands);
}

SmithValue GameSum::smith_value() const {
  SumCallScope call(*state_);
  call.require(Convention::normal, "Smith's nim-value");
  return call.smith_value(state_->game.summands);
}

std::vector<GameSum> GameSum::options(Side side) const { return moves_of(*state_, {side}); }

std::vector<GameSum> GameSum::winning_moves(Side side, const OnMove& on_found) const {
  return wins(side) ? moves_of(*state_, {side, Result::win}, on_found) : std::vector<GameSum>();
}

std::optional<GameSum> GameSum::winning_move(Side side) const {
  const std::vector<GameSum> moves =
      wins(side) ? moves_of(*state_, {side, Result::win, 1}) : std::vector<GameSum>();
  return moves.empty() ? std::nullopt : std::optional(moves[0]);
}

std::vector<GameSum> GameSum::drawing_moves(Side side) const {
  return moves_of(*state_, {side, Result::draw});
}

std::optional<Advice> GameSum::advise(Side side) const {
  {
    SumCallScope call(*state_);
    line_to(*state_, call);
  }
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
  SumCallScope call(*state_);
  if (convention() == Convention::misere || call.is_known_loopy(state_->game.summands)) {
    return call.has_same_moves(state_->game.summands);
  }
  return std::ranges::all_of(state_->game.summands, [&](const Summand& summand) {
    return summand.game->is_impartial(call.searches);
  });
}

bool GameSum::has_positions() const {
  return std::ranges::any_of(state_->game.summands,
                             [](const Summand& summand) { return summand.game->has_name(); });
}

}  // namespace cgtseq
