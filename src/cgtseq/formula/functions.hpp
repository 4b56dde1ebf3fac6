// The functions of trees, games and heaps that a formula may call.
#pragma once

#include <map>
#include <span>

#include "cgtseq/integer/rational.hpp"
#include "cgtseq/rulesets/heaps/wythoff.hpp"
#include "cgtseq/sequence/values.hpp"

namespace cgtseq {

/// What the functions keep between calls, on one thread.
class FunctionCache {
 public:
  /// Starts afresh when it has grown, so that a long range does not fill the memory.
  [[nodiscard]] Valuer& valuer();
  /// Many codes have one value, so a fact about a value is found once.
  std::map<std::pair<const void*, GameId>, Rational> facts;
  /// The formula's, which all its threads share.
  WythoffTable* wythoff = nullptr;

 private:
  std::unique_ptr<Valuer> valuer_;
};

struct Function {
  std::string_view name;
  std::size_t arguments;
  std::uint64_t steps;  // as TermCost
  Rational (*value)(FunctionCache& cache, const Integer& x, const Integer& y);
};

[[nodiscard]] std::span<const Function> functions();

}  // namespace cgtseq
