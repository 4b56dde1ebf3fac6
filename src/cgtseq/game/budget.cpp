#include "cgtseq/game/budget.hpp"

#include <utility>

#include "cgtseq/base/format.hpp"

namespace cgtseq {

Budget::Budget(unsigned units, Progress progress) : units_(units), progress_(std::move(progress)) {
  if (units == 0) {
    throw InputError("the budget must be at least 1");
  }
}

void Budget::check() {
  const std::uint64_t allowed = units_ * steps_per_unit;
  if (steps_ > allowed) {
    throw BudgetError(
        formatted("the work outgrows the budget of {} million steps", allowed / 1'000'000));
  }
  next_check_ = steps_ + steps_per_check;
  if (progress_) {
    progress_(steps_, allowed);
  }
}

void Budget::require_room(std::uint64_t bytes) const {
  if (!has_room(bytes)) {
    throw BudgetError(
        formatted("the work outgrows the budget of {} MB", units_ * (bytes_per_unit / 1'000'000)));
  }
}

}  // namespace cgtseq
