#pragma once

#include <cstddef>
#include <cstdint>

#include "cgtseq/base/limits.hpp"
#include "cgtseq/base/scanner.hpp"
#include "cgtseq/base/source.hpp"
#include "cgtseq/error.hpp"

namespace cgtseq {

/// The LimitError that a larger budget may avoid.
class BudgetError : public LimitError {
 public:
  using LimitError::LimitError;
};

/// Bounds the work of one request, and the memory and stack of an engine. Work is counted in steps,
/// not seconds, so a request succeeds or fails alike on every machine.
class Budget {
 public:
  static constexpr std::uint64_t steps_per_unit = 300'000'000;
  static constexpr std::uint64_t bytes_per_unit = 400'000'000;

  explicit Budget(unsigned units = 1, Progress progress = {});

  /// Begins a new request.
  void restart() {
    steps_ = 0;
    next_check_ = steps_per_check;
  }
  void spend(std::uint64_t steps) {
    steps_ += steps;
    if (steps_ >= next_check_) {
      check();
    }
  }
  /// Accounts for memory that stays allocated.
  void hold(std::uint64_t bytes);
  void release(std::uint64_t bytes) { bytes_ -= bytes; }
  [[nodiscard]] std::uint64_t held() const { return bytes_; }

  /// One level of recursion. An operation on two games may descend through both.
  class Level {
   public:
    explicit Level(Budget& budget, std::size_t frames = 1) : budget_(budget), frames_(frames) {
      if (budget.depth_ + frames > (2 * limits::nesting) + 100) {
        refuse_nesting();
      }
      budget.depth_ += frames;
    }
    Level(const Level&) = delete;
    Level& operator=(const Level&) = delete;
    ~Level() { budget_.depth_ -= frames_; }

   private:
    Budget& budget_;
    std::size_t frames_;
  };

 private:
  static constexpr std::uint64_t steps_per_check = 1'000'000;

  void check();

  std::uint64_t units_;
  Progress progress_;
  std::uint64_t steps_ = 0;
  std::uint64_t next_check_ = steps_per_check;
  std::uint64_t bytes_ = 0;
  std::size_t depth_ = 0;
};

}  // namespace cgtseq
