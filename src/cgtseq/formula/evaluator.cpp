#include "cgtseq/formula/evaluator.hpp"

#include "cgtseq/integer/print.hpp"
#include "formatted.hpp"

namespace cgtseq {

Evaluator::Evaluator(std::shared_ptr<const Formula> formula, std::optional<Formula::Place> part)
    : formula_(std::move(formula)),
      part_(part.value_or(formula_->root())),
      exact_(*formula_),
      words_(exact_.workspace()),
      has_sum_(std::ranges::count(formula_->nodes, Formula::Node::Kind::sum,
                                  &Formula::Node::kind) != 0) {}

Values Evaluator::from(const Integer& n, std::uint64_t wanted) {
  constexpr std::uint64_t longest_pause = 256;
  if (paused_ != 0) {
    --paused_;
  } else if (n < bit(63)) {
    const auto first = static_cast<std::int64_t>(n.low_word());
    for (lanes_ = std::min<std::uint64_t>({lanes_, wanted, bit(63) - n.low_word()}); true;
         lanes_ = 1) {
      if (const std::span<const std::int64_t> words = words_.from(first, lanes_, part_);
          !words.empty()) {
        lanes_ = std::min(2 * lanes_, words_.most_lanes());
        pause_ = 0;
        return {words};
      }
      if (lanes_ == 1) {
        break;
      }
    }
    // A sum gets much further within its budget in machine words, so a formula with a sum always
    // tries them.
    paused_ = std::exchange(pause_, has_sum_ ? 0 : std::min((2 * pause_) + 1, longest_pause));
  }
  return {{}, exact_.at(n, part_)};
}

const Signed& Evaluator::as_term(const Rational& value, const Integer& n) const {
  if (!value.is_integer()) {
    throw InputError(
        {.cause = Cause::no_value,
         .text = formatted("at n = {}, '{}' is {}, and a term must be an integer", brief(n),
                           formula_->title, value.brief()),
         .values = {{"n", brief(n)}, {"part", std::string(formula_->nodes.back().text)}}});
  }
  return value.numerator;
}

void Evaluator::restart() {
  exact_.workspace().ticks = 0;
  lanes_ = 1;
  pause_ = paused_ = 0;
}

}  // namespace cgtseq
