#include "cgtseq/search/winners/walker.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "cgtseq/files/state_lines.hpp"
#include "cgtseq/runtime/stack.hpp"
#include "cgtseq/text/text.hpp"

namespace cgtseq {
namespace {

// A longer game is left to the search for values, which needs no recursion and finds cycles.
constexpr std::size_t longest_line = 1000;
// Bounds are cut back to this, so that the rounding errors of their sums stay tiny.
constexpr double largest_bound = 1 << 20;

// A fact is saved if it took this many steps, and this share of all the steps so far. So the lines
// cost little time, and their number grows only as the logarithm of the work.
constexpr std::uint64_t least_steps_of_line = 5000;
constexpr std::uint64_t steps_per_line_step = 200'000;
// This is about two milliseconds.
constexpr std::uint64_t steps_between_writes = 200'000;
// Other processes are told of a position once it has taken this many steps.
constexpr std::uint64_t steps_before_announcing = 1000;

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
  least_steps_saved_ = crew_.journal != nullptr ? least_steps_of_line : UINT64_MAX;
  announced_ = 0;
  is_learning_ = false;
}

std::uint32_t Walker::ruleset_of(const Start& start) {
  const auto ruleset = static_cast<std::uint32_t>(std::ranges::find(crew_.rulebooks, start.rules) -
                                                  crew_.rulebooks.begin());
  expanders_.resize(crew_.rulebooks.size());
  if (!expanders_[ruleset]) {
    expanders_[ruleset] = start.rules->expander(*this);
  }
  return ruleset;
}

void Walker::push_starts() {
  for (const Start& start : starts_) {
    const std::uint32_t ruleset = ruleset_of(start);
    const std::size_t first = size();
    expanders_[ruleset]->push_start(start.position.get());
    adopt(first, ruleset, start.negated && !start.rules->traits.is_impartial);
  }
}

bool Walker::write_part(std::size_t index, std::string& text) {
  text += parts()[index].negated ? "-" : "";
  return expanders_[parts()[index].ruleset]->write(index, text);
}

bool Walker::push_written(std::string_view word) {
  const bool negated = consume(word, "-");
  return std::ranges::any_of(starts_, [&](const Start& start) {
    const std::uint32_t ruleset = ruleset_of(start);
    const std::size_t first = size();
    const bool is_read = expanders_[ruleset]->push_written(word, start.position.get());
    adopt(first, ruleset, negated && !start.rules->traits.is_impartial);
    return is_read;
  });
}

void Walker::learn(std::string_view statement, std::uint64_t steps) {
  is_learning_ = true;
  truncate(0);
  const auto [key, facts] = lesson_in(statement);
  if (facts != 0) {
    crew_.filled += crew_.table.add(key, facts, steps) ? 1 : 0;
    crew_.steps_recalled = std::max(crew_.steps_recalled, steps);
    if (crew_.relay != nullptr) {
      Relay::post_facts(outbox_, key, facts, steps);
    }
  }
  steps_handed_in_ = this->steps();
  static_cast<void>(take_other_steps());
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

void Walker::push_parts(std::size_t index, Side side, const detail::Prospect& prospect) {
  push_from(index, [&](detail::Expander& rules, auto own) {
    rules.push_parts(index, own(side), prospect);
  });
}

// The key of a negative is the negative of the key, so G and -G cancel in the key of a sum. If
// they must not cancel, the negative gets a key of its own.
void Walker::adopt(std::size_t first, std::uint32_t ruleset, bool negated) {
  if (first == size()) {
    return;
  }
  const Fingerprint salt = crew_.salts[ruleset];
  for (std::size_t i = first; i < size(); ++i) {
    Part& part = parts()[i];
    part.ruleset = ruleset;
    part.negated = part.negated != negated;
    if (part.kind != Part::Kind::value) {
      part.key = {part.key.low * salt.low, part.key.high * salt.high};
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

void Walker::enter(Fingerprint key, Facts wanted, std::uint64_t allowance) {
  if (line_.size() == longest_line) {
    throw Unsuited();
  }
  descend();
  spend(detail::usual_steps);
  line_.push_back({key, wanted, steps(), allowance});
  if (crew_.threads > 1) {
    busy_slot(key).store(key.low, std::memory_order_relaxed);
  }
}

Facts Walker::leave(Facts facts) {
  const Question question = line_.back();
  line_.pop_back();
  const std::uint64_t cost = steps() - question.steps_before;
  if (facts != 0) {
    filled_ += crew_.table.add(question.key, facts, cost) ? 1 : 0;
    if (crew_.cached_as) [[unlikely]] {
      Relay::post_facts(uncached_, question.key, facts, cost);
    }
  }
  if (crew_.threads > 1) {
    busy_slot(question.key).store(0, std::memory_order_relaxed);
  }
  if (crew_.relay != nullptr) [[unlikely]] {
    const bool was_announced =
        std::exchange(announced_, std::min(announced_, line_.size())) > line_.size();
    if (facts != 0 && line_.empty()) {
      Relay::post_answer(outbox_, question.key, facts);
    } else if (facts != 0 &&
               (was_announced || cost >= crew_.relay->least_steps_sent(crew_.threads))) {
      Relay::post_facts(outbox_, question.key, facts, cost);
    } else if (was_announced) {
      Relay::post_busy(outbox_, question.key, false);
    }
  }
  if (overtaken_at_ == line_.size()) {
    overtaken_at_ = nowhere;
    facts |= overtaking_facts_;
  }
  assert(is_overtaken() || cost > question.allowance || (facts & question.wanted) != 0);
  return facts;
}

// A statement must cost far less to write and to read back than the steps that it saves.
std::size_t Walker::longest_statement(std::uint64_t steps) {
  return static_cast<std::size_t>(
      std::min<std::uint64_t>(200 + (steps / 16), longest_state_line / 2));
}

void Walker::end_line(std::size_t start, std::uint64_t steps, bool is_written) {
  if (is_written && unsaved_.size() - start <= longest_statement(steps)) {
    seal_line(unsaved_, start, steps);
  } else {
    unsaved_.resize(start);
  }
}

void Walker::save_lines() {
  saved_at_ = steps();
  least_steps_saved_ = std::max(least_steps_of_line, crew_.all_steps / steps_per_line_step);
  if (!unsaved_.empty()) {
    crew_.journal->append(std::exchange(unsaved_, {}));
  }
  if (crew_.cached_as && !uncached_.empty()) {
    crew_.journal->cache(*crew_.cached_as, uncached_);
  }
  uncached_.clear();
}

void Walker::exchange_records(bool may_wait) {
  for (; announced_ < line_.size() &&
         steps() - line_[announced_].steps_before >= steps_before_announcing;
       ++announced_) {
    Relay::post_busy(outbox_, line_[announced_].key, true);
  }
  exchanged_at_ = steps();
  filled_ += crew_.relay->exchange(outbox_, crew_.cached_as ? &uncached_ : nullptr, may_wait);
}

void Walker::hand_in_steps() {
  const std::uint64_t taken =
      take_other_steps() + steps() - std::exchange(steps_handed_in_, steps());
  crew_.steps += taken;
  crew_.all_steps += taken * (crew_.relay != nullptr ? crew_.relay->processes() : 1);
  crew_.filled += std::exchange(filled_, 0);
  if (crew_.relay != nullptr) {
    crew_.relay->count_steps(taken);
  }
}

void Walker::finish_round() {
  if (crew_.relay != nullptr) {
    for (; announced_ > 0; line_.pop_back()) {
      busy_slot(line_.back().key) = 0;
      if (line_.size() == announced_) {
        Relay::post_busy(outbox_, line_[--announced_].key, false);
      }
    }
    exchange_records(/*may_wait=*/true);
  }
  if (crew_.journal != nullptr) {
    save_lines();
  }
  hand_in_steps();
}

std::uint64_t Walker::share_of_memory() const {
  return ((Budget::bytes_left() / crew_.threads) + bytes_of_values() + expander_memory_.held()) / 3;
}

void Walker::use_memory() {
  const std::uint64_t share = share_of_memory();
  std::uint64_t held = 0;
  for (const std::unique_ptr<detail::Expander>& expander : expanders_) {
    held += expander ? expander->keep_within(share) : 0;
  }
  expander_memory_.grow_to(held);
  constexpr std::uint64_t always_allowed = 1'000'000;
  is_overgrown_ = bytes_of_values() > std::max(share, always_allowed);
}

void Walker::tick() {
  use_memory();
  if (crew_.relay != nullptr && steps() - exchanged_at_ >= crew_.relay->steps_between_exchanges()) {
    exchange_records(/*may_wait=*/false);
  }
  if (is_learning_) {
    return;
  }
  if (crew_.journal != nullptr && steps() - saved_at_ >= steps_between_writes) {
    save_lines();
  }
  hand_in_steps();
  if (meter_ != nullptr) {
    const std::uint64_t steps = crew_.steps.exchange(0);
    crew_.most_steps -= std::min(crew_.most_steps, steps);
    meter_->spend(steps);
    if (crew_.most_steps == 0 || crew_.filled >= crew_.most_filled) {
      crew_.is_round_over = true;
    }
  }
  if (is_overgrown_ || crew_.is_round_over) {
    throw RoundOver();
  }

  const bool has_company = crew_.threads > 1 || crew_.relay != nullptr;
  for (std::size_t i = 0; i < std::min(line_.size(), overtaken_at_); ++i) {
    const Facts facts = has_company ? crew_.table.find(line_[i].key) : 0;
    if ((facts & line_[i].wanted) != 0 || steps() - line_[i].steps_before > line_[i].allowance) {
      overtaken_at_ = i;
      overtaking_facts_ = facts;
    }
  }
}

}  // namespace cgtseq
