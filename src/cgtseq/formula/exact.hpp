// Evaluates a formula at one n, in exact arithmetic. This defines the meaning of a formula, and
// formula/words.hpp is a faster way to the same results.
#pragma once

#include "cgtseq/formula/formula.hpp"
#include "cgtseq/formula/function_cache.hpp"
#include "cgtseq/sequence/cursor.hpp"

namespace cgtseq {

/// The caches and counters that both ways of evaluating a formula use. Each thread has its own.
class Workspace {
 public:
  /// Work is counted in ticks, because an operation on a machine word costs far less than a step.
  static constexpr std::uint64_t ticks_per_step = 64;

  explicit Workspace(const Formula& whole) : formula(whole), callees_(whole.sequences.size()) {
    cache.wythoff = whole.wythoff.get();
  }

  struct Callee {
    Cursor cursor;
    TermCost cost = cursor.cost();
  };
  [[nodiscard]] Callee& callee(const Formula::Node& node);

  /// Starts the budget that the sums in the next `count` terms may use.
  void begin_terms(std::uint64_t count);
  /// Throws BudgetError if this many more ticks would outgrow that budget.
  void require_ticks(Wide more) const;

  const Formula& formula;
  FunctionCache cache;
  /// The same calls always count the same ticks, on any machine.
  std::uint64_t ticks = 0;

 private:
  std::vector<std::unique_ptr<Callee>> callees_;
  Wide last_tick_ = 0;
};

class Exact {
 public:
  explicit Exact(const Formula& formula) : workspace_(formula) {}

  /// The value of one node outside any sum. An Error names the n and the part that failed.
  [[nodiscard]] Rational at(const Integer& n, Formula::Place place);
  /// The value of a formula that has no n in it.
  [[nodiscard]] Rational constant();

  [[nodiscard]] Workspace& workspace() { return workspace_; }

 private:
  Rational value_of(Formula::Place place);
  Rational sum(const Formula::Node& node);
  Rational apply(const Formula::Node& node, const Rational& a, const Rational& b);
  [[noreturn]] void blame(const Error& error, const Formula::Node& node) const;

  Workspace workspace_;
  std::vector<Signed> variables_;
  bool has_n_ = true;
};

}  // namespace cgtseq
