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

  /// Sets values from that of `first` on: at least one, and then all that are known, if there is
  /// room. Returns how many.
  std::size_t read(const Integer& first, std::span<std::uint16_t> values);
  [[nodiscard]] unsigned value(const Integer& heap);

  [[nodiscard]] HeapSurvey survey(const Integer& last);
  /// This goes as far as HeapGame::survey says.
  [[nodiscard]] HeapSurvey survey();

  /// What may be left of a heap, for a move to a value that is below its own.
  [[nodiscard]] HeapMove move_to(const Integer& heap, unsigned wanted);

 private:
  /// Goes on until this heap is known, or a period. Throws if it cannot.
  void reach(const Integer& heap);
  /// The same, to this many heaps or to this work.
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
