#include "cgtseq/runtime/budget.hpp"

#include <algorithm>
#include <string>

#include "formatted.hpp"

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace cgtseq {
namespace {

[[noreturn]] void refuse(Cause cause, std::string_view preface, std::uint64_t limit,
                         std::uint64_t needed) {
  constexpr std::uint64_t million = 1'000'000;
  const std::string_view unit = cause == Cause::out_of_steps ? "million steps" : "MB";
  Finding finding{
      .cause = cause,
      .text = formatted("{}the work outgrows the budget of {} {}", preface, limit / million, unit),
      .values = {{"limit", std::to_string(limit)}}};
  if (needed > limit) {
    finding.text += formatted(", and needs at least {} {}", ((needed - 1) / million) + 1, unit);
    finding.values["needed"] = std::to_string(needed);
  }
  if (cause == Cause::out_of_memory) {
    const std::uint64_t twice_in_gigabytes = (std::max(limit, needed) / (500 * million)) + 1;
    finding.values["suggestion"] = formatted("{}G", std::max<std::uint64_t>(8, twice_in_gigabytes));
  }
  throw BudgetError(std::move(finding));
}

}  // namespace

Budget::Budget(unsigned units) : units_(units) {
  if (units == 0) {
    throw InputError("the budget must be at least 1");
  }
}

Budget& Budget::current() {
  if (chosen != nullptr) {
    return *chosen;
  }
  static thread_local const auto of_thread = std::make_shared<Budget>();
  return *of_thread;
}

unsigned Budget::units_in_force() const {
  return current_request != nullptr ? current_request->context.budget.value_or(units_) : units_;
}

std::uint64_t Budget::most_steps() {
  return std::min(current().units_in_force() * steps_per_unit, endless_steps);
}

// Lifting the limit on steps leaves the limit on memory as it was.
std::uint64_t Budget::most_bytes() const {
  if (current_request != nullptr && current_request->context.memory) {
    return *current_request->context.memory;
  }
  for (const unsigned units : {units_in_force(), units_}) {
    if (units != no_step_limit) {
      return units * bytes_per_unit;
    }
  }
  return bytes_per_unit;
}

// Some memory is set aside for the program itself, its stack, and what the allocator keeps.
std::uint64_t Budget::bytes_for_tables() const {
  const std::uint64_t most = most_bytes();
  return most - std::min<std::uint64_t>(30'000'000, most / 2);
}

std::uint64_t Budget::room() const {
  const std::uint64_t most = bytes_for_tables();
  return most - std::min<std::uint64_t>(most, leased_);
}

void Budget::require_room(std::uint64_t bytes) {
  if (bytes > bytes_left()) {
    refuse_memory();
  }
}

void Budget::return_freed_memory() {
#ifdef __GLIBC__
  ::malloc_trim(0);
#endif
}

void Budget::refuse_steps(std::string_view preface, std::uint64_t needed) {
  refuse(Cause::out_of_steps, preface, most_steps(), needed);
}

void Budget::refuse_memory(std::string_view preface, std::uint64_t more) {
  const Budget& budget = current();
  const std::uint64_t set_aside = budget.most_bytes() - budget.bytes_for_tables();
  refuse(Cause::out_of_memory, preface, budget.most_bytes(),
         more == 0 ? 0 : set_aside + budget.leased_ + more);
}

void Lease::take(std::uint64_t bytes) {
  if (!budget_) {
    budget_ = Budget::current().shared_from_this();
  }
  const std::uint64_t most = budget_->bytes_for_tables();
  const std::uint64_t ahead = std::min<std::uint64_t>(taken_ / 4, 65'536);
  std::uint64_t leased = budget_->leased_;
  std::uint64_t granted = 0;
  do {
    if (leased + bytes > most) {
      Budget::refuse_memory();
    }
    granted = std::min(bytes + ahead, most - leased);
  } while (!budget_->leased_.compare_exchange_weak(leased, leased + granted));
  taken_ += granted;
}

void Lease::clear() {
  if (budget_) {
    budget_->leased_ -= taken_;
  }
  held_ = taken_ = 0;
}

}  // namespace cgtseq
