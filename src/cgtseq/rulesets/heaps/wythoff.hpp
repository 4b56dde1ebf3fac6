#pragma once

#include <cstdint>
#include <memory>
#include <mutex>

#include "cgtseq/integer/integer.hpp"
#include "cgtseq/runtime/budget.hpp"

namespace cgtseq {

/// The nim-values of Wythoff's game, found as they are asked for, by any thread.
class WythoffTable {
 public:
  WythoffTable();
  ~WythoffTable();

  /// Throws BudgetError before the work, if it would be too much.
  [[nodiscard]] std::uint64_t value(const Integer& first, const Integer& second);

 private:
  class Strip;

  std::timed_mutex mutex_;
  Lease memory_;
  std::unique_ptr<Strip> strip_;
};

}  // namespace cgtseq
