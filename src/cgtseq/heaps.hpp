// Impartial games on heaps of counters: octal games, Grundy's game, subtraction games and Wythoff's
// game. docs/heaps.md has the rules. The player who cannot move loses, except in misere play.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "cgtseq/error.hpp"
#include "cgtseq/integer.hpp"
#include "cgtseq/rulesets/heaps/findings.hpp"

namespace cgtseq {
struct HeapValues;
}  // namespace cgtseq

#pragma GCC visibility push(default)
namespace cgtseq {

/// A heap game, with the values found so far. Its copies share those values, and several threads
/// may use it at once. Every value is found from the rules. Once a period is proved, any heap is
/// answered at once. A heap that is beyond the budget throws BudgetError.
class HeapGame {
 public:
  /// Takes any rule of docs/heaps.md. That may be an octal code such as "0.77", a game such as
  /// "grundy", a set to subtract such as "[2,5,7]" or "squares", or a sequence of nim-values such
  /// as "kayles". Any other text throws InputError. Wythoff's game supports only solve(), on two
  /// heaps.
  explicit HeapGame(std::string_view rule);

  /// The rule in its usual spelling.
  [[nodiscard]] const std::string& rule() const;

  [[nodiscard]] unsigned nim_value(const Integer& heap) const;
  /// Sets values[i] = nim_value(first + i).
  void fill(const Integer& first, std::span<std::uint16_t> values) const;

  /// Computes the values up to this heap, or until a period is proved.
  [[nodiscard]] HeapSurvey survey(const Integer& up_to) const;
  /// Computes values until a period is proved or an eighth of the budget is used. If by then the
  /// values seem to have stopped growing, a period is likely, and it goes on through the whole
  /// budget.
  [[nodiscard]] HeapSurvey survey() const;

  /// The nim-value of these heaps together, and a winning move if there is one.
  [[nodiscard]] HeapPosition solve(std::span<const Integer> heaps) const;

  /// Who wins these heaps if the player who cannot move wins, and how. docs/misere.md has the
  /// reach.
  [[nodiscard]] MiserePosition solve_misere(std::span<const Integer> heaps) const;
  /// The misere quotient of the heaps up to this one, or of all heaps if a period is proved first.
  /// With no bound, it goes as far as the budget allows. If it throws, `unfinished` is first given
  /// the quotient so far.
  [[nodiscard]] MisereQuotient misere_quotient(
      const std::optional<Integer>& up_to = std::nullopt,
      const std::function<void(const MisereQuotient&)>& unfinished = {}) const;

 private:
  std::shared_ptr<HeapValues> values_;
};

}  // namespace cgtseq
#pragma GCC visibility pop
