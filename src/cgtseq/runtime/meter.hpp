#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>

#include "cgtseq/runtime/budget.hpp"

namespace cgtseq {

/// Counts the steps of one engine or search against the current Budget. It also reports them as
/// progress, and so is a point of cancellation.
class Meter {
 public:
  /// Marks one call of the public library, or the work on one term. It gets the whole budget of
  /// steps, or what is left of a budget that the request shares. A nested call counts as part of
  /// the outer one.
  class Call {
   public:
    explicit Call(Meter& meter) : meter_(meter) {
      if (meter.calls_++ != 0) {
        return;
      }
      meter.steps_ = 0;
      meter.next_check_ = steps_per_check;
      if (current_request != nullptr) [[unlikely]] {
        join_request();
      }
    }
    Call(const Call&) = delete;
    Call& operator=(const Call&) = delete;
    ~Call() {
      --meter_.calls_;
      if (shared_ != nullptr) {
        *shared_ = meter_.steps_;
      }
    }

   private:
    void join_request();

    Meter& meter_;
    std::uint64_t* shared_ = nullptr;
  };

  void spend(std::uint64_t steps) {
    steps_ += steps;
    if (steps_ >= next_check_) {
      check();
    }
  }

  [[nodiscard]] std::uint64_t steps() const { return steps_; }
  /// Returns the count and starts it again, for a meter whose steps are added to another's.
  [[nodiscard]] std::uint64_t take_steps() { return std::exchange(steps_, 0); }
  /// Takes back the steps of a method that has failed, so that another can have them.
  void give_back(std::uint64_t steps) {
    steps_ -= steps;
    plan_check();
  }

  [[nodiscard]] std::uint64_t steps_left() const {
    const std::uint64_t most = Budget::most_steps();
    return most - std::min(steps_, most);
  }

  /// Whether a refusal would end only an attempt, and not the whole call.
  [[nodiscard]] bool is_in_attempt() const { return last_step_ != UINT64_MAX; }

  /// Returns false, with the work abandoned, if it takes over this many steps or runs out of
  /// memory.
  template <class Work>
  bool attempt(std::uint64_t steps, Work&& work) {
    const Allowance allowance(*this, steps);
    try {
      work();
      return true;
    } catch (const BudgetError&) {
      if (steps_ > Budget::most_steps()) {
        throw;
      }
      return false;
    }
  }

 private:
  static constexpr std::uint64_t steps_per_check = 1'000'000;

  class Allowance {
   public:
    Allowance(Meter& meter, std::uint64_t steps) : meter_(meter), outer_(meter.last_step_) {
      meter.last_step_ = std::min(outer_, meter.steps_ + steps);
      meter.plan_check();
    }
    Allowance(const Allowance&) = delete;
    Allowance& operator=(const Allowance&) = delete;
    ~Allowance() { meter_.last_step_ = outer_; }

   private:
    Meter& meter_;
    std::uint64_t outer_;
  };

  void check();
  void plan_check();

  unsigned calls_ = 0;
  std::uint64_t steps_ = 0;
  std::uint64_t next_check_ = steps_per_check;
  std::uint64_t last_step_ = UINT64_MAX;  // of an attempt
};

}  // namespace cgtseq
