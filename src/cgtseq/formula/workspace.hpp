#pragma once

#include "cgtseq/formula/formula.hpp"
#include "cgtseq/formula/function_cache.hpp"
#include "cgtseq/formula/recollection.hpp"
#include "cgtseq/sequence/cursor.hpp"

namespace cgtseq {

/// The caches and counters that both ways of evaluating a formula use. Each thread has its own.
class Workspace {
 public:
  /// Work is counted in ticks, because an operation on a machine word costs far less than a step.
  static constexpr std::uint64_t ticks_per_step = 64;
  /// Terms that are evaluated together finish together, so they may take only this many steps.
  static constexpr std::uint64_t steps_of_block = 16'000'000;

  explicit Workspace(const Formula& whole) : formula(whole), callees_(whole.sequences.size()) {
    cache.wythoff = &whole.recollection->wythoff;
  }

  struct Callee {
    Cursor cursor;
    TermCost cost = cursor.cost();
  };
  [[nodiscard]] Callee& callee(const Formula::Node& node) {
    std::unique_ptr<Callee>& callee = callees_[node.index];
    if (!callee) {
      callee = std::make_unique<Callee>(Callee{Cursor(formula.sequences[node.index])});
    }
    return *callee;
  }

  /// Starts the budget that the loops and definitions in the next `count` terms may use.
  void begin_terms(std::uint64_t count) {
    last_tick_ =
        ticks + (Wide{count == 1 ? Budget::most_steps() : steps_of_block} * ticks_per_step);
  }
  /// Throws BudgetError if this many more ticks would outgrow that budget.
  void require_ticks(Wide more) const {
    poll_cancelled();
    if (ticks + more > last_tick_) {
      Budget::refuse_steps();
    }
  }

  const Formula& formula;
  FunctionCache cache;
  /// The same calls always count the same ticks, on any machine.
  std::uint64_t ticks = 0;

 private:
  std::vector<std::unique_ptr<Callee>> callees_;
  Wide last_tick_ = 0;
};

}  // namespace cgtseq
