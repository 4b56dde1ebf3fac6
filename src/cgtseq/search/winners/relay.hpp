// How processes share a search.
//
// They work as the threads of walker.hpp do, but each has a table of its own. A walker sends the
// others each fact that was costly enough, and tells them of each position on which it has been
// busy for a while. Nobody ever waits for a message, so the processes need not keep in step.
//
// A process that lags may hear an answer before it has come to the question. So the latest answers
// are kept beside the tables, and every new table is given them.
#pragma once

#include <algorithm>
#include <atomic>
#include <vector>

#include "cgtseq/journal.hpp"
#include "cgtseq/search/winners/fact_table.hpp"

namespace cgtseq {

class Relay {
 public:
  using Outbox = std::vector<TableRecord>;

  Relay(Peers& peers, FactTable& table) : peers_(peers), table_(table) {}

  [[nodiscard]] bool serves(const Peers& peers) const { return &peers == &peers_; }

  /// Every process stores each fact that is sent. So the more threads the others have, the costlier
  /// a fact must be.
  [[nodiscard]] std::uint64_t least_steps_sent(unsigned threads) const {
    return std::uint64_t{3} * threads * (processes_ - 1);
  }
  /// An exchange sends a message to every other process, so it is rarer too.
  [[nodiscard]] std::uint64_t steps_between_exchanges() const {
    return std::uint64_t{2000} * (processes_ - 1);
  }
  [[nodiscard]] unsigned processes() const { return processes_; }

  static void post_facts(Outbox& outbox, Fingerprint key, Facts facts, std::uint64_t steps);
  static void post_answer(Outbox& outbox, Fingerprint key, Facts facts);
  static void post_busy(Outbox& outbox, Fingerprint key, bool is_busy);

  [[nodiscard]] bool is_busy_elsewhere(Fingerprint key) const {
    return busy_[key.low % busy_slots].load(std::memory_order_relaxed) == key.low;
  }

  /// News of a move comes too late to keep many processes from starting on it together. So in a
  /// position that another is busy with, each process begins with its own share of the moves.
  [[nodiscard]] bool takes_first(Fingerprint position, Fingerprint move) const {
    return !is_busy_elsewhere(position) ||
           move.with(rank_).low % std::clamp(processes_ / 2, 1U, 4U) == 0;
  }

  /// Sends what is posted, and stores what has come. Unless `copies` is null, that is also added to
  /// it. Returns how many empty entries of the table were filled. If another thread is at this work
  /// and the caller may not wait, nothing is done.
  std::uint64_t exchange(Outbox& outbox, Outbox* copies, bool may_wait);
  void count_steps(std::uint64_t steps) { peers_.steps_ += steps; }

 private:
  static constexpr std::size_t busy_slots = 1 << 14;

  std::uint64_t store(std::span<const TableRecord> records);

  Peers& peers_;
  FactTable& table_;
  unsigned processes_ = peers_.count();
  unsigned rank_ = peers_.rank();
  std::vector<std::atomic<std::uint64_t>> busy_ =
      std::vector<std::atomic<std::uint64_t>>(busy_slots);
  std::vector<TableRecord> inbox_;
  std::uint64_t answers_stored_ = 0;
};

}  // namespace cgtseq
