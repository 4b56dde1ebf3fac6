// What the formulas of one text keep between terms.
#pragma once

#include <mutex>

#include "cgtseq/formula/game_tables.hpp"
#include "cgtseq/formula/memo.hpp"
#include "cgtseq/rulesets/heaps/wythoff.hpp"

namespace cgtseq {

struct SharedTables {
  /// Threads may use this at once.
  WythoffTable wythoff;
  /// This guards all the members below it. A formula inside another takes it again.
  std::recursive_timed_mutex mutex;

  /// By the number of the definition. Only those that are recursive use theirs.
  std::vector<std::unique_ptr<Memo>> memos;
  bool memos_hold_games = false;
  GameTables games;
  /// How many formulas are being evaluated, one inside another.
  unsigned running = 0;
};

}  // namespace cgtseq
