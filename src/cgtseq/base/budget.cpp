#include "cgtseq/base/budget.hpp"

#include <utility>

#include "cgtseq/base/format.hpp"

namespace cgtseq {
namespace {

[[noreturn]] void refuse(Cause cause, std::uint64_t limit, std::string_view millions) {
  throw BudgetError(
      {.cause = cause,
       .text = formatted("the work outgrows the budget of {} {}", limit / 1'000'000, millions),
       .values = {{"limit", std::to_string(limit)}}});
}

}  // namespace

Budget::Budget(unsigned units) : own_units_(units), units_(units) {
  if (units == 0) {
    throw InputError("the budget must be at least 1");
  }
}

void Budget::refuse_steps(std::uint64_t units) {
  refuse(Cause::out_of_steps, units * steps_per_unit, "million steps");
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
    refuse_steps(units_);
  }
  plan_check();
  report_progress(Progress::Unit::steps, steps_, allowed);
}

void Budget::require_room(std::uint64_t bytes) const {
  if (!has_room(bytes)) {
    refuse(Cause::out_of_memory, units_ * bytes_per_unit, "MB");
  }
}

}  // namespace cgtseq
