// Impartial games on heaps of counters: octal games, Grundy's game, subtraction games and Wythoff's
// game. docs/heaps.md has the rules. The player who cannot move loses.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "cgtseq/error.hpp"
#include "cgtseq/integer.hpp"
#include "cgtseq/rulesets/heaps/public.hpp"

namespace cgtseq {
struct HeapValues;
}  // namespace cgtseq

#pragma GCC visibility push(default)
namespace cgtseq {

/// One game, and the values found so far, which its copies share. Threads may use it at once. Every
/// value is found from the rules, and once a period is proved any heap is answered at once. A heap
/// that is beyond the budget throws BudgetError.
class HeapGame {
 public:
  /// Takes an octal code such as "0.77" or "4.3"; "grundy", "nim" or "wythoff"; a set to subtract,
  /// which is "[2,5,7]", "{2,5,7}", "squares", "primes", "fibonacci" or "factorials"; or the name
  /// or A-number of a sequence of nim-values, such as "kayles". Otherwise throws InputError.
  /// Wythoff's game has only solve(), on two heaps.
  explicit HeapGame(std::string_view rule);

  /// In its usual spelling.
  [[nodiscard]] const std::string& rule() const;

  [[nodiscard]] unsigned nim_value(const Integer& heap) const;
  /// values[i] = nim_value(first + i).
  void fill(const Integer& first, std::span<std::uint16_t> values) const;

  /// Looks at the heaps up to this one, or until a period is proved.
  [[nodiscard]] HeapSurvey survey(const Integer& up_to) const;
  /// The same as far as an eighth of the budget goes. If the values seem to have stopped growing by
  /// then, a period is likely, and it goes on through the whole budget.
  [[nodiscard]] HeapSurvey survey() const;

  /// Of these heaps together.
  [[nodiscard]] HeapPosition solve(std::span<const Integer> heaps) const;

 private:
  std::shared_ptr<HeapValues> values_;
};

}  // namespace cgtseq
#pragma GCC visibility pop
