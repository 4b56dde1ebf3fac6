#include "cgtseq/search/winners/relay.hpp"

namespace cgtseq {
namespace {

// A record is laid out as an entry of the table. With no facts, its work says whether its sender is
// busy with the position. An answer has the most work, so that no table forgets it.
constexpr std::uint64_t still_busy = 1;
constexpr std::uint64_t answer_work = FactTable::most_work;
constexpr std::size_t most_answers_kept = 4096;

TableRecord record_of(Fingerprint key, Facts facts, std::uint64_t work) {
  return {key.low, FactTable::data_of(key, facts, work)};
}

}  // namespace

void Relay::post_facts(Outbox& outbox, Fingerprint key, Facts facts, std::uint64_t steps) {
  outbox.push_back(record_of(key, facts, std::min(FactTable::work_of(steps), answer_work - 1)));
}

void Relay::post_answer(Outbox& outbox, Fingerprint key, Facts facts) {
  outbox.push_back(record_of(key, facts, answer_work));
}

void Relay::post_busy(Outbox& outbox, Fingerprint key, bool is_busy) {
  outbox.push_back(record_of(key, 0, is_busy ? still_busy : 0));
}

std::uint64_t Relay::exchange(Outbox& outbox, Outbox* copies, bool may_wait) {
  const std::unique_lock lock = may_wait ? std::unique_lock(peers_.mutex_)
                                         : std::unique_lock(peers_.mutex_, std::try_to_lock);
  if (!lock) {
    return 0;
  }
  if (!outbox.empty()) {
    peers_.send(outbox);
    outbox.clear();
  }
  std::deque<TableRecord>& answers = peers_.answers_;
  const std::uint64_t missed = peers_.answer_count_ - answers_stored_;
  inbox_.assign(
      answers.end() - static_cast<std::ptrdiff_t>(std::min<std::uint64_t>(missed, answers.size())),
      answers.end());
  std::uint64_t filled = store(inbox_);
  // The caller must have a chance to grow the table before a flood of facts overruns it.
  while (4 * filled < table_.capacity() && peers_.receive(inbox_)) {
    filled += store(inbox_);
    if (copies != nullptr) {
      copies->insert(copies->end(), inbox_.begin(), inbox_.end());
    }
    for (const TableRecord& record : inbox_) {
      if (FactTable::work_in(record.data) == answer_work) {
        answers.push_back(record);
        ++peers_.answer_count_;
      }
    }
  }
  while (answers.size() > most_answers_kept) {
    answers.pop_front();
  }
  answers_stored_ = peers_.answer_count_;
  return filled;
}

std::uint64_t Relay::store(std::span<const TableRecord> records) {
  for (const auto [key, data] : records) {
    if (FactTable::facts_in(data) == 0 && FactTable::work_in(data) == still_busy) {
      busy_[key % busy_slots].store(key, std::memory_order_relaxed);
    } else if (is_busy_elsewhere({key})) {
      busy_[key % busy_slots].store(0, std::memory_order_relaxed);
    }
  }
  return table_.place_all(records);
}

}  // namespace cgtseq
