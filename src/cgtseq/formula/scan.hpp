// Going through the values of a formula in order, on all threads.
//
// The places are cut into stretches that depend on nothing but their positions. Each is evaluated
// from a fresh start, and they are merged in order. So the results, the steps counted, and the
// place of any refusal are the same for any number of threads.
#pragma once

#include <functional>
#include <mutex>

#include "cgtseq/formula/evaluator.hpp"

namespace cgtseq {

/// What one thread makes of a stretch. A place is counted from the start of the scan.
class Gatherer {
 public:
  Gatherer() = default;
  Gatherer(const Gatherer&) = delete;
  Gatherer& operator=(const Gatherer&) = delete;
  virtual ~Gatherer() = default;

  virtual void clear() = 0;
  /// Runs beside other threads.
  virtual void add(std::uint64_t place, const Values& values) = 0;
  /// Called by one thread at a time, in order.
  virtual void merge(std::uint64_t begin, std::uint64_t end) = 0;
};

/// Throws an error that a formula met while a sequence was being made from it. The n in it is not
/// that of the term that was asked for, and the message says so. If it `is_at_start`, the message
/// also says how to start later, which is simplest for a scan that `is_filter`, as where(F) is.
[[noreturn]] void blame_scan(const Formula& formula, const Error& failure, bool is_at_start,
                             bool is_filter);

class Scan {
 public:
  static constexpr std::uint64_t longest_stretch = 65'536;

  /// A scan with no count of places has no end, and a budget instead.
  Scan(std::shared_ptr<const Formula> formula, Integer first,
       std::optional<std::uint64_t> count = std::nullopt)
      : formula_(std::move(formula)), first_(std::move(first)), count_(count) {}

  /// Goes on from where it stands until is_done() or the end. Returns false if the budget runs out
  /// first, or the places that the formula allows. Throws the formula's error if it meets one
  /// first. Threads may call it together: one scans, and each of the others waits only until its
  /// own is_done() holds.
  [[nodiscard]] bool extend(const std::function<bool()>& is_done,
                            const std::function<std::unique_ptr<Gatherer>()>& make_gatherer);

  /// Tells that it picks out the places where the formula is not 0.
  void mark_as_filter() { is_filter_ = true; }

  /// Gatherers merge under this lock, and is_done() is asked under it. Hold it to read what they
  /// have merged, and for the calls below.
  [[nodiscard]] std::unique_lock<std::mutex> lock_results() { return std::unique_lock(results_); }

  /// How many places have been merged.
  [[nodiscard]] std::uint64_t places() const { return places_; }

  /// How many steps those took.
  [[nodiscard]] std::uint64_t steps() const { return steps_; }

  /// Throws LimitError: what was found, and how far the scan looked.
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
