// What the search has proved about positions, in a table that threads share without locks.
//
// A position is known by 96 bits of its fingerprint. Its bucket holds four entries, and a new entry
// takes the place of the one that cost the least work. So a full table forgets, and never fails.
//
// An entry is two words. The first holds half of the fingerprint XOR the second word, so an entry
// that two threads wrote at once matches no position (Hyatt and Mann's method).
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "cgtseq/journal.hpp"
#include "cgtseq/runtime/bits.hpp"
#include "cgtseq/runtime/budget.hpp"
#include "cgtseq/runtime/slot_array.hpp"
#include "cgtseq/search/rules.hpp"

namespace cgtseq {

/// Each bit is a statement that has been proved, so facts are combined by OR.
using Facts = std::uint32_t;
inline constexpr unsigned fact_bits = 27;

class FactTable {
 public:
  FactTable();

  [[nodiscard]] Facts find(Fingerprint key) const {
    std::uint64_t found = 0;
    const Bucket& bucket = bucket_of(key.low);
    for (std::size_t i = bucket.size(); i-- > 0;) {
      const Entry seen = bucket[i].read();
      found ^= (found ^ seen.data) & mask_if((seen.check ^ seen.data) == key.low);
    }
    return facts_in(found & mask_if((found ^ key.high) >> 32 == 0));
  }
  void prefetch(Fingerprint key) const { __builtin_prefetch(&bucket_of(key.low)); }

  /// Adds facts that took this many steps to prove. Returns whether they filled an empty entry.
  bool add(Fingerprint key, Facts facts, std::uint64_t steps) {
    return place(key.low, data_of(key, facts, work_of(steps)));
  }
  /// Does the same, given the low half of the fingerprint and the second word of an entry.
  bool place(std::uint64_t low, std::uint64_t data);

  /// Places each record that has facts. Returns how many empty entries they filled.
  std::uint64_t place_all(std::span<const TableRecord> records);

  /// Passes on every entry, some at a time. No other thread may be using the table.
  void for_each_stretch(const Journal::RecordReader& take) const;

  // From the top, that word has 32 bits of the fingerprint, the logarithm of the work, and the
  // facts.
  static constexpr std::uint64_t most_work = 31;
  [[nodiscard]] static std::uint64_t work_of(std::uint64_t steps) {
    return std::min<std::uint64_t>(width_in_bits(steps >> 5), most_work);
  }
  [[nodiscard]] static std::uint64_t data_of(Fingerprint key, Facts facts, std::uint64_t work) {
    return (key.high >> 32 << 32) | (work << fact_bits) | facts;
  }
  [[nodiscard]] static Facts facts_in(std::uint64_t data) {
    return static_cast<Facts>(data % bit(fact_bits));
  }
  [[nodiscard]] static std::uint64_t work_in(std::uint64_t data) {
    return (data >> fact_bits) & most_work;
  }

  [[nodiscard]] std::uint64_t capacity() const { return buckets_.size() * Bucket().size(); }
  /// Grows fourfold, or as far as the budget allows. Returns false if it cannot grow by enough to
  /// be worth the copying. No other thread may be using the table.
  bool grow();

 private:
  struct Entry {
    std::uint64_t check = 0;
    std::uint64_t data = 0;

    [[nodiscard]] Entry read() const {
      return {__atomic_load_n(&check, __ATOMIC_RELAXED), __atomic_load_n(&data, __ATOMIC_RELAXED)};
    }
    [[nodiscard]] bool is_of(Fingerprint key) const {
      return ((check ^ data ^ key.low) | ((data ^ key.high) >> 32)) == 0;
    }
    /// An empty entry is worth 0, and any other more.
    [[nodiscard]] std::uint32_t worth() const { return static_cast<std::uint32_t>(data); }
  };
  using Bucket = std::array<Entry, 4>;

  [[nodiscard]] Bucket& bucket_of(std::uint64_t low) const {
    return buckets_[high_word(Wide{low} * buckets_.size())];
  }

  Lease memory_;
  SlotArray<Bucket> buckets_;
};

}  // namespace cgtseq
