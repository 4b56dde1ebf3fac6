#include "cgtseq/sums/moves.hpp"

#include <algorithm>
#include <unordered_set>

#include "cgtseq/sums/atlas.hpp"
#include "cgtseq/sums/misere.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

class MoveFinder : Judge {
 public:
  MoveFinder(const Summands& sum, const MovesWanted& wanted, Searches& tables)
      : Judge(tables), sum_(sum), wanted_(wanted) {}

  std::vector<SumMove> find() && {
    if (wanted_.giving == Result::win) {
      look_for_cycle();
    }
    for (std::size_t i = 0; i < sum_.size() && !has_enough(); ++i) {
      add_moves_in(i);
    }
    if (holds_back_) {
      sort_by_progress();
    }
    return std::move(found_);
  }

 private:
  [[nodiscard]] bool has_enough() const { return !holds_back_ && found_.size() == wanted_.most; }

  // A win can be proved without meeting a cycle that a careless winner would go round. Under normal
  // play the search for values has looked for one already.
  void look_for_cycle() {
    constexpr std::uint64_t glance = 1'000'000;
    for (const Summand& summand : sum_) {
      if (convention == Convention::misere && summand.game->loopy_rules() != nullptr) {
        Atlas& atlas = Atlas::of(searches, convention);
        engine().meter().attempt(glance, [&] {
          if (atlas.has_cycle(atlas.node_of({summand}))) {
            searches.loopy_rules.insert(summand.game->loopy_rules());
          }
        });
      }
    }
  }

  // Beside an impartial sum, a Nim heap has at most one winning move, so a long heap need not be
  // gone through.
  void add_moves_in(std::size_t place) {
    constexpr std::uint64_t long_heap = 64;
    const auto& [game, negated] = sum_[place];
    const Integer heap = wanted_.giving == Result::win ? game->nim_heap(searches).value_or(0) : 0;
    if (const auto rest = heap > long_heap ? nim_value_of(replaced(place, {})) : std::nullopt) {
      if (*rest < heap) {
        consider(place, 0, negated_if(negated, game->lowered_to(*rest, searches)));
      }
    } else {
      add_each_option(place);
    }
  }

  // A question about an endless game may free the tables of a definition. So its options are all
  // listed before any is judged.
  void add_each_option(std::size_t place) {
    std::vector<Summands> listed;
    std::size_t ordinal = 0;
    for_each_option(sum_[place], wanted_.side, searches, [&](const Summands& parts) {
      if (sum_[place].game->loopy_rules() == nullptr) {
        consider(place, ordinal++, parts);
      } else {
        memory_.hold(200 * (1 + parts.size()));
        listed.push_back(parts);
      }
    });
    for (const Summands& parts : listed) {
      consider(place, ordinal++, parts);
    }
  }

  std::optional<Integer> nim_value_of(const Summands& rest) {
    std::optional<Integer> found;
    runs_as_short(rest, [&] {
      if (convention == Convention::normal) {
        found = plain_nim_value(rest);
      } else if (MisereQuestions misere(searches); misere.is_impartial(rest)) {
        found = misere.nim_value(rest);
      }
    });
    return found;
  }

  // There are only so many moves in the short summands. If none of them wins, neither does any move
  // in their value, and so the quickest of the other moves shortens the game that is left.
  void sort_by_progress() {
    std::vector<std::pair<std::uint64_t, SumMove>> ranked;
    for (SumMove& move : std::exchange(found_, {})) {
      const std::uint64_t rank =
          counts_as_value(sum_[move.summand])
              ? 0
              : std::uint64_t{1} + moves_to_win(wanted_.side, opposite(wanted_.side), move.after);
      ranked.emplace_back(rank, std::move(move));
    }
    std::ranges::stable_sort(ranked, {}, [](const auto& move) { return move.first; });
    holds_back_ = false;
    for (std::size_t i = 0; i < ranked.size() && !has_enough(); ++i) {
      pass_on(std::move(ranked[i].second));
    }
  }

  void pass_on(SumMove move) {
    found_.push_back(std::move(move));
    if (wanted_.on_found && !holds_back_) {
      wanted_.on_found(found_.back());
    }
  }

  bool is_wanted(const Summands& after) {
    const Side other = opposite(wanted_.side);
    return wanted_.giving == Result::win ? is_won_by(wanted_.side, other, after)
                                         : !wanted_.giving || result(other, after) == Result::draw;
  }

  Summands replaced(std::size_t place, const Summands& parts) {
    engine().meter().spend(20 * (1 + sum_.size()));
    Summands after = sum_;
    after.insert(after.erase(after.begin() + static_cast<std::ptrdiff_t>(place)), parts.begin(),
                 parts.end());
    return after;
  }

  void consider(std::size_t place, std::size_t ordinal, const Summands& parts) {
    if (has_enough()) {
      return;
    }
    Summands after = replaced(place, parts);
    const bool is_kept = is_wanted(after);
    holds_back_ =
        holds_back_ || (wanted_.giving == Result::win && found_.empty() && is_known_loopy(sum_));
    if (!is_kept) {
      return;
    }
    for (const Summand& summand : after) {
      engine().meter().spend(summand.game->steps());
    }
    if (const auto [text, is_new] = texts_.insert(text_of(after, searches)); is_new) {
      memory_.hold(500 + (4 * text->size()) + (sizeof(Summand) * after.size()));
      pass_on({std::move(after), place, ordinal});
    }
  }

  const Summands& sum_;
  const MovesWanted& wanted_;
  /// Whether the moves are held back until all of them can be sorted.
  bool holds_back_ = false;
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
    return static_cast<double>(
        moves_in(sum, {mover, only_winning ? std::optional(Result::win) : std::nullopt}, searches)
            .size());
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
      const double replies = count(move, opposite(side), false);
      return replies == 0 ? 2 : count(move, opposite(side), true) / replies;
    });
  }
  if (is_lost && searches.convention == Convention::normal) {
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
    const Result result = Judge(searches).result(side, sum);
    is_lost = result == Result::loss;
    if (!is_lost) {
      const std::string best =
          text_of(moves_in(sum, {side, result, 1}, searches).at(0).after, searches);
      const auto found = std::ranges::find_if(
          moves, [&](const SumMove& move) { return text_of(move.after, searches) == best; });
      return Advice{static_cast<std::size_t>(found - moves.begin()), result == Result::win,
                    result == Result::draw};
    }
  } catch (const LimitError&) {  // NOLINT(bugprone-empty-catch): a likely move must do
  }
  return Advice{most_stubborn(moves, side, is_lost, searches),
                is_lost ? std::optional(false) : std::nullopt};
}

}  // namespace cgtseq
