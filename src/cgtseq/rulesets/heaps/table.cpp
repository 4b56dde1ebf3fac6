#include "cgtseq/rulesets/heaps/table.hpp"

#include <algorithm>

#include "cgtseq/integer/division.hpp"
#include "cgtseq/integer/print.hpp"
#include "cgtseq/rulesets/heaps/first_move.hpp"
#include "cgtseq/runtime/budget.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

// A vector tries this many moves in about the time of a step of the value engine.
constexpr std::uint64_t work_per_step = 128;

std::uint64_t allowed_work() { return Budget::most_steps() * work_per_step; }

// Beside the codes, a solver keeps lists of moves and of rare heaps, which stop growing at this
// size.
constexpr std::uint64_t most_bytes_of_lists = 34'000'000;

std::uint64_t bytes_for(std::uint64_t heaps) {
  return (heaps * sizeof(NimCode)) + std::min(2 * heaps * sizeof(NimCode), most_bytes_of_lists);
}

std::uint64_t clamped(const Integer& heap, std::uint64_t most) {
  return heap < most ? heap.low_word() : most;
}

std::string largest_so_far(const HeapSolver& solver) {
  return formatted("the largest value is {}, first at heap {}", solver.records().back().value,
                   solver.records().back().heap);
}

}  // namespace

// This is the inverse of bytes_for.
std::uint64_t NimTable::allowed_heaps() const {
  const std::uint64_t bytes = memory_.held() + Budget::bytes_left();
  const std::uint64_t for_codes =
      bytes - std::min((2 * bytes / 3) + 1, std::min(bytes, most_bytes_of_lists));
  return std::min(for_codes / sizeof(NimCode), HeapSolver::most_heaps);
}

std::size_t NimTable::read(const Integer& first, std::span<std::uint16_t> values) {
  const std::unique_lock lock = lock_or_cancel(mutex_);
  reach(first);
  std::size_t heap = known_like(first);
  const std::size_t end = period_ ? period_->preperiod + period_->period : solver_->size();
  std::size_t count = 0;
  for (; count < values.size() && heap < end; ++count) {
    values[count] = static_cast<std::uint16_t>(solver_->value(heap));
    if (++heap == end && period_) {
      heap = period_->preperiod;
    }
  }
  return count;
}

unsigned NimTable::value(const Integer& heap) {
  std::uint16_t value = 0;
  read(heap, {&value, 1});
  return value;
}

std::size_t NimTable::known_like(const Integer& heap) const {
  if (!period_ || heap < period_->preperiod) {
    return heap.low_word();
  }
  const auto [period, preperiod] = *period_;
  return preperiod +
         ((remainder_of(heap, period).low_word() + period - (preperiod % period)) % period);
}

// Asking for a heap just past the known ones computes some more, so that reading in order goes by
// whole blocks.
void NimTable::reach(const Integer& heap) {
  const std::uint64_t known = solver_->size();
  if (period_ || heap < known) {
    return;
  }
  if (heap < allowed_heaps() || rule_.may_have_period()) {
    try {
      grow(std::max(clamped(heap, HeapSolver::most_heaps) + 1, known + (known / 32) + 128),
           allowed_work());
    } catch (const LimitError&) {
      if (heap >= solver_->size()) {  // Otherwise the value that is too large was not asked for.
        throw;
      }
    }
  }
  if (!period_ && heap >= solver_->size()) {
    refuse(heap);
  }
}

void NimTable::grow(std::uint64_t count, std::uint64_t most_work) try {
  const std::uint64_t most_heaps = allowed_heaps();
  count = std::min(count, most_heaps);
  // Short work is not reported, as it may be part of a scan that reports its own.
  const std::uint64_t long_work = solver_->work() + (Budget::steps_per_unit * work_per_step / 100);
  const auto report = [&] {
    if (solver_->work() > long_work) {
      report_progress(Progress::Unit::heaps, solver_->size(), count < most_heaps ? count : 0);
    }
  };
  const auto is_spent = [&] {
    return solver_->work() > most_work || solver_->size() >= most_heaps;
  };
  while (true) {
    const std::uint64_t next_search = sought_in_ + (sought_in_ / 4) + 256;
    if (solver_->size() >= next_search || is_spent()) {
      seek_period();
    } else if (solver_->size() < count) {
      memory_.grow_to(bytes_for(std::min(count, next_search)));
      solver_->extend(std::min(count, next_search), most_work, report);
      continue;
    }
    if (period_ || is_spent() || solver_->size() >= count) {
      return;
    }
  }
} catch (const Cancelled& stop) {
  if (solver_->size() == 0) {
    throw;
  }
  const std::string last = std::to_string(solver_->size() - 1);
  stop.rethrow_after(formatted("the heaps of {} up to {} are done, with no period proved; {}",
                               rule_.name, last, largest_so_far(*solver_)),
                     last);
}

void NimTable::seek_period() {
  if (!period_ && sought_in_ != solver_->size()) {
    period_ = proved_period(rule_, solver_->codes(), solver_->size());
    sought_in_ = solver_->size();
  }
}

void NimTable::refuse(const Integer& heap) const {
  if (heap >= HeapSolver::most_heaps && !rule_.may_have_period()) {
    limits::refuse_as(formatted("heap {} is beyond reach: no period can be proved for {}, and the "
                                "limit is {} heaps",
                                brief(heap), rule_.name, HeapSolver::most_heaps),
                      std::to_string(HeapSolver::most_heaps), Cause::beyond_reach);
  }
  const bool is_tried = heap < allowed_heaps() || rule_.may_have_period();
  const std::string preface = formatted(
      "heap {} of {} is beyond reach: {}", brief(heap), rule_.name,
      is_tried ? formatted("after heap {}{}, ", std::max<std::size_t>(solver_->size(), 1) - 1,
                           rule_.may_have_period() ? ", with no period proved" : "")
               : "");
  if (is_tried && solver_->work() > allowed_work()) {
    Budget::refuse_steps(preface);
  }
  if (solver_->size() >= HeapSolver::most_heaps) {
    limits::refuse(preface + "there are too many heaps", HeapSolver::most_heaps, "heaps");
  }
  // A period might end the work sooner, and then less memory would do.
  const bool is_need_known = !rule_.may_have_period();
  Budget::refuse_memory(preface,
                        is_need_known ? bytes_for(heap.low_word() + 1) - memory_.held() : 0);
}

HeapSurvey NimTable::survey(const Integer& last) {
  const std::unique_lock lock = lock_or_cancel(mutex_);
  try {
    reach(last);
  } catch (const LimitError& error) {
    if (solver_->size() != 0) {
      error.rethrow_after(largest_so_far(*solver_));
    }
    throw;
  }
  return survey_of_known(last);
}

// A game with a period has a largest value. So further work is worthwhile only if the last record
// value was long ago.
HeapSurvey NimTable::survey() {
  const std::unique_lock lock = lock_or_cancel(mutex_);
  grow(HeapSolver::most_heaps, allowed_work() / 8);
  if (!period_ && rule_.may_have_period() && solver_->records().back().heap < solver_->size() / 4) {
    grow(HeapSolver::most_heaps, allowed_work());
  }
  return survey_of_known(solver_->size() - 1);
}

// What is known past the last heap is left out, so that the answer does not depend on it.
HeapSurvey NimTable::survey_of_known(const Integer& last) {
  seek_period();
  HeapSurvey survey;
  if (period_ && last >= end_of_proof(rule_, *period_)) {
    survey.period = period_;
  }
  survey.computed_to = survey.period ? end_of_proof(rule_, *period_) : last.low_word();
  const NimRecord& largest = *std::prev(
      std::ranges::upper_bound(solver_->records(), survey.computed_to, {}, &NimRecord::heap));
  survey.largest_value = largest.value;
  survey.largest_at = largest.heap;
  return survey;
}

HeapMove NimTable::move_to(const Integer& heap, unsigned wanted) {
  const std::unique_lock lock = lock_or_cancel(mutex_);
  reach(heap);
  const auto value_of = [this](const Integer& left) { return solver_->value(known_like(left)); };
  const auto is_wanted = [&](const Integer& smaller, const Integer& larger) {
    return (value_of(smaller) ^ value_of(larger)) == wanted;
  };
  // The splits of a periodic game repeat, so one is found before the smaller heap is large.
  return first_move(rule_.up_to(clamped(heap, HeapSolver::most_heaps)), heap, is_wanted).value();
}

}  // namespace cgtseq
