#include "cgtseq/formula/evaluator.hpp"

#include "cgtseq/integer/print.hpp"
#include "formatted.hpp"

namespace cgtseq {

Evaluator::Evaluator(std::shared_ptr<const Formula> formula, std::optional<Formula::Place> part)
    : formula_(std::move(formula)),
      part_(part.value_or(formula_->root())),
      exact_(*formula_, part_) {}

std::unique_lock<std::recursive_timed_mutex> Evaluator::locked() const {
  return formula_->needs_lock ? lock_or_cancel(formula_->shared->mutex)
                              : std::unique_lock<std::recursive_timed_mutex>();
}

std::string Evaluator::brief_at(const Integer& n) {
  const auto lock = locked();
  return exact_.brief_at(n);
}

Values Evaluator::from(const Integer& n, std::uint64_t wanted) {
  constexpr std::uint64_t longest_pause = 256;
  const auto lock = locked();
  if (postponed_) {
    if (const auto [index, error] = *std::exchange(postponed_, std::nullopt); index == n) {
      error.rethrow_as(error.finding());
    }
  }
  if (paused_ != 0) {
    --paused_;
  } else if (n < bit(63)) {
    const auto first = static_cast<std::int64_t>(n.low_word());
    for (lanes_ = std::min<std::uint64_t>({lanes_, wanted, bit(63) - n.low_word()}); true;
         lanes_ = 1) {
      const std::uint64_t last_cheap_step = steps() + (Workspace::steps_of_block / 8);
      if (const std::span<const std::int64_t> words = exact_.words().from(first, lanes_, part_);
          !words.empty()) {
        lanes_ =
            std::min((steps() < last_cheap_step ? 2 : 1) * lanes_, exact_.words().most_lanes());
        pause_ = 0;
        return {words};
      }
      if (lanes_ == 1) {
        break;
      }
    }
    paused_ = std::exchange(pause_, std::min((2 * pause_) + 1, longest_pause));
  }
  return formula_->needs_lock || !formula_->definitions.empty() ? exactly_from(n, wanted)
                                                                : Values{{}, exact_.at(n)};
}

// The terms of a recurrence come one at a time. While they are cheap, they are passed on together.
Values Evaluator::exactly_from(const Integer& n, std::uint64_t wanted) {
  constexpr std::uint64_t few_steps = 10'000;
  const std::uint64_t last_step = steps() + few_steps;
  found_.clear();
  try {
    do {
      const Rational value = exact_.at(n + found_.size());
      const Word word = value.is_integer() ? value.numerator.to_int64().value_or(no_word) : no_word;
      if (word == no_word) {
        return {found_, value};
      }
      found_.push_back(word);
    } while (found_.size() < wanted && steps() < last_step);
  } catch (const Error& error) {
    if (found_.empty()) {
      throw;
    }
    if (error.kind() != Error::Kind::cancelled) {
      postponed_.emplace(n + found_.size(), error);
    }
  }
  return {found_};
}

const Signed& Evaluator::as_term(const Rational& value, const Integer& n) const {
  if (!value.is_integer()) {
    throw InputError({.cause = Cause::no_value,
                      .text = formatted("at n = {}, '{}' is {}, and a term must be an integer",
                                        brief(n), formula_->title, value.brief()),
                      .values = {{"n", brief(n)},
                                 {"part", std::string(formula_->nodes[formula_->root()].text)}}});
  }
  return value.numerator;
}

void Evaluator::restart() {
  exact_.workspace().ticks = 0;
  exact_.workspace().forget_past(0);
  lanes_ = 1;
  pause_ = paused_ = 0;
}

}  // namespace cgtseq
