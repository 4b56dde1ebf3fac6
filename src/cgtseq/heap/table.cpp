#include "cgtseq/heap/table.hpp"

#include <algorithm>
#include <cassert>

#include "cgtseq/base/budget.hpp"
#include "cgtseq/base/format.hpp"
#include "cgtseq/code/division.hpp"
#include "cgtseq/code/print.hpp"

namespace cgtseq {
namespace {

// A vector tries this many moves in about the time of a step of the value engine.
constexpr std::uint64_t work_per_step = 128;

std::uint64_t allowed_work() {
  constexpr std::uint64_t per_unit = Budget::steps_per_unit * work_per_step;
  return std::min<std::uint64_t>(budget_or(1), bit(63) / per_unit) * per_unit;
}

std::uint64_t allowed_heaps() {
  constexpr std::uint64_t other_bytes = 64'000'000;
  return std::min(((budget_or(1) * Budget::bytes_per_unit) - other_bytes) / sizeof(NimCode),
                  HeapSolver::most_heaps);
}

std::uint64_t clamped(const Integer& heap, std::uint64_t most) {
  return heap < most ? heap.low_word() : most;
}

}  // namespace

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

// A heap just past those known brings some more with it, so that a walk from 0 goes by blocks.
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

void NimTable::grow(std::uint64_t count, std::uint64_t most_work) {
  count = std::min(count, allowed_heaps());
  // Short work is not reported, as it may be part of a scan that reports its own.
  const std::uint64_t long_work = solver_->work() + (allowed_work() / budget_or(1) / 100);
  const auto report = [&] {
    if (solver_->work() > long_work) {
      report_progress(Progress::Unit::heaps, solver_->size(), count < allowed_heaps() ? count : 0);
    }
  };
  const auto is_spent = [&] {
    return solver_->work() > most_work || solver_->size() >= allowed_heaps();
  };
  while (true) {
    const std::uint64_t next_search = sought_in_ + (sought_in_ / 4) + 256;
    if (solver_->size() >= next_search || is_spent()) {
      seek_period();
    } else if (solver_->size() < count) {
      solver_->extend(std::min(count, next_search), most_work, report);
      continue;
    }
    if (period_ || is_spent() || solver_->size() >= count) {
      return;
    }
  }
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
  const bool in_steps = is_tried && solver_->work() > allowed_work();
  const std::uint64_t last = (in_steps ? solver_->size() : allowed_heaps()) - 1;
  Finding finding = Budget::exhaustion(in_steps ? Cause::out_of_steps : Cause::out_of_memory);
  finding.text =
      formatted("heap {} of {} is beyond reach: {} after heap {}{}", brief(heap), rule_.name,
                finding.text, last, rule_.may_have_period() ? ", with no period proved" : "");
  throw BudgetError(std::move(finding));
}

HeapSurvey NimTable::survey(const Integer& last) {
  const std::unique_lock lock = lock_or_cancel(mutex_);
  reach(last);
  return survey_of_known(last);
}

HeapSurvey NimTable::survey_within(unsigned fraction) {
  const std::unique_lock lock = lock_or_cancel(mutex_);
  grow(HeapSolver::most_heaps, allowed_work() / fraction);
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
  const HeapRule rule = rule_.up_to(clamped(heap, HeapSolver::most_heaps));
  if (wanted == 0 && heap.is_word() &&
      std::ranges::binary_search(rule.leaving_none, heap.low_word())) {
    return {.taken = heap, .left = {}};
  }
  for (const std::uint64_t taken : rule.leaving_one) {
    if (taken < heap && value_of(heap - taken) == wanted) {
      return {.taken = taken, .left = {heap - taken}};
    }
  }
  // The splits of a periodic game repeat, so one is found before the smaller heap is large.
  for (std::uint64_t smaller = 1; true; ++smaller) {
    poll_cancelled();
    assert(smaller < heap);
    for (const std::uint64_t taken : rule.leaving_two) {
      if (heap >= taken + (2 * smaller) + (rule.splits_unequally ? 1 : 0) &&
          (value_of(smaller) ^ value_of(heap - (taken + smaller))) == wanted) {
        return {.taken = taken, .left = {smaller, heap - (taken + smaller)}};
      }
    }
  }
}

}  // namespace cgtseq
