#include "cgtseq/search/winners/fact_table.hpp"

#include <cassert>
#include <utility>

namespace cgtseq {

FactTable::FactTable() : buckets_(1024) { memory_.hold(buckets_.bytes()); }

bool FactTable::place(std::uint64_t low, std::uint64_t data) {
  assert(facts_in(data) != 0);
  const Fingerprint key{low, data};
  Entry* chosen = nullptr;
  std::uint64_t least_worth = UINT64_MAX;
  for (Entry& entry : bucket_of(key.low)) {
    const Entry seen = entry.read();
    if (seen.is_of(key)) {
      data = data_of(key, facts_in(data | seen.data), std::max(work_in(data), work_in(seen.data)));
      chosen = &entry;
      least_worth = 1;
      break;
    }
    if (seen.worth() < least_worth) {
      least_worth = seen.worth();
      chosen = &entry;
    }
  }
  __atomic_store_n(&chosen->check, key.low ^ data, __ATOMIC_RELAXED);
  __atomic_store_n(&chosen->data, data, __ATOMIC_RELAXED);
  return least_worth == 0;
}

std::uint64_t FactTable::place_all(std::span<const TableRecord> records) {
  constexpr std::size_t look_ahead = 16;
  std::uint64_t filled = 0;
  for (std::size_t i = 0; i < records.size() + look_ahead; ++i) {
    if (i < records.size()) {
      prefetch({records[i].key});
    }
    if (i >= look_ahead) {
      const auto [key, data] = records[i - look_ahead];
      filled += facts_in(data) != 0 && place(key, data) ? 1 : 0;
    }
  }
  return filled;
}

void FactTable::for_each_stretch(const Journal::RecordReader& take) const {
  constexpr std::size_t stretch = 1 << 14;
  std::vector<TableRecord> records;
  for (const Bucket& bucket : buckets_) {
    for (const Entry entry : bucket) {
      if (entry.worth() != 0) {
        records.push_back({entry.check ^ entry.data, entry.data});
      }
    }
    if (records.size() >= stretch) {
      check_cancelled();
      take(std::exchange(records, {}));
    }
  }
  take(records);
}

// The old table and the new are held together for a moment. Afterwards the room of the old one is
// left for the values of small parts.
bool FactTable::grow() {
  const std::uint64_t affordable = Budget::bytes_left() / 8 * 7 / sizeof(Bucket);
  const std::uint64_t size = std::min<std::uint64_t>(4 * buckets_.size(), affordable);
  if (2 * size < 3 * buckets_.size()) {
    return false;
  }
  const SlotArray<Bucket> old = std::exchange(buckets_, SlotArray<Bucket>(size));
  memory_.grow_to(buckets_.bytes());
  for (const Bucket& bucket : old) {
    poll_cancelled();
    for (const Entry entry : bucket) {
      if (entry.worth() != 0) {
        place(entry.check ^ entry.data, entry.data);
      }
    }
  }
  return true;
}

}  // namespace cgtseq
