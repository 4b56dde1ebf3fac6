// The class GameSum. Boards and graphs go to the search for winners. Heaps and Hackenbush have
// quick ways to their values, and go to it as those.
#include <algorithm>
#include <unordered_set>

#include "cgtseq/api/sum_state.hpp"
#include "cgtseq/game/games_call.hpp"
#include "cgtseq/notation/game_value.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

using Summands = std::vector<Summand>;

bool is_searched(const Summand& summand) { return summand.as<Playable::Pointer>() != nullptr; }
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

/// One call on a sum, with its budget.
class SumCallScope : public GamesCall {
 public:
  explicit SumCallScope(const SumState& state)
      : GamesCall(state.tables->games), tables_(*state.tables) {
    static_cast<void>(id(state.token));
  }

  /// Whether this player wins by starting in the first sum less the second.
  bool wins(Side starter, const Summands& added, const Summands& taken = {}) {
    if (taken.empty() && !added.empty() && std::ranges::all_of(added, is_hackenbush)) {
      const Outcome outcome = outcome_of(side_by_side(added));
      return outcome == Outcome::next ||
             outcome == (starter == Side::left ? Outcome::left : Outcome::right);
    }
    std::vector<detail::Start> starts;
    const GameId first = gather(added, false, starts);
    const GameId second = gather(taken, true, starts);
    return tables_.searches.solver().wins(starter, starts, handle(first), handle(second));
  }

  GameId value(const Summands& summands) {
    GameId total = Engine::zero;
    for (const Summand& summand : summands) {
      total = engine().sum(total, summand.value(tables_));
    }
    return total;
  }

  /// The nim-value, if the rules and the values make it plain that there is one.
  std::optional<std::uint64_t> plain_nim_value(const Summands& summands) {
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

  /// Lists up to `most` of the options, or of those that win.
  std::vector<GameSum> moves(const SumState& state, Side side, bool only_winning,
                             std::size_t most) {
    // If the rest of a sum is a nimber, a Nim heap has at most one winning move, so a long heap
    // need not be gone through.
    constexpr std::uint64_t long_heap = 64;
    std::vector<GameSum> found;
    std::unordered_set<std::string> texts;
    Lease memory;
    const Summands& summands = state.summands;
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
        GameSum option = state.with(std::move(after));
        if (const auto [text, is_new] = texts.insert(option.to_string()); is_new) {
          memory.hold(500 + (2 * text->size()) + (sizeof(Summand) * summands.size()));
          found.push_back(std::move(option));
        }
      };
      const std::uint64_t heap = only_winning ? summands[i].nim_heap(engine()).value_or(0) : 0;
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

 private:
  // Lists the positions that are to be searched, and returns the value of the other summands.
  GameId gather(const Summands& summands, bool negated, std::vector<detail::Start>& starts) {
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

  PositionTables& tables_;
};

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

Outcome GameSum::outcome() const {
  const Summands& summands = state_->summands;
  if (!summands.empty() && std::ranges::all_of(summands, is_hackenbush)) {
    return outcome_of(side_by_side(summands));
  }
  const bool left_wins = wins(Side::left);
  return outcome_from(left_wins, wins(Side::right));
}

Game GameSum::value() const {
  SumCallScope call(*state_);
  return call.handle(call.value(state_->summands));
}

std::optional<std::uint64_t> GameSum::nim_value() const {
  SumCallScope call(*state_);
  if (const std::optional<std::uint64_t> plain = call.plain_nim_value(state_->summands)) {
    return plain;
  }
  return state_->tables->games.nim_value(value());
}

std::partial_ordering GameSum::compare(const GameSum& other) const {
  const Summands& own = state_->summands;
  const Summands& others = other.state_->summands;
  static_cast<void>(SumCallScope(*state_).id(other.state_->token));
  if (std::ranges::none_of(own, is_searched) && std::ranges::none_of(others, is_searched)) {
    const Game first = value();
    return state_->tables->games.compare(first, other.value());
  }
  const bool may_be_more = SumCallScope(*state_).wins(Side::left, own, others);
  const bool may_be_less = SumCallScope(*state_).wins(Side::right, own, others);
  if (may_be_more == may_be_less) {
    return may_be_more ? std::partial_ordering::unordered : std::partial_ordering::equivalent;
  }
  return may_be_more ? std::partial_ordering::greater : std::partial_ordering::less;
}

std::vector<GameSum> GameSum::options(Side side) const {
  return SumCallScope(*state_).moves(*state_, side, false, SIZE_MAX);
}

std::vector<GameSum> GameSum::winning_moves(Side side) const {
  return wins(side) ? SumCallScope(*state_).moves(*state_, side, true, SIZE_MAX)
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
