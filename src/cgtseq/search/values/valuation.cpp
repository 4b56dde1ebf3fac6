#include "cgtseq/search/values/valuation.hpp"

#include <algorithm>
#include <cassert>
#include <numeric>

#include "cgtseq/game/games_call.hpp"
#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {

Valuation::Valuation(GameStore& games, bool is_impartial)
    : games_(games), zero_(GamesCall(games).handle(Engine::zero)), is_impartial_(is_impartial) {}

Game Valuation::value_of(const std::function<void()>& add_option) {
  const GamesCall call(games_);
  static_cast<void>(call.id(zero_));  // refuses a Games that has been cleared
  engine_ = &call.engine();
  struct Unwinder {
    Valuation& search;
    std::size_t steps = search.steps_.size();
    std::size_t frames = search.frames_.size();
    ~Unwinder() {
      for (; search.frames_.size() > frames; search.frames_.pop_back()) {
        search.worths_[search.frames_.back().number] = not_begun;
      }
      search.steps_.resize(steps);
    }
  } const outer{*this};
  add_option();
  try {
    search(outer.steps, outer.frames);
  } catch (const BudgetError& error) {
    require_ending(error);
    throw;
  }
  const Step* step = &steps_[outer.steps];
  const Worth worth = sum_of_parts(step);
  return call.handle(is_impartial_ ? engine_->nimber(worth) : worth);
}

void Valuation::make_room_for_positions(std::size_t count) {
  if (worths_.size() + count >= bit(30)) {
    limits::refuse_as("too many positions: the limit is 2^30", "2^30");
  }
  make_room(worths_, count);
}

void Valuation::make_room(IdTable& index) {
  if (const std::size_t bytes = index.bytes_after_insert(); bytes != index.bytes()) {
    Budget::require_room(bytes);
    const std::size_t growth = bytes - index.bytes();
    index.make_room();
    memory_.hold(growth);
  }
}

// Values each part among the steps.
void Valuation::search(std::size_t first_step, std::size_t outer_frames) {
  for (std::size_t next = first_step;;) {
    for (const std::size_t end = steps_.size(); next < end; ++next) {
      if (steps_[next] >= worth_follows) {
        ++next;
      } else if (worths_[steps_[next] >> 2] >= on_stack) {
        break;
      }
    }
    if (next < steps_.size()) {
      next = begin(steps_[next] >> 2, next);
    } else if (frames_.size() == outer_frames) {
      return;
    } else {
      next = finish();
    }
  }
}

// This and finish() return the step at which the search continues.
std::size_t Valuation::begin(std::uint32_t number, std::size_t waiting) {
  if (worths_[number] == on_stack) {
    refuse_cycle(number);
  }
  if (steps_.size() - waiting > UINT32_MAX) {
    limits::refuse_as("a position has too many options: the limit is 2^32", "2^32");
  }
  poll_cancelled();
  make_room(frames_, 1);
  const std::size_t first = steps_.size();
  frames_.push_back({number, static_cast<std::uint32_t>(first - waiting), first, first});
  worths_[number] = on_stack;
  expand(number);
  return first;
}

std::size_t Valuation::finish() {
  const Frame frame = frames_.back();
  const Step* step = steps_.data() + frame.first;
  const Step* const end = steps_.data() + steps_.size();
  if (is_impartial_) {
    worths_[frame.number] = mex(step, end);
  } else {
    options_.clear();
    while (step != steps_.data() + frame.first_of_right) {
      options_.push_back(sum_of_parts(step));
    }
    const std::size_t left_count = options_.size();
    while (step != end) {
      options_.push_back(sum_of_parts(step));
    }
    worths_[frame.number] = make(left_count);
  }
  steps_.resize(frame.first);
  frames_.pop_back();
  return frame.first - frame.steps_after_waiting + 1;
}

// Moves the step past the end of its option.
[[gnu::always_inline]] inline Valuation::Worth Valuation::sum_of_parts(const Step*& step) {
  const auto worth_of_part = [&](Step part) {
    if (part >= worth_follows) {
      return *step++;
    }
    const Worth worth = worths_[part >> 2];
    assert(worth < on_stack);
    return (part & is_negated) == 0 || is_impartial_ ? worth : engine_->negative(worth);
  };
  Step part = *step++;
  Worth total = worth_of_part(part);
  while ((part & is_last) == 0) {
    part = *step++;
    total = is_impartial_ ? total ^ worth_of_part(part) : engine_->sum(total, worth_of_part(part));
  }
  return total;
}

// The mex is at most the count of the steps. Every larger value is marked in one spare place.
Valuation::Worth Valuation::mex(const Step* step, const Step* end) {
  const auto spare = static_cast<std::size_t>(end - step) + 1;
  is_taken_.assign(spare + 1, 0);
  std::uint8_t* const is_taken = is_taken_.data();
  while (step != end) {
    is_taken[std::min<std::size_t>(sum_of_parts(step), spare)] = 1;
  }
  return static_cast<Worth>(std::ranges::find(is_taken_, 0) - is_taken_.begin());
}

// In a long game with few moves, the same few lists of values come again and again.
GameId Valuation::make(std::size_t left_count) {
  constexpr std::size_t slots = 256;
  const GameList options = options_;
  if (options.size() > Recent::most_options || worths_.size() < slots) {
    return engine_->make(options.first(left_count), options.subspan(left_count));
  }
  Recent wanted{{static_cast<GameId>(left_count)}};
  std::uint64_t hash = left_count;
  for (std::size_t i = 0; i < options.size(); ++i) {
    wanted.options[i + 1] = options[i];
    hash = (hash * 0x9e3779b1U) + options[i];
  }
  recent_.resize(slots);
  Recent& known = recent_[mix(0, hash) % slots];
  if (known.value == no_game ||
      !std::ranges::equal(known.options, wanted.options, std::equal_to())) {
    wanted.value = engine_->make(options.first(left_count), options.subspan(left_count));
    known = wanted;
  }
  return known.value;
}

Valuation::Worth Valuation::worth_of(std::int64_t count) {
  if (is_impartial_) {
    if (static_cast<std::uint64_t>(count) >= bit(30)) {
      limits::refuse_as("a nim-heap in the rules is too large: the limit is 2^30", "2^30");
    }
    return static_cast<Worth>(count);
  }
  auto& [known_count, known] = integers_[static_cast<std::uint64_t>(count) % integers_.size()];
  if (known == 0 || known_count != count) {
    known = engine_->number(long{count});
    known_count = count;
  }
  return known;
}

void Valuation::refuse_cycle(std::uint32_t number) {
  const auto moves = static_cast<std::uint64_t>(frames_.end() -
                                                std::ranges::find(frames_, number, &Frame::number));
  const std::string position = describe(number);
  Finding finding{.cause = Cause::cycle,
                  .text = formatted("the moves form a cycle: {} can come back after {}, so the "
                                    "game is loopy and has no short value",
                                    position.empty() ? "a position" : excerpt(position),
                                    counted(moves, "move")),
                  .values = {{"moves", std::to_string(moves)}}};
  if (!position.empty()) {
    finding.values["position"] = position;
  }
  throw InputError(std::move(finding));
}

// An attempt must fail as one, since the search for the winner may not need the endless line.
void Valuation::require_ending(const BudgetError& error) {
  constexpr std::size_t very_long = 10'000;
  if (frames_.size() < very_long || engine_->meter().is_in_attempt()) {
    return;
  }
  const std::uint32_t last = frames_.back().number;
  const std::string position = describe(last);
  const std::string fact =
      formatted("play has reached {} after {} moves", position, frames_.size());
  if (is_astray(last)) {
    throw InputError(
        formatted("{}, and has not ended: the rules seem to lack an end; give one as in "
                  "G(n) = if(n<2, 0, {{G(n-1)|G(n-2)}})",
                  fact));
  }
  if (!position.empty()) {
    Finding finding = error.finding();
    finding.text = formatted("{}, and {}", fact, finding.text);
    finding.values["moves"] = std::to_string(frames_.size());
    error.rethrow_as(std::move(finding));
  }
}

}  // namespace cgtseq
