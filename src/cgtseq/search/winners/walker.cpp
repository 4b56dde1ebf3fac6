#include "cgtseq/search/winners/walker.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "cgtseq/runtime/stack.hpp"

namespace cgtseq {
namespace {

// A longer game is left to the search for values, which needs no recursion and finds cycles.
constexpr std::size_t longest_line = 1000;
// Bounds are cut back to this, so that the rounding errors of their sums stay tiny.
constexpr double largest_bound = 1 << 20;

}  // namespace

void detail::PartStack::grow() {
  const std::size_t room = std::max<std::size_t>(256, 2 * room_);
  require_room(room);
  parts_.resize(room);
  room_ = room;
}

// The lists of moves take about as much again as the parts.
void Walker::require_room(std::size_t parts) { stack_memory_.grow_to(2 * parts * sizeof(Part)); }

void Walker::require_growth(std::size_t old_bytes, std::size_t new_bytes) {
  expander_memory_.hold(new_bytes - old_bytes);
  Budget::require_room(old_bytes);
}

void Walker::prepare(std::span<const Start> starts, Meter* meter) {
  for (const Question& question : line_) {
    busy_slot(question.key) = 0;
  }
  line_.clear();
  truncate(0);
  overtaken_at_ = nowhere;
  starts_ = starts;
  meter_ = meter;
}

void Walker::push_starts() {
  expanders_.resize(crew_.rulebooks.size());
  for (const Start& start : starts_) {
    const auto ruleset = static_cast<std::uint32_t>(
        std::ranges::find(crew_.rulebooks, start.rules) - crew_.rulebooks.begin());
    if (!expanders_[ruleset]) {
      expanders_[ruleset] = start.rules->expander(*this);
    }
    const std::size_t first = size();
    expanders_[ruleset]->push_start(start.position.get());
    adopt(first, ruleset, start.negated && !start.rules->traits.is_impartial);
  }
}

// In the negative of a position, the players have each other's moves.
template <class Push>
void Walker::push_from(std::size_t index, Push&& push) {
  const std::size_t first = size();
  const std::uint32_t ruleset = parts()[index].ruleset;
  const bool negated = parts()[index].negated;
  push(*expanders_[ruleset], [negated](Side side) { return negated ? opposite(side) : side; });
  adopt(first, ruleset, negated);
}

void Walker::push_options(std::size_t index, Side side) {
  push_from(index,
            [&](detail::Expander& rules, auto own) { rules.push_options(index, own(side)); });
}

bool Walker::push_whole_options(std::size_t index, Side side, double least) {
  bool is_done = false;
  push_from(index, [&](detail::Expander& rules, auto own) {
    is_done = rules.push_whole_options(index, own(side), least);
  });
  return is_done;
}

void Walker::push_parts(std::size_t index) {
  push_from(index, [&](detail::Expander& rules, auto /*own*/) { rules.push_parts(index); });
}

// The key of a negative is the negative of the key, so G and -G cancel in the key of a sum. If
// they must not cancel, the negative gets a key of its own.
void Walker::adopt(std::size_t first, std::uint32_t ruleset, bool negated) {
  if (first == size()) {
    return;
  }
  const Fingerprint salt = Fingerprint().with(ruleset);
  for (std::size_t i = first; i < size(); ++i) {
    Part& part = parts()[i];
    part.ruleset = ruleset;
    part.negated = part.negated != negated;
    if (part.kind != Part::Kind::value) {
      part.key = {part.key.low * (salt.low | 1), part.key.high * (salt.high | 1)};
      part.mean = {std::min(part.mean.low, largest_bound),
                   std::max(part.mean.high, -largest_bound)};
    }
    if (part.negated) {
      part.key =
          part.kind != Part::Kind::value && may_be_endless(part) ? part.key.with(1) : -part.key;
      part.mean = {-part.mean.high, -part.mean.low};
      part.score = -part.score;
    }
  }
}

void Walker::enter(Fingerprint key, Facts wanted) {
  if (line_.size() == longest_line) {
    throw Unsuited();
  }
  descend();
  spend(detail::usual_steps);
  line_.push_back({key, wanted});
  if (crew_.threads > 1) {
    busy_slot(key).store(key.low, std::memory_order_relaxed);
  }
}

Facts Walker::leave(Facts facts, std::uint64_t steps) {
  const Question question = line_.back();
  line_.pop_back();
  if (facts != 0) {
    filled_ += crew_.table.add(question.key, facts, steps) ? 1 : 0;
  }
  if (crew_.threads > 1) {
    busy_slot(question.key).store(0, std::memory_order_relaxed);
  }
  if (overtaken_at_ == line_.size()) {
    overtaken_at_ = nowhere;
    facts |= overtaking_facts_;
  }
  assert(is_overtaken() || (facts & question.wanted) != 0);
  return facts;
}

void Walker::hand_in_steps() {
  crew_.steps += take_other_steps() + steps() - std::exchange(steps_handed_in_, steps());
  crew_.filled += std::exchange(filled_, 0);
}

std::uint64_t Walker::share_of_memory() const {
  return ((Budget::bytes_left() / crew_.threads) + bytes_of_values() + expander_memory_.held()) / 3;
}

void Walker::tick() {
  hand_in_steps();
  if (meter_ != nullptr) {
    const std::uint64_t steps = crew_.steps.exchange(0);
    crew_.most_steps -= std::min(crew_.most_steps, steps);
    meter_->spend(steps);
    if (crew_.most_steps == 0 || crew_.filled >= crew_.most_filled) {
      crew_.is_round_over = true;
    }
  }

  const std::uint64_t share = share_of_memory();
  std::uint64_t held = 0;
  for (const std::unique_ptr<detail::Expander>& expander : expanders_) {
    held += expander ? expander->keep_within(share) : 0;
  }
  expander_memory_.grow_to(held);
  constexpr std::uint64_t always_allowed = 1'000'000;
  is_overgrown_ = bytes_of_values() > std::max(share, always_allowed);
  if (is_overgrown_ || crew_.is_round_over) {
    throw RoundOver();
  }

  for (std::size_t i = 0; crew_.threads > 1 && i < std::min(line_.size(), overtaken_at_); ++i) {
    if (const Facts facts = crew_.table.find(line_[i].key); (facts & line_[i].wanted) != 0) {
      overtaken_at_ = i;
      overtaking_facts_ = facts;
    }
  }
}

}  // namespace cgtseq
