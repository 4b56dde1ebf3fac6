#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "cgtseq/base/limits.hpp"
#include "cgtseq/base/request.hpp"
#include "cgtseq/error.hpp"

namespace cgtseq {

/// Bounds the work of one request, and the memory of an engine. Work is counted in steps,
/// not seconds, so a request succeeds or fails alike on every machine.
class Budget {
 public:
  static constexpr std::uint64_t steps_per_unit = 300'000'000;
  static constexpr std::uint64_t bytes_per_unit = 400'000'000;

  explicit Budget(unsigned units = 1);

  /// For a BudgetError about steps or memory, from work that counts its own.
  [[nodiscard]] static Finding exhaustion(Cause cause, std::uint64_t units = budget_or(1));

  /// One call of the public library, or one term. It has all the steps, or else what is left of
  /// those that the request shares out. A call within a call is part of it.
  class Call {
   public:
    explicit Call(Budget& budget) : budget_(budget) {
      if (budget.calls_++ != 0) {
        return;
      }
      budget.units_ = budget_or(budget.own_units_);
      budget.steps_ = 0;
      budget.next_check_ = steps_per_check;
      if (current_request != nullptr) [[unlikely]] {
        join_request();
      }
    }
    Call(const Call&) = delete;
    Call& operator=(const Call&) = delete;
    ~Call() {
      --budget_.calls_;
      if (shared_ != nullptr) {
        *shared_ = budget_.steps_;
      }
    }

   private:
    void join_request();

    Budget& budget_;
    std::uint64_t* shared_ = nullptr;
  };

  /// Returns false, with the work abandoned, if it takes over this many steps or runs out of
  /// memory.
  template <class Work>
  bool attempt(std::uint64_t steps, Work&& work) {
    const Allowance allowance(*this, steps);
    try {
      work();
      return true;
    } catch (const BudgetError&) {
      if (steps_ > units_ * steps_per_unit) {
        throw;
      }
      return false;
    }
  }
  /// Those of the call in progress.
  [[nodiscard]] unsigned units() const { return static_cast<unsigned>(units_); }

  [[nodiscard]] std::uint64_t steps_left() const {
    return (units_ * steps_per_unit) - std::min(steps_, units_ * steps_per_unit);
  }

  void spend(std::uint64_t steps) {
    steps_ += steps;
    if (steps_ >= next_check_) {
      check();
    }
  }
  /// Accounts for memory that stays allocated.
  void hold(std::uint64_t bytes) {
    require_room(bytes);
    bytes_ += bytes;
  }
  /// For memory that is needed only for a moment.
  void require_room(std::uint64_t bytes) const;
  /// Accounts for a table that moves to a larger place, and is in both for a moment.
  void regrow(std::uint64_t old_bytes, std::uint64_t new_bytes) {
    require_room(new_bytes);
    bytes_ += new_bytes - old_bytes;
  }
  [[nodiscard]] bool has_room(std::uint64_t bytes) const {
    return bytes_ + bytes + program_bytes <= units_ * bytes_per_unit;
  }
  [[nodiscard]] std::uint64_t held() const { return bytes_; }

  /// The memory of a table that does not last as long as the engine.
  class Lease {
   public:
    explicit Lease(Budget& budget) : budget_(budget) {}
    Lease(const Lease&) = delete;
    Lease& operator=(const Lease&) = delete;
    ~Lease() { budget_.bytes_ -= bytes_; }

    void hold(std::uint64_t bytes) {
      budget_.hold(bytes);
      bytes_ += bytes;
    }

   private:
    Budget& budget_;
    std::uint64_t bytes_ = 0;
  };

 private:
  // Set aside for the program itself, its stack, and what the allocator keeps.
  static constexpr std::uint64_t program_bytes = 30'000'000;
  static constexpr std::uint64_t steps_per_check = 1'000'000;

  class Allowance {
   public:
    Allowance(Budget& budget, std::uint64_t steps) : budget_(budget), outer_(budget.last_step_) {
      budget.last_step_ = std::min(outer_, budget.steps_ + steps);
      budget.plan_check();
    }
    Allowance(const Allowance&) = delete;
    Allowance& operator=(const Allowance&) = delete;
    ~Allowance() { budget_.last_step_ = outer_; }

   private:
    Budget& budget_;
    std::uint64_t outer_;
  };

  void check();
  // At the next multiple, so that a loop of short calls meets it too; or at once if all is spent.
  void plan_check() {
    next_check_ = steps_ > units_ * steps_per_unit
                      ? 0
                      : std::min(((steps_ / steps_per_check) + 1) * steps_per_check, last_step_);
  }

  unsigned own_units_;
  std::uint64_t units_;
  unsigned calls_ = 0;
  std::uint64_t steps_ = 0;
  std::uint64_t next_check_ = steps_per_check;
  std::uint64_t last_step_ = UINT64_MAX;  // of an attempt
  std::uint64_t bytes_ = 0;
};

}  // namespace cgtseq
