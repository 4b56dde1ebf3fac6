#pragma once

#include "cgtseq/formula/formula.hpp"
#include "cgtseq/formula/function_cache.hpp"
#include "cgtseq/formula/shared_tables.hpp"
#include "cgtseq/sequence/cursor.hpp"

namespace cgtseq {

/// The caches and counters that both ways of evaluating a formula use. Each thread has its own.
class Workspace {
 public:
  /// Work is counted in ticks, because an operation on a machine word costs far less than a step.
  static constexpr std::uint64_t ticks_per_step = 64;
  /// Terms that are evaluated together finish together, so they may take only this many steps.
  static constexpr std::uint64_t steps_of_block = 16'000'000;

  /// Where a formula is evaluated. A sequence uses the tables that its text shares. A game uses
  /// those of its caller, and rules use those of their search, or none if they run on any thread.
  struct Setting {
    enum class Role : std::uint8_t { sequence, game, rules };

    Role role = Role::sequence;
    Searches* searches = nullptr;
  };

  Workspace(const Formula& whole, Setting given);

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

  [[nodiscard]] Memo& memo(std::size_t definition) { return *memos_[definition]; }
  /// Keeps the result of a call if that is worth its memory. The call took this many ticks.
  void remember(std::size_t definition, std::span<const Value> arguments, const Value& result,
                std::uint64_t cost);
  /// Empties each memo of its own that has grown past this size.
  void forget_past(std::uint64_t bytes);

  /// Runs work that needs the values of games, and counts its steps.
  Value with_games(const std::function<Value(Searches&)>& work);

  /// Starts the budget that the loops and definitions in the next `count` terms may use.
  void begin_terms(std::uint64_t count) {
    first_tick_ = ticks;
    is_block_ = count != 1;
  }
  /// Throws BudgetError if this many more ticks would outgrow that budget.
  void require_ticks(Wide more) const {
    poll_cancelled();
    const Wide steps = (ticks - first_tick_ + more + ticks_per_step - 1) / ticks_per_step;
    if (steps > steps_of_block && (is_block_ || steps > Budget::most_steps())) {
      Budget::refuse_steps();
    }
  }

  const Formula& formula;
  const Setting setting;
  FunctionCache cache;
  /// The same calls always count the same ticks, on any machine.
  std::uint64_t ticks = 0;

 private:
  std::vector<std::unique_ptr<Callee>> callees_;
  std::vector<std::unique_ptr<Memo>> own_memos_;
  std::vector<Memo*> memos_;
  std::uint64_t first_tick_ = 0;
  bool is_block_ = false;
};

}  // namespace cgtseq
