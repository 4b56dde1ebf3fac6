#include "cgtseq/sums/moves.hpp"

#include <algorithm>
#include <unordered_set>

#include "formatted.hpp"

namespace cgtseq {
namespace {

class MoveFinder : SumQuestions {
 public:
  MoveFinder(const Summands& sum, const MovesWanted& wanted, Searches& tables)
      : SumQuestions(tables), sum_(sum), wanted_(wanted) {}

  // If the rest of a sum is a nimber, a Nim heap has at most one winning move, so a long heap need
  // not be gone through.
  std::vector<SumMove> find() && {
    constexpr std::uint64_t long_heap = 64;
    for (std::size_t i = 0; i < sum_.size() && found_.size() < wanted_.most; ++i) {
      const auto& [game, negated] = sum_[i];
      const Integer heap = wanted_.only_winning ? game->nim_heap(searches).value_or(0) : 0;
      if (const auto rest = heap > long_heap ? plain_nim_value(replaced(i, {})) : std::nullopt) {
        if (*rest < heap) {
          consider(i, 0, negated_if(negated, game->lowered_to(*rest, searches)));
        }
      } else {
        std::size_t ordinal = 0;
        for_each_option(sum_[i], wanted_.side, searches,
                        [&](const Summands& parts) { consider(i, ordinal++, parts); });
      }
    }
    return std::move(found_);
  }

 private:
  Summands replaced(std::size_t place, const Summands& parts) {
    engine().meter().spend(20 * (1 + sum_.size()));
    Summands after = sum_;
    after.insert(after.erase(after.begin() + static_cast<std::ptrdiff_t>(place)), parts.begin(),
                 parts.end());
    return after;
  }

  void consider(std::size_t place, std::size_t ordinal, const Summands& parts) {
    if (found_.size() == wanted_.most) {
      return;
    }
    Summands after = replaced(place, parts);
    if (wanted_.only_winning && wins(opposite(wanted_.side), after)) {
      return;
    }
    for (const Summand& summand : after) {
      engine().meter().spend(summand.game->steps());
    }
    if (const auto [text, is_new] = texts_.insert(text_of(after, searches)); is_new) {
      memory_.hold(500 + (4 * text->size()) + (sizeof(Summand) * after.size()));
      found_.push_back({std::move(after), place, ordinal});
      if (wanted_.on_found) {
        wanted_.on_found(found_.back());
      }
    }
  }

  const Summands& sum_;
  const MovesWanted& wanted_;
  std::vector<SumMove> found_;
  std::unordered_set<std::string> texts_;
  Lease memory_;
};

// Returns false if the work is too long to wait for, or meets an error that the move may avoid.
bool is_done_soon(Searches& searches, const std::function<void()>& work) try {
  constexpr std::uint64_t short_wait = 20'000'000;
  return GamesCall(searches.games()).engine().meter().attempt(short_wait, work);
} catch (const LimitError&) {
  return false;
} catch (const InputError&) {
  return false;
}

// Ranks the moves by what can be found soon. The surest measure is the share of the opponent's
// replies that win, and the next is the value. The last is how many moves each player keeps: a
// player who is lost makes the game long, and any other tries to leave the opponent with few.
std::size_t most_stubborn(const std::vector<SumMove>& moves, Side side, bool is_lost,
                          Searches& searches) {
  const auto count = [&](const Summands& sum, Side mover, bool only_winning) {
    return static_cast<double>(moves_in(sum, {mover, only_winning}, searches).size());
  };
  std::vector<std::array<double, 3>> ranks(moves.size());
  const auto rank_by = [&](std::size_t measure, const std::function<double(const Summands&)>& of) {
    std::vector<double> found(moves.size());
    if (is_done_soon(searches,
                     [&] { std::ranges::transform(moves, found.begin(), of, &SumMove::after); })) {
      for (std::size_t i = 0; i < moves.size(); ++i) {
        ranks[i][measure] = found[i];
      }
    }
  };
  if (is_lost) {
    rank_by(0, [&](const Summands& move) {
      return count(move, opposite(side), true) / count(move, opposite(side), false);
    });
    rank_by(1, [&](const Summands& move) {
      const GamesCall call(searches.games());
      const GameId own = value_of(move, searches);
      return static_cast<double>(std::ranges::count_if(moves, [&](const SumMove& other) {
        const GameId rival = value_of(other.after, searches);
        return rival != own && call.engine().prefers(side, rival, own);
      }));
    });
  }
  rank_by(2, [&](const Summands& move) {
    return ((is_lost ? -1 : 1) * count(move, opposite(side), false)) - count(move, side, false);
  });
  return static_cast<std::size_t>(std::ranges::min_element(ranks) - ranks.begin());
}

}  // namespace

std::vector<SumMove> moves_in(const Summands& sum, const MovesWanted& wanted, Searches& searches) {
  return MoveFinder(sum, wanted, searches).find();
}

std::string name_of_move(const Summands& sum, Side side, const SumMove& move, Searches& searches) {
  const auto& [game, negated] = sum[move.summand];
  const std::string name = game->name_of(
      {negated ? opposite(side) : side, move.ordinal,
       std::span(move.after).subspan(move.summand, move.after.size() + 1 - sum.size())},
      searches);
  return name.empty() || sum.size() == 1 ? name
                                         : formatted("in part {}, {}", move.summand + 1, name);
}

std::optional<Advice> advise(const Summands& sum, Side side, Searches& searches) {
  const std::vector<SumMove> moves = moves_in(sum, {side}, searches);
  if (moves.empty()) {
    return std::nullopt;
  }
  bool is_lost = false;
  try {
    is_lost = !SumQuestions(searches).wins(side, sum);
    if (!is_lost) {
      const std::string best =
          text_of(moves_in(sum, {side, true, 1}, searches).at(0).after, searches);
      const auto found = std::ranges::find_if(
          moves, [&](const SumMove& move) { return text_of(move.after, searches) == best; });
      return Advice{static_cast<std::size_t>(found - moves.begin()), true};
    }
  } catch (const LimitError&) {  // NOLINT(bugprone-empty-catch): a likely move must do
  }
  return Advice{most_stubborn(moves, side, is_lost, searches),
                is_lost ? std::optional(false) : std::nullopt};
}

}  // namespace cgtseq
