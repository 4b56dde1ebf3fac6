// A scan goes through the values of a formula in order, on all threads.
//
// A place is an index counted from the start of the scan. The places are cut into stretches, whose
// bounds depend only on where they lie. Each stretch is evaluated afresh, and the results are
// merged in order. So the results, the steps counted and any refusal are the same on any number of
// threads.
#pragma once

#include <functional>
#include <mutex>

#include "cgtseq/formula/evaluator.hpp"

namespace cgtseq {

/// Collects what a scan wants to know about one stretch. Each thread has its own.
class Gatherer {
 public:
  Gatherer() = default;
  Gatherer(const Gatherer&) = delete;
  Gatherer& operator=(const Gatherer&) = delete;
  virtual ~Gatherer() = default;

  virtual void clear() = 0;
  /// Takes the values from this place on. It runs at the same time as other threads.
  virtual void add(std::uint64_t place, const Values& values) = 0;
  /// Whether the rest of the stretch can make no difference.
  [[nodiscard]] virtual bool has_enough() const { return false; }
  /// Adds the stretch to the shared results. One thread at a time calls this, in order of the
  /// stretches.
  virtual void merge(std::uint64_t begin, std::uint64_t end) = 0;
};

/// Rethrows an error that a formula met during a scan. The message explains that its n is not the
/// index that the user asked for. If the error `is_at_start`, the message also says how to start
/// later. That advice is simpler for a scan that `is_filter`, such as where(F).
[[noreturn]] void blame_scan(const Formula& formula, const Error& failure, bool is_at_start,
                             bool is_filter);

class Scan {
 public:
  static constexpr std::uint64_t longest_stretch = 65'536;

  /// If no count of places is given, the scan has no end, and the budget limits it.
  Scan(std::shared_ptr<const Formula> formula, Integer first,
       std::optional<std::uint64_t> count = std::nullopt)
      : formula_(std::move(formula)), first_(std::move(first)), count_(count) {}

  /// Continues the scan until is_done() holds or the places end. Returns false if the budget or the
  /// formula's own limit stops it first. Throws any error that the formula meets on the way.
  ///
  /// Several threads may call this at once. One of them scans, and each of the others waits only
  /// until its own is_done() holds.
  [[nodiscard]] bool extend(const std::function<bool()>& is_done,
                            const std::function<std::unique_ptr<Gatherer>()>& make_gatherer);

  /// Records that this scan picks out the places where the formula is not 0.
  void mark_as_filter() { is_filter_ = true; }

  /// Gatherers merge under this lock, and is_done() is asked under it. Hold it to read what they
  /// have merged, and for the calls below.
  [[nodiscard]] std::unique_lock<std::mutex> lock_results() { return std::unique_lock(results_); }

  /// How many places have been merged.
  [[nodiscard]] std::uint64_t places() const { return places_; }

  /// The number of steps that the merged places took.
  [[nodiscard]] std::uint64_t steps() const { return steps_; }

  /// Throws LimitError, with a message that says what was found and how far the scan looked.
  [[noreturn]] void refuse(std::string_view found) const;

 private:
  class Stretch;
  struct Round;

  [[nodiscard]] std::uint64_t most_places() const;
  [[nodiscard]] bool has_budget() const;
  void run_round(Round& round, const std::function<std::unique_ptr<Gatherer>()>& make_gatherer);

  std::timed_mutex scanning_;
  std::mutex results_;
  std::shared_ptr<const Formula> formula_;
  Integer first_;
  std::optional<std::uint64_t> count_;
  bool is_filter_ = false;
  std::uint64_t places_ = 0;
  std::uint64_t steps_ = 0;
  std::vector<std::unique_ptr<Evaluator>> evaluators_;  // by thread, kept for their caches
};

}  // namespace cgtseq
