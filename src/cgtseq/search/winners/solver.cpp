// Chooses between the two searches. Some positions are easy to value and hard to win, as a long
// thin board is, and most are the other way round. So the two take turns, with allowances that
// double, and each keeps what it has learnt.
//
// The steps of a search that fails are given back, and the other then has the rest of the budget.
// So a question is never refused if the values that would answer it are within the budget.
#include <algorithm>
#include <optional>

#include "cgtseq/game/games_call.hpp"
#include "cgtseq/search/winners/team.hpp"

namespace cgtseq {

class Referee {
 public:
  explicit Referee(GameStore& games) : games_(games) {}

  /// Marks one question. The rules run inside it, and must not ask another.
  class Session : public GamesCall {
   public:
    explicit Session(Referee& referee) : GamesCall(referee.games_), referee_(referee) {
      if (referee.call_ != nullptr) {
        throw InputError("the rules must not use the search that is calling them");
      }
      referee.call_ = this;
    }
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    ~Session() { referee_.call_ = nullptr; }

   private:
    Referee& referee_;
  };

  /// The sum of some positions and `added`, less `taken`. The two values stay apart for as long as
  /// they can, because comparing them is far cheaper than subtracting.
  struct Sum {
    std::vector<Start> starts;
    GameId added = Engine::zero;
    GameId taken = Engine::zero;
  };

  bool wins(Side starter, Sum sum) {
    const auto impartial = std::ranges::stable_partition(
        sum.starts, [](const Start& start) { return !start.rules->traits.is_impartial; });
    if (!impartial.empty()) {
      const std::vector<Start> heaps(impartial.begin(), impartial.end());
      sum.starts.erase(impartial.begin(), impartial.end());
      if (sum.starts.empty() && engine().is_nimber(sum.added) && engine().is_nimber(sum.taken)) {
        const std::uint64_t asked = nimber_of(sum);
        return nim_value(heaps, asked) != asked;
      }
      sum.added = engine().sum(sum.added, engine().nimber(nim_value(heaps, NimWalker::any_value)));
    }
    const std::optional<std::uint64_t> answer = take_turns(sum, [&](std::uint64_t steps) {
      return team().wins(starter, sum.starts, engine(), engine().difference(sum.added, sum.taken),
                         steps);
    });
    return answer ? *answer != 0 : !engine().prefers(opposite(starter), sum.added, sum.taken);
  }

  /// Returns the nim-value, or perhaps NimWalker::another_value if it is not the one that is asked.
  std::uint64_t nim_value(std::vector<Start> starts, std::uint64_t asked) {
    Sum sum{std::move(starts)};
    const std::optional<std::uint64_t> answer = take_turns(sum, [&](std::uint64_t steps) {
      return team().nim_value(sum.starts, engine().meter(),
                              asked == NimWalker::any_value ? asked : asked ^ nimber_of(sum),
                              steps);
    });
    return answer == NimWalker::another_value ? *answer : answer.value_or(0) ^ nimber_of(sum);
  }

  GameId value(const Start& start) {
    const Rulebook::Traits traits = start.rules->traits;
    // Only the search for winners can be saved or shared.
    const bool is_long = current_journal() != nullptr || current_peers() != nullptr;
    if (traits.is_impartial && (traits.guides_search || is_long)) {
      return engine().nimber(nim_value({start}, NimWalker::any_value));
    }
    team_.reset();
    GameId found = no_game;
    const auto is_found = [&](std::uint64_t steps_for_followers,
                              std::uint64_t steps_for_comparing) {
      return engine().meter().attempt(steps_for_followers, [&] { found = by_followers(start); }) ||
             (found = by_comparing(start, steps_for_comparing)) != no_game;
    };
    // Comparing is far quicker if it works, so it also gets a brief early try.
    if (traits.guides_search &&
        ((!is_long && is_found(Team::steps_alone / 8, 6 * Team::steps_alone)) ||
         is_found(Budget::steps_per_unit / 8, UINT64_MAX))) {
      return found;
    }
    return by_followers(start);
  }

 private:
  [[nodiscard]] Engine& engine() const { return call_->engine(); }
  Team& team() { return team_ ? *team_ : *(team_ = std::make_unique<Team>()); }

  [[nodiscard]] std::uint64_t nimber_of(const Sum& sum) const {
    return engine().parts(sum.added).nimber ^ engine().parts(sum.taken).nimber;
  }

  GameId by_followers(const Start& start) {
    return call_->id(start.rules->value(start.position.get()));
  }

  // Finds a value that is a short number, or that plus *, by asking who wins its difference with
  // one number after another. Each is the simplest that is still possible. Returns no_game for any
  // other value, or after about this many steps. If they are limited, it stays on one thread.
  GameId by_comparing(const Start& start, std::uint64_t steps) {
    constexpr std::uint64_t finest_exponent = 4;
    Meter& meter = engine().meter();
    const std::uint64_t steps_before = meter.steps();
    const auto wins_less = [&](GameId taken, Side starter) {
      while (meter.steps() - steps_before < steps) {
        if (const auto answer =
                team().wins(starter, {&start, 1}, engine(), engine().negative(taken),
                            steps == UINT64_MAX ? steps : Team::steps_alone)) {
          return *answer != 0;
        }
      }
      throw Unsuited();
    };
    std::optional<Dyadic> below;
    std::optional<Dyadic> above;
    try {
      for (Dyadic guess = 0; guess.exponent() <= finest_exponent;
           guess = simplest_between({below ? &*below : nullptr}, {above ? &*above : nullptr})) {
        const GameId number = engine().number(guess);
        const bool left_wins = wins_less(number, Side::left);
        if (left_wins != wins_less(number, Side::right)) {
          (left_wins ? below : above) = guess;
          continue;
        }
        if (!left_wins) {
          return number;
        }
        const GameId starred = engine().sum(number, engine().nimber(1));
        if (!wins_less(starred, Side::left) && !wins_less(starred, Side::right)) {
          return starred;
        }
        break;
      }
    } catch (const BudgetError&) {  // NOLINT(bugprone-empty-catch): the other search goes on
    } catch (const Unsuited&) {     // NOLINT(bugprone-empty-catch)
    }
    team_.reset();
    meter.give_back(meter.steps() - steps_before);
    return no_game;
  }

  // Moves each position that is valued within these steps into the values of the sum.
  void try_values(Sum& sum, std::optional<std::uint64_t> steps) {
    for (std::size_t i = sum.starts.size(); i-- > 0;) {
      const auto fold = [&] {
        GameId& total = sum.starts[i].negated ? sum.taken : sum.added;
        total = engine().sum(total, by_followers(sum.starts[i]));
        sum.starts.erase(sum.starts.begin() + static_cast<std::ptrdiff_t>(i));
      };
      if (steps) {
        engine().meter().attempt(*steps, fold);
      } else {
        fold();
      }
    }
  }

  // If an earlier run has outlasted the turns of the values, they are put off for a long while.
  [[nodiscard]] std::uint64_t turn_of_values(std::uint64_t due, std::uint64_t left) const {
    const std::uint64_t earlier = team_ ? team_->steps_recalled() : 0;
    return earlier >= left / 4 && due / 64 < earlier ? 0 : std::min(due, left);
  }

  void note_answer() const {
    if (team_) {
      team_->note_answer();
    }
  }

  // Returns the answer of search(steps), or nothing if every position was valued first.
  template <class Search>
  std::optional<std::uint64_t> take_turns(Sum& sum, Search&& search) {
    const auto is_guided = [](const Start& start) { return start.rules->traits.guides_search; };
    const bool favours_search = std::ranges::all_of(sum.starts, is_guided);
    // A guided search for nim-values does all that the other search does, and skips much.
    const bool needs_values =
        !favours_search || (!sum.starts.empty() && !sum.starts.front().rules->traits.is_impartial);
    // A step of the search for values takes up to 2 bytes, which the table of facts then lacks.
    std::uint64_t steps_for_values =
        needs_values ? Budget::bytes_left() / (favours_search ? 16 : 4) : 0;
    Meter& meter = engine().meter();
    std::uint64_t steps_searched = 0;
    std::exception_ptr refusal;
    for (std::uint64_t steps = Team::steps_alone; !sum.starts.empty();
         steps = std::min(2 * steps, Budget::endless_steps)) {
      const std::uint64_t turn =
          turn_of_values(favours_search ? steps / 24 : steps, steps_for_values);
      steps_for_values -= turn;
      if (turn != 0 && (try_values(sum, turn), sum.starts.empty())) {
        note_answer();
        return std::nullopt;
      }
      const std::uint64_t steps_before = meter.steps();
      try {
        if (const std::optional<std::uint64_t> answer = search(steps)) {
          return answer;
        }
        steps_searched += meter.steps() - steps_before;
        continue;
      } catch (const BudgetError&) {
        if (!needs_values) {
          throw;
        }
        refusal = std::current_exception();
      } catch (const Unsuited&) {  // NOLINT(bugprone-empty-catch): the values must do
      }
      team_.reset();
      meter.give_back(steps_searched + meter.steps() - steps_before);
      fall_back_on_values(sum, refusal);
    }
    return std::nullopt;
  }

  // If the values fail too, the refusal of the search is the one that tells which limit to raise.
  void fall_back_on_values(Sum& sum, const std::exception_ptr& refusal) {
    if (refusal) {
      Budget::return_freed_memory();
    }
    try {
      try_values(sum, std::nullopt);
    } catch (const BudgetError&) {
      std::rethrow_exception(refusal ? refusal : std::current_exception());
    }
  }

  GameStore& games_;
  const GamesCall* call_ = nullptr;
  std::unique_ptr<Team> team_;
};

namespace detail {

SumSolver::SumSolver(GameStore& games) : referee_(std::make_unique<Referee>(games)) {}
SumSolver::~SumSolver() = default;

bool SumSolver::wins(Side starter, std::span<const Start> positions, Game added, Game taken) {
  const Referee::Session call(*referee_);
  return referee_->wins(starter,
                        {{positions.begin(), positions.end()}, call.id(added), call.id(taken)});
}

bool SumSolver::wins(Side starter, const Start& position) {
  const Referee::Session call(*referee_);
  return referee_->wins(starter, {{position}});
}

Outcome SumSolver::outcome(const Start& position) {
  const Referee::Session call(*referee_);
  const bool left_wins = referee_->wins(Side::left, {{position}});
  return outcome_from(left_wins, referee_->wins(Side::right, {{position}}));
}

std::uint64_t SumSolver::nim_value(std::span<const Start> positions) {
  const Referee::Session call(*referee_);
  return referee_->nim_value({positions.begin(), positions.end()}, NimWalker::any_value);
}

Game SumSolver::value(const Start& position) {
  const Referee::Session call(*referee_);
  return call.handle(referee_->value(position));
}

}  // namespace detail
}  // namespace cgtseq
