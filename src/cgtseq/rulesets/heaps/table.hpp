#pragma once

#include <mutex>

#include "cgtseq/rulesets/heaps/period.hpp"
#include "cgtseq/runtime/budget.hpp"

namespace cgtseq {

/// The nim-values of one game, found as they are asked for, by any thread. The budget bounds the
/// work from heap 0, so the reach does not depend on the order of the questions.
class NimTable {
 public:
  explicit NimTable(HeapRule rule) : rule_(std::move(rule)) {}

  [[nodiscard]] const HeapRule& rule() const { return rule_; }

  /// Copies values from the heap `first` on, and returns how many. It computes the first if need
  /// be, and adds as many known ones as fit.
  std::size_t read(const Integer& first, std::span<std::uint16_t> values);
  [[nodiscard]] unsigned value(const Integer& heap);

  [[nodiscard]] HeapSurvey survey(const Integer& last);
  /// This goes as far as HeapGame::survey says.
  [[nodiscard]] HeapSurvey survey();

  /// A move from this heap to the wanted value, which must be below the heap's own.
  [[nodiscard]] HeapMove move_to(const Integer& heap, unsigned wanted);

 private:
  /// Computes until this heap is known or a period is proved. Throws if the budget does not allow
  /// that.
  void reach(const Integer& heap);
  /// Computes until this many heaps are known, or this much work is done.
  void grow(std::uint64_t count, std::uint64_t most_work);
  void seek_period();
  /// How many heaps the table may have in the memory that is left.
  [[nodiscard]] std::uint64_t allowed_heaps() const;
  [[nodiscard]] HeapSurvey survey_of_known(const Integer& last);
  /// A known heap with the same value.
  [[nodiscard]] std::size_t known_like(const Integer& heap) const;
  [[noreturn]] void refuse(const Integer& heap) const;

  const HeapRule rule_;
  std::timed_mutex mutex_;
  Lease memory_;
  std::unique_ptr<HeapSolver> solver_ = solver_for(rule_);
  std::optional<HeapPeriod> period_;
  std::size_t sought_in_ = 0;  // so many heaps prove no period
};

}  // namespace cgtseq
