#include "cgtseq/sums/moves.hpp"

#include <algorithm>
#include <unordered_set>

#include "cgtseq/sums/atlas.hpp"
#include "cgtseq/sums/misere.hpp"
#include "cgtseq/sums/retrograde.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

// Returns false if the work takes more steps than these, or meets an error that the move may avoid.
bool is_done_within(std::uint64_t steps, Searches& searches,
                    const std::function<void()>& work) try {
  return GamesCall(searches.games()).engine().meter().attempt(steps, work);
} catch (const LimitError&) {
  return false;
} catch (const InputError&) {
  return false;
}

class MoveFinder : Judge {
 public:
  MoveFinder(const Summands& sum, const MovesWanted& wanted, Searches& tables)
      : Judge(tables), sum_(sum), wanted_(wanted) {}

  std::vector<SumMove> find() && {
    if (needs_progress() && !is_seen_to_end() && !is_known_loopy(sum_)) {
      add_quickest_win();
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
  /// Short games pay for each glance too, so it is brief.
  static constexpr std::uint64_t glance = 50'000;

  [[nodiscard]] bool has_enough() const { return !holds_back_ && found_.size() == wanted_.most; }
  [[nodiscard]] bool needs_progress() const {
    return wanted_.giving == Result::win && wanted_.needs_order;
  }

  // Goes through all the positions of the summand, and notes the rules if one comes back. The
  // solver is not asked for the value, since it would drop the facts that it has proved.
  bool must_end(const Summand& summand) {
    if (convention == Convention::normal) {
      const std::optional<detail::Start> start = summand.game->start(searches);
      const auto find_value = [&] {
        static_cast<void>(start->rules->value(start->position.get()));
      };
      return start ? runs_as_short({summand}, find_value) : counts_as_value(summand);
    }
    Atlas& atlas = Atlas::of(searches, convention);
    const bool has_cycle = atlas.has_cycle(atlas.node_of({summand}));
    if (has_cycle) {
      take_as_loopy({summand});
    }
    return !has_cycle;
  }

  // A win can be proved without meeting a cycle that a careless winner would go round. Under normal
  // play a glance will do, since the search for the winner has already worked on the value.
  bool is_seen_to_end() {
    const std::uint64_t steps = convention == Convention::normal ? glance : 1'000'000;
    bool all_end = true;
    for (const Summand& summand : sum_) {
      bool ends = summand.game->loopy_rules() == nullptr;
      if (!ends) {
        is_done_within(steps, searches, [&] { ends = must_end(summand); });
      }
      all_end = all_end && ends;
    }
    return all_end;
  }

  // The quickest win makes progress whether or not the game is loopy.
  void add_quickest_win() {
    std::vector<SumMove> moves;
    std::optional<std::size_t> quickest;
    is_done_within(glance, searches, [&] {
      moves = moves_in(sum_, {wanted_.side}, searches);
      Retrograde& analysis = Retrograde::of(searches, convention);
      std::vector<Atlas::Node> options(moves.size());
      std::ranges::transform(moves, options.begin(), [&](const SumMove& move) {
        return analysis.atlas.node_of(move.after);
      });
      quickest = analysis.quickest_win(wanted_.side, analysis.atlas.node_of(sum_), options);
    });
    if (quickest) {
      keep(std::move(moves[*quickest]));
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
    return with_parts(sum_, place, parts);
  }

  void consider(std::size_t place, std::size_t ordinal, const Summands& parts) {
    if (has_enough()) {
      return;
    }
    Summands after = replaced(place, parts);
    const bool is_kept = is_wanted(after);
    holds_back_ = holds_back_ || (needs_progress() && found_.empty() && is_known_loopy(sum_));
    if (is_kept) {
      keep({std::move(after), place, ordinal});
    }
  }

  void keep(SumMove move) {
    for (const Summand& summand : move.after) {
      engine().meter().spend(summand.game->steps());
    }
    if (const auto [text, is_new] = texts_.insert(text_of(move.after, searches)); is_new) {
      memory_.hold(500 + (4 * text->size()) + (sizeof(Summand) * move.after.size()));
      pass_on(std::move(move));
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

// Ranks the moves by what can be found soon. The surest measure is the share of the opponent's
// replies that win, and the next is the value. The last is how many moves each player keeps: a
// player who is lost makes the game long, and any other tries to leave the opponent with few.
std::size_t most_stubborn(const std::vector<SumMove>& moves, Side side, bool is_lost,
                          Searches& searches) {
  constexpr std::uint64_t short_wait = 20'000'000;
  const auto count = [&](const Summands& sum, Side mover, bool only_winning) {
    const MovesWanted wanted{.side = mover,
                             .giving = only_winning ? std::optional(Result::win) : std::nullopt,
                             .needs_order = false};
    return static_cast<double>(moves_in(sum, wanted, searches).size());
  };
  std::vector<std::array<double, 3>> ranks(moves.size());
  const auto rank_by = [&](std::size_t measure, const std::function<double(const Summands&)>& of) {
    std::vector<double> found(moves.size());
    if (is_done_within(short_wait, searches, [&] {
          std::ranges::transform(moves, found.begin(), of, &SumMove::after);
        })) {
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
      {negated ? opposite(side) : side, move.ordinal, parts_left(sum, move.after, move.summand)},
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
