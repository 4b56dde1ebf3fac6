// The type of a function that formulas call, and what such functions keep between calls.
#pragma once

#include <map>
#include <memory>
#include <utility>

#include "cgtseq/integer/rational.hpp"
#include "cgtseq/sequence/values.hpp"

namespace cgtseq {

struct Summand;
class Judge;
class WythoffTable;

/// Each thread that evaluates a formula has one of these.
class FunctionCache {
 public:
  /// The engine for game values. It starts afresh once it has grown large, so that a long range
  /// does not fill the memory.
  [[nodiscard]] Valuer& valuer() {
    if (!valuer_ || valuer_->engine.bytes() > 4'000'000) {
      valuer_.reset();
      facts.clear();
      valuer_ = std::make_unique<Valuer>();
    }
    return *valuer_;
  }

  /// Many codes have the same value, so each fact about a value is found only once.
  std::map<std::pair<const void*, GameId>, Rational> facts;
  /// This table belongs to the formula, and all its threads share it.
  WythoffTable* wythoff = nullptr;

 private:
  std::unique_ptr<Valuer> valuer_;
};

/// A function of one or two integers from 0. One that takes a single argument ignores y.
struct Function {
  /// This is null for a fact about a game that depends on more than its value.
  Rational (*value)(FunctionCache& cache, const Integer& x, const Integer& y);
  /// About how many steps of the budget one call is worth.
  std::uint64_t steps;
  /// If the arguments are games, this takes them as they are written out.
  Rational (*of_sums)(Judge&, const std::vector<Summand>& x,
                      const std::vector<Summand>& y) = nullptr;
};

}  // namespace cgtseq
