#include "cgtseq/formula/scan.hpp"

#include "cgtseq/integer/print.hpp"
#include "cgtseq/runtime/pipeline.hpp"
#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {

/// The state that the threads share during one call of extend().
struct Scan::Round {
  const std::function<bool()>& is_done;
  std::uint64_t taken;
  std::atomic<bool> over = false;
  std::optional<Error> failure = std::nullopt;
};

class Scan::Stretch final : public Worker {
 public:
  Stretch(Scan& scan, Round& round, Evaluator& evaluator, std::unique_ptr<Gatherer> gatherer)
      : scan_(scan), round_(round), evaluator_(evaluator), gatherer_(std::move(gatherer)) {}

  // Stretches grow with their places, so that a scan never goes much further than it needs to.
  bool take() override {
    if (round_.over) {
      return false;
    }
    begin_ = round_.taken;
    end_ = round_.taken = std::min(
        begin_ + std::clamp<std::uint64_t>(begin_ / 16, 1, longest_stretch), scan_.most_places());
    return begin_ != end_;
  }

  void work() override {
    evaluator_.restart();
    gatherer_->clear();
    failure_.reset();
    const std::uint64_t most_steps = scan_.count_ ? UINT64_MAX : Budget::most_steps() / 4;
    std::uint64_t place = begin_;
    try {
      while (place < end_ && evaluator_.steps() <= most_steps && !gatherer_->has_enough()) {
        const Values values = evaluator_.from(scan_.first_ + place, end_ - place);
        gatherer_->add(place, values);
        place += values.size();
      }
    } catch (const Error& error) {
      // A scan that may be resumed must keep the bounds of its stretches.
      if (error.kind() == Error::Kind::cancelled && !scan_.count_) {
        throw;
      }
      failure_ = error;
    }
    end_ = place;
  }

  // Any stretch after one that was cut short is dropped. If the scan will not be resumed, so is any
  // stretch after the answer. The scan then ends at the same index on any number of threads.
  void deliver() override {
    const bool is_surplus = round_.over && scan_.count_;
    if (is_surplus || begin_ != scan_.places_ || round_.failure || !scan_.has_budget()) {
      round_.over = true;
      return;
    }
    std::unique_lock lock = scan_.lock_results();
    gatherer_->merge(begin_, end_);
    scan_.places_ = end_;
    scan_.steps_ += evaluator_.steps() + ((end_ - begin_) / Workspace::ticks_per_step);
    round_.failure = failure_;
    round_.over = round_.over || failure_ || round_.is_done();
    lock.unlock();
    report_progress(Progress::Unit::terms, end_, scan_.count_.value_or(0));
  }

  [[nodiscard]] bool has_ended_job() const override { return round_.over; }

 private:
  Scan& scan_;
  Round& round_;
  Evaluator& evaluator_;
  std::unique_ptr<Gatherer> gatherer_;
  std::uint64_t begin_ = 0;
  std::uint64_t end_ = 0;
  std::optional<Error> failure_;
};

std::uint64_t Scan::most_places() const {
  const std::optional<std::uint64_t>& last = formula_->last_scanned;
  return count_.value_or(last ? *last + 1 - first_.low_word() : UINT64_MAX);
}

bool Scan::has_budget() const { return count_ || steps_ <= Budget::most_steps(); }

bool Scan::extend(const std::function<bool()>& is_done,
                  const std::function<std::unique_ptr<Gatherer>()>& make_gatherer) {
  const auto is_answered = [&] {
    const std::unique_lock lock = lock_results();
    return is_done();
  };
  std::unique_lock scanning(scanning_, std::defer_lock);
  do {
    if (is_answered()) {
      return true;
    }
    check_cancelled();
  } while (!scanning.try_lock() && !scanning.try_lock_for(std::chrono::milliseconds(2)));

  while (!is_answered() && places_ != count_) {
    if (!has_budget() || places_ == most_places()) {
      return false;
    }
    Round round{is_done, places_};
    run_round(round, make_gatherer);
    if (round.failure && !is_answered()) {
      if (count_) {
        round.failure->rethrow(round.failure->what());
      }
      blame_scan(*formula_, *round.failure, places_ == 0, is_filter_);
    }
  }
  return true;
}

void Scan::run_round(Round& round,
                     const std::function<std::unique_ptr<Gatherer>()>& make_gatherer) try {
  std::size_t threads = 0;
  run_pipeline(
      [&] {
        if (threads == evaluators_.size()) {
          evaluators_.push_back(std::make_unique<Evaluator>(formula_));
        }
        return std::make_unique<Stretch>(*this, round, *evaluators_[threads++], make_gatherer());
      },
      formula_->is_serial() ? Threads::never : Threads::once_long);
} catch (const Cancelled& stop) {
  if (places_ == 0 || count_) {
    throw;
  }
  const std::string last = brief(first_ + (places_ - 1));
  stop.rethrow_after(formatted("the scan of '{}' had reached n = {}", formula_->title, last), last);
}

void blame_scan(const Formula& formula, const Error& failure, bool is_at_start, bool is_filter) {
  Finding finding = failure.finding();
  if (finding.values.emplace("scanned", formula.title).second) {
    finding.text = formatted("in the scan of '{}', {}", formula.title, finding.text);
    if (is_at_start && failure.kind() == Error::Kind::input) {
      const bool has_either =
          formula.nodes[formula.root()].text.find("||") != std::string_view::npos;
      const std::string test = has_either ? formatted("({})", formula.title) : formula.title;
      finding.text += formatted("; the scan starts at n = {}, ", formula.offset);
      finding.text += is_filter
                          ? formatted("and where(n>{}&&{}) skips that index", formula.offset, test)
                          : "and with (n+1) in place of n it starts one later";
    }
  }
  failure.rethrow_as(std::move(finding));
}

void Scan::refuse(std::string_view found) const {
  const std::string last = brief(first_ + (places_ - 1));
  if (places_ == most_places()) {
    limits::refuse_as(formatted("{} up to n = {}", found, last), last, Cause::beyond_reach);
  }
  try {
    Budget::refuse_steps(formatted("{} up to n = {}, and there ", found, last));
  } catch (const BudgetError& error) {
    Finding finding = error.finding();
    finding.values["scanned_to"] = last;
    throw BudgetError(std::move(finding));
  }
}

}  // namespace cgtseq
