// Finds who wins a sum by trying moves: a player wins if and only if some move leaves a sum in
// which the opponent, moving first, loses. One such move is enough, so most positions are never
// seen.
//
// A sum is some members, which are the parts that are too large to value, and one value. Each small
// part that breaks off is added to that value, and play in the value follows its canonical form.
// That is sound because equal games may replace each other in any sum.
//
// Mean values add up, and a player's stop is never worse than the mean. So a player whom the mean
// favours wins by moving first. A move that leaves such a sum to the opponent needs no search. The
// rules bound the means of the members, and the mean of the value is exact.
//
// In some games, one winning move has a short proof and another has a very long one, and the rules
// cannot tell which. There the moves take turns, with allowances that grow. The table keeps what
// each turn has proved.
#include "cgtseq/search/winners/sum_walker.hpp"

#include <algorithm>
#include <cmath>

#include "cgtseq/runtime/stack.hpp"

namespace cgtseq {
namespace {

// This is far above the rounding error of a sum of bounds.
constexpr double clear_margin = 0x1p-16;
// In the order of moves, a unit of size weighs as much as this part of a free move.
constexpr float weight_of_size = 1.F / 16;
// A move that is nearly known to win is soon proved. So the gap between the bounds counts against
// it.
constexpr float weight_of_gap = 0.2F;

// This many whole options are split at first.
constexpr std::size_t first_batch = 3;

// A first turn must be long enough to play a sum of this size to its end, or the work would
// multiply at each level of a deep search. Each turn is eight times the last, so the earlier ones
// cost little.
std::uint64_t allowance_for(double size, unsigned turns) {
  const double steps =
      std::ldexp(std::max(8192.0, size * size * size / 3), 3 * static_cast<int>(turns));
  return steps < 0x1p63 ? static_cast<std::uint64_t>(steps) : UINT64_MAX;
}

// The most that the sum of two means can be worth to this player.
double best_mean(Bounds a, Bounds b, Side side) {
  return side == Side::left ? a.high + b.high : -(a.low + b.low);
}

}  // namespace

void SumWalker::Totals::add(const Part& part) {
  key = key + part.key;
  mean = {mean.low + part.mean.low, mean.high + part.mean.high};
  score += part.score;
  size += part.size;
  ++count;
}

void SumWalker::ask(Side starter, Engine& source, GameId added) {
  starter_ = starter;
  added_ = values_.copy_of(source, added);
  takes_turns_ = moves_take_turns();
}

// The question is put as a move of the other player, which leaves the whole sum.
std::uint64_t SumWalker::answer() {
  members_.clear();
  moves_.clear();
  option_values_.clear();
  push_starts();
  Move move{.value = added_,
            .member = none,
            .first = 0,
            .end = static_cast<std::uint32_t>(parts().size())};
  const Verdict verdict = judge({}, move, opposite(starter_));
  return (verdict == Verdict::open ? settle(0, move, opposite(starter_), true) : verdict) ==
                 Verdict::loses
             ? 1
             : 0;
}

SumWalker::Verdict SumWalker::verdict_on(const Move& move, Facts facts) {
  if ((facts & loses_at(move.level)) != 0) {
    return Verdict::wins;
  }
  return (facts & wins_at(move.level)) != 0 ? Verdict::loses : Verdict::open;
}

// Finds whether the move wins. The verdict is open only if the walker is overtaken, or the
// allowance of steps runs out.
SumWalker::Verdict SumWalker::settle(std::size_t first_member, const Move& move, Side mover,
                                     bool expects_reply, std::uint64_t allowance) {
  if (const Verdict known = verdict_on(move, table().find(move.key)); known != Verdict::open) {
    return known;
  }
  const std::size_t end = members_.size();
  const auto join = [&](std::uint32_t index) {
    const Fingerprint opposite_key = -parts()[index].key;
    const auto twin =
        std::find_if(members_.begin() + static_cast<std::ptrdiff_t>(end), members_.end(),
                     [&](std::uint32_t other) { return parts()[other].key == opposite_key; });
    if (twin == members_.end()) {
      members_.push_back(index);
    } else {
      members_.erase(twin);
    }
  };
  for (std::size_t i = first_member; i < end; ++i) {
    if (i != move.member) {
      join(members_[i]);
    }
  }
  for (std::uint32_t i = move.first; i < move.end; ++i) {
    if (parts()[i].kind != Part::Kind::value) {
      join(i);
    }
  }
  const std::size_t first_move = moves_.size();
  const Facts facts = visit(
      move.key, wins_at(move.level) | loses_at(move.level),
      [&] {
        const Verdict reply = search(end, move.value, opposite(mover), expects_reply);
        if (reply == Verdict::open) {
          return Facts{0};
        }
        return reply == Verdict::wins ? wins_from(move.level) : loses_up_to(move.level);
      },
      [&](Facts found, std::string& text, std::size_t most) {
        return state(end, move, mover, found, text, most);
      },
      allowance);
  moves_.resize(first_move);
  members_.resize(end);
  return verdict_on(move, facts);
}

// A move that uses up its turn goes to the end of the list. The last one has no rival to wait for.
bool SumWalker::wins_in_its_turn(std::size_t first_member, std::size_t index, Side mover,
                                 bool expects_reply) {
  Move move = moves_[index];
  const std::uint64_t allowance =
      takes_turns_ && index + 1 < moves_.size()
          ? allowance_for(totals_without(first_member, none).size, move.turns)
          : UINT64_MAX;
  const Verdict verdict = settle(first_member, move, mover, expects_reply, allowance);
  if (verdict == Verdict::open) {
    ++move.turns;
    moves_.push_back(move);
  }
  return verdict == Verdict::wins;
}

SumWalker::Verdict SumWalker::search(std::size_t first_member, GameId value, Side mover,
                                     bool expects_win) {
  const std::size_t first = moves_.size();
  if (list_moves(first_member, value, mover)) {
    return Verdict::wins;
  }
  std::ranges::sort(std::span(moves_).subspan(first), [](const Move& a, const Move& b) {
    return a.rank != b.rank ? a.rank > b.rank : a.first < b.first;
  });

  // The best move usually wins if any does, so the work of splitting the others is put off. If a
  // win is expected, all the walkers help with that move. Any other move is expected to need a
  // reply, so the walkers share those out: one that is left to another goes to the end of the list.
  const std::size_t end = moves_.size();
  std::size_t prepared = first;
  bool is_best = true;
  for (std::size_t i = first; i < moves_.size() && !is_overtaken(); ++i) {
    if (i == prepared && i < end) {
      prepared = i == first && moves_[i].end == none ? std::min(first + first_batch, end) : end;
      if (prepare_moves(first_member, std::span(moves_).subspan(i, prepared - i), mover)) {
        return Verdict::wins;
      }
    }
    const Move move = moves_[i];
    if (move.is_refuted) {
      continue;
    }
    const bool is_favourite = std::exchange(is_best, false) && expects_win;
    if (!is_favourite && i < end &&
        (is_busy(move.key) || (!expects_win && is_left_to_others(move.key)))) {
      moves_.push_back(move);
    } else if (wins_in_its_turn(first_member, i, mover, !is_favourite)) {
      return Verdict::wins;
    }
  }
  return is_overtaken() ? Verdict::open : Verdict::loses;
}

SumWalker::Totals SumWalker::totals_without(std::size_t first_member, std::size_t member) {
  Totals totals;
  for (std::size_t i = first_member; i < members_.size(); ++i) {
    if (i != member) {
      totals.add(parts()[members_[i]]);
    }
  }
  spend(1 + totals.count);
  return totals;
}

// A move loses if it leaves its member with a lower mean than this, as the mover counts it.
double SumWalker::least_mean(const Totals& others, GameId value, Side mover) {
  return -clear_margin - best_mean(others.mean, values_.summary(value).mean, mover);
}

// Lists the moves that need a search. Returns true as soon as one is seen to win without it.
bool SumWalker::list_moves(std::size_t first_member, GameId value, Side mover) {
  const auto wins_at_once = [&](const Totals& others, Move move) {
    const Verdict verdict = judge(others, move, mover);
    if (verdict == Verdict::open) {
      moves_.push_back(move);
    }
    return verdict == Verdict::wins;
  };
  for (auto member = static_cast<std::uint32_t>(first_member); member < members_.size(); ++member) {
    const Totals others = totals_without(first_member, member);
    const double least = least_mean(others, value, mover);
    auto first = static_cast<std::uint32_t>(parts().size());
    const bool are_whole = push_whole_options(members_[member], mover, least);
    if (!are_whole) {
      push_options(members_[member], mover);
    }
    const std::size_t end = parts().size();
    for (std::uint32_t last = first; last < end; ++last) {
      if (are_whole || parts()[last].ends_option) {
        if (wins_at_once(others, {.value = value,
                                  .member = member,
                                  .first = first,
                                  .end = are_whole ? none : last + 1})) {
          return true;
        }
        first = last + 1;
      }
    }
  }
  const Totals all = totals_without(first_member, none);
  const auto no_parts = static_cast<std::uint32_t>(parts().size());
  const GameList options = values_.engine().options(value, mover);
  spend(detail::usual_steps * options.size());
  return std::ranges::any_of(options, [&](GameId option) {
    return wins_at_once(all, {.value = option, .member = none, .first = no_parts, .end = no_parts});
  });
}

// Values the small parts of a move that has just been split. If one part is left, what is known of
// it is what was known of the whole option, less those values.
void SumWalker::inherit(std::size_t whole, Move& move) {
  const Bounds before = values_.summary(move.value).mean;
  Totals totals;
  gather(move.first, move.end, totals, move.value);
  const Bounds after = values_.summary(move.value).mean;
  const bool are_exact = before.low == before.high && after.low == after.high;
  for (Part& part : parts().from(move.first)) {
    if (part.kind == Part::Kind::value) {
      part.key = {};  // It is now the integer 0.
    } else if (totals.count == 1 && are_exact) {
      const Part& option = parts()[whole];
      const double taken = after.low - before.low;
      part.mean = {option.mean.low - taken, option.mean.high - taken};
      part.score = option.score - static_cast<float>(taken);
      part.size = option.size;
    }
  }
}

// Splits the options that are whole, and looks all the moves up. Returns true if one is seen to
// win.
bool SumWalker::prepare_moves(std::size_t first_member, std::span<Move> moves, Side mover) {
  for (Move& move : moves) {
    if (move.end == none) {
      const std::uint32_t whole = std::exchange(move.first, parts().size());
      const Totals others = totals_without(first_member, move.member);
      push_parts(
          whole, mover,
          {best_mean(parts()[whole].mean, {0, 0}, mover), least_mean(others, move.value, mover),
           others.count == 0 ? values_.summary(move.value).temperature : INFINITY});
      move.end = static_cast<std::uint32_t>(parts().size());
      inherit(whole, move);
      const Verdict verdict = move.end == move.first ? Verdict::loses : judge(others, move, mover);
      if (verdict == Verdict::wins) {
        return true;
      }
      move.is_refuted = verdict == Verdict::loses;
    }
  }
  for (Move& move : moves) {
    const Verdict known =
        move.is_refuted ? Verdict::loses : verdict_on(move, table().find(move.key));
    if (known == Verdict::wins) {
      return true;
    }
    move.is_refuted = known == Verdict::loses;
  }
  return false;
}

// Completes a move, given the totals of the members in which it is not made.
SumWalker::Verdict SumWalker::judge(Totals totals, Move& move, Side mover) {
  if (move.end == none) {
    totals.add(parts()[move.first]);
  } else {
    gather(move.first, move.end, totals, move.value);
  }
  if (totals.count == 0) {
    return values_.engine().prefers(mover, move.value, Engine::zero) ? Verdict::wins
                                                                     : Verdict::loses;
  }
  const SmallValues::Summary& summary = values_.summary(move.value);
  if (best_mean(totals.mean, summary.mean, mover) < -clear_margin) {
    return Verdict::loses;
  }
  const bool is_left = mover == Side::left;
  const double mean = std::isfinite(summary.mean.low) ? summary.mean.low : summary.mean.high;
  const float score = totals.score + static_cast<float>(mean);
  const double gap = totals.mean.high - totals.mean.low;
  const float rank = (is_left ? score : -score) - (weight_of_size * totals.size) -
                     (std::isfinite(gap) ? weight_of_gap * static_cast<float>(gap) : 0);
  move.rank = std::isnan(rank) ? 0 : rank;
  if (move.end != none) {
    const SmallValues::View& view = summary.views[index_of(opposite(mover))];
    move.key = (is_left ? -totals.key : totals.key) + view.key;
    move.level = static_cast<std::uint8_t>(view.level);
    table().prefetch(move.key);
  }
  return Verdict::open;
}

// Adds the small parts to the value and marks them as values. Adds the others to the totals.
void SumWalker::gather(std::size_t first, std::size_t end, Totals& totals, GameId& value) {
  for (std::size_t i = first; i < end; ++i) {
    if (const GameId found = parts()[i].kind == Part::Kind::large ? no_game : value_if_small(i);
        found != no_game) {
      value = found == Engine::zero ? value : values_.engine().sum(value, found);
      parts()[i].kind = Part::Kind::value;
    } else {
      totals.add(parts()[i]);
    }
  }
}

// If the rules do not say which parts are small, up to a quarter of the steps go into trying. What
// a failed try has valued is kept, so the parts that are small soon have values.
GameId SumWalker::value_if_small(std::size_t index) {
  if (parts()[index].kind != Part::Kind::unjudged) {
    return value_of(index, UINT64_MAX);
  }
  constexpr std::uint64_t steps_per_try = 2000;
  const bool is_alone =
      parts()[index].ends_option && (index == 0 || parts()[index - 1].ends_option);
  const bool tries =
      !is_alone && 4 * steps_on_unjudged_ <= steps() && 2 * values_.bytes() < share_of_memory();
  const std::uint64_t before = steps();
  const GameId value = value_of(index, tries ? before + steps_per_try : 0);
  steps_on_unjudged_ += steps() - before;
  return value;
}

// Returns no_game if the value is not found by the last step.
GameId SumWalker::value_of(std::size_t index, std::uint64_t last_step) {
  const Fingerprint key = parts()[index].key;
  if (parts()[index].kind == Part::Kind::value) {
    return values_.integer(static_cast<std::int64_t>(key.low));
  }
  GameId value = values_.find(key);
  if (value != no_game || steps() >= last_step) {
    return value;
  }
  descend();
  Engine& engine = values_.engine();
  const std::size_t first_part = parts().size();
  const std::size_t first_option = option_values_.size();
  std::size_t left_count = 0;
  GameId option = Engine::zero;
  for (const Side side : both_sides) {
    left_count = option_values_.size() - first_option;
    if (option != no_game) {
      push_options(index, side);
    }
    for (std::size_t i = first_part; i < parts().size() && option != no_game; ++i) {
      const GameId part = value_of(i, last_step);
      option = part == no_game ? no_game : engine.sum(option, part);
      if (option != no_game && parts()[i].ends_option) {
        option_values_.push_back(std::exchange(option, Engine::zero));
      }
    }
    parts().truncate(first_part);
  }
  if (option != no_game) {
    const GameList options = GameList(option_values_).subspan(first_option);
    value = engine.make(options.first(left_count), options.subspan(left_count));
    values_.store(key, value);
    values_.store(-key, engine.negative(value));
  }
  option_values_.resize(first_option);
  return value;
}

}  // namespace cgtseq
