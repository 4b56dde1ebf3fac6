#pragma once

#include "cgtseq/formula/exact.hpp"

namespace cgtseq {

/// Consecutive values of a formula. They are in `words`, or if that is empty there is one value, in
/// `single`.
struct Values {
  std::span<const std::int64_t> words;
  Rational single = {};

  [[nodiscard]] std::size_t size() const { return std::max<std::size_t>(words.size(), 1); }
  [[nodiscard]] Rational front() const { return words.empty() ? single : Rational{words.front()}; }
};

/// Evaluates a formula in machine words where it can, and in exact arithmetic where it cannot.
/// Blocks start with one lane and double while they are cheap, so that little work is lost if the
/// words decline or are stopped.
class Evaluator {
 public:
  /// Evaluates the whole formula, or one part of it that is outside every loop.
  explicit Evaluator(std::shared_ptr<const Formula> formula,
                     std::optional<Formula::Place> part = std::nullopt);
  Evaluator(const Evaluator&) = delete;
  Evaluator& operator=(const Evaluator&) = delete;
  ~Evaluator() = default;

  /// Returns from 1 to `wanted` values, starting at n. They are valid until the next call.
  [[nodiscard]] Values from(const Integer& n, std::uint64_t wanted);
  /// The value at n in brief. It may be a list or a game.
  [[nodiscard]] std::string brief_at(const Integer& n);
  /// Throws InputError if the value at n is a fraction.
  [[nodiscard]] const Signed& as_term(const Rational& value, const Integer& n) const;

  /// Forgets what it has learnt of the formula, so that its work from here on is the same whatever
  /// it did before.
  void restart();
  /// The number of steps taken since the last restart.
  [[nodiscard]] std::uint64_t steps() {
    return exact_.workspace().ticks / Workspace::ticks_per_step;
  }

 private:
  [[nodiscard]] std::unique_lock<std::recursive_timed_mutex> locked() const;
  Values exactly_from(const Integer& n, std::uint64_t wanted);

  std::shared_ptr<const Formula> formula_;
  Formula::Place part_;
  Exact exact_;
  std::vector<Word> found_;
  /// The error at the index just after those, which is thrown if that is asked for next.
  std::optional<std::pair<Integer, Error>> postponed_;
  std::size_t lanes_ = 1;
  // When even one lane is declined, words are not tried for a while, which grows each time.
  std::uint64_t pause_ = 0;
  std::uint64_t paused_ = 0;
};

}  // namespace cgtseq
