#include "cgtseq/base/budget.hpp"

#include <utility>

#include "cgtseq/base/format.hpp"

namespace cgtseq {

Budget::Budget(unsigned units) : own_units_(units), units_(units) {
  if (units == 0) {
    throw InputError("the budget must be at least 1");
  }
}

Finding Budget::exhaustion(Cause cause, std::uint64_t units) {
  const bool in_steps = cause == Cause::out_of_steps;
  const std::uint64_t limit = units * (in_steps ? steps_per_unit : bytes_per_unit);
  return {.cause = cause,
          .text = formatted("the work outgrows the budget of {} {}", limit / 1'000'000,
                            in_steps ? "million steps" : "MB"),
          .values = {{"limit", std::to_string(limit)}}};
}

void Budget::Call::join_request() try {
  poll_cancelled();
  if (shared_ = shared_steps(); shared_ != nullptr) {
    budget_.steps_ = *shared_;
    budget_.plan_check();
  }
} catch (...) {
  --budget_.calls_;
  throw;
}

void Budget::check() {
  const std::uint64_t allowed = units_ * steps_per_unit;
  if (steps_ > std::min(allowed, last_step_)) {
    throw BudgetError(exhaustion(Cause::out_of_steps, units_));
  }
  plan_check();
  report_progress(Progress::Unit::steps, steps_, allowed);
}

void Budget::require_room(std::uint64_t bytes) const {
  if (!has_room(bytes)) {
    throw BudgetError(exhaustion(Cause::out_of_memory, units_));
  }
}

}  // namespace cgtseq
