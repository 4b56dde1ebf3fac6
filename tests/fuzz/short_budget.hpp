#pragma once

#include "cgtseq/game/budget.hpp"

namespace cgtseq::fuzz {

/// Gives up early, so that the time goes to many inputs.
inline Budget short_budget() {
  return Budget(1, [](std::uint64_t steps, std::uint64_t) {
    if (steps >= 1'000'000) {
      throw BudgetError({Cause::out_of_steps, "enough"});
    }
  });
}

}  // namespace cgtseq::fuzz
