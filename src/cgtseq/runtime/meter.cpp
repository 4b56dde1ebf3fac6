#include "cgtseq/runtime/meter.hpp"

namespace cgtseq {

void Meter::Call::join_request() try {
  poll_cancelled();
  if (shared_ = shared_steps(); shared_ != nullptr) {
    meter_.steps_ = *shared_;
    meter_.plan_check();
  }
} catch (...) {
  --meter_.calls_;
  throw;
}

void Meter::check() {
  const std::uint64_t most = Budget::most_steps();
  if (steps_ > std::min(most, last_step_)) {
    Budget::refuse_steps();
  }
  plan_check();
  report_progress(Progress::Unit::steps, steps_, most == Budget::endless_steps ? 0 : most);
}

// The next check is at a multiple of steps_per_check, so that a loop of short calls meets it too.
void Meter::plan_check() {
  next_check_ = steps_ > Budget::most_steps()
                    ? 0
                    : std::min(((steps_ / steps_per_check) + 1) * steps_per_check, last_step_);
}

}  // namespace cgtseq
