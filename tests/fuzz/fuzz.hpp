// A target defines check(). Its input may be refused only where it says so, and work on values may
// run out of budget. Any other Error, such as on reading back what was printed, is a finding.
#pragma once

#include <cstddef>
#include <stdexcept>
#include <string_view>

#include "cgtseq/context.hpp"
#include "cgtseq/error.hpp"

namespace cgtseq::fuzz {

/// Gives up early, so that the time goes to many inputs.
inline Context short_budget() {
  return {.on_progress = [](const Progress& progress) {
    if (progress.unit == Progress::Unit::steps) {
      throw BudgetError({Cause::out_of_steps, "enough"});
    }
  }};
}

void check(std::string_view text);

struct Refused : std::exception {};

/// The result of the step. If that throws an `Allowed`, the input ends there, with no finding.
template <class Allowed, class Step>
auto may_throw(Step&& step) {
  try {
    return step();
  } catch (const Allowed&) {
    throw Refused();
  }
}

inline void require(bool holds, const char* property) {
  if (!holds) {
    throw std::logic_error(property);
  }
}

/// Throws if the checks find something.
template <class Checks>
void run(Checks&& checks) {
  try {
    checks();
  } catch (const Refused&) {
    return;
  } catch (const BudgetError&) {
    return;
  }
}

}  // namespace cgtseq::fuzz
