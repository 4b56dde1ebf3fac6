#include "cgtseq/rulesets/node_kayles/strip_table.hpp"

#include <algorithm>

namespace cgtseq {

void StripTable::set(std::uint64_t key, NimFacts facts) {
  assert(key != 0);
  const std::uint64_t hash = scrambled(key);
  Shard& shard = shards_[hash >> (64 - shard_bits)];
  Slot* const slot = shard.place_of(hash);
  if (slot->hash() != hash) {
    Slot* const gap = std::ranges::find(slot, shard.slots.end(), 0U, &Slot::hash);
    if (shard.used * 10 >= shard.homes * 9 || gap + 1 == shard.slots.end()) {
      shard.grow(memory_);
      set(key, facts);
      return;
    }
    std::move_backward(slot, gap, gap + 1);
    slot->hash_in_pieces = std::bit_cast<std::array<std::uint16_t, 4>>(hash);
    ++shard.used;
  }
  slot->facts = facts;
}

// With more homes, no key is further from its own, and so none overflows further than it did.
void StripTable::Shard::grow(Lease& memory) {
  const std::size_t more_homes = homes + (homes < 100'000 ? homes : homes / 5);
  memory.hold((more_homes - homes + 32) * sizeof(Slot));
  Shard larger{more_homes, used, SlotArray<Slot>(more_homes + (slots.size() - homes) + 32)};
  Slot* next = larger.slots.begin();
  for (const Slot& slot : slots) {
    if (slot.hash() != 0) {
      next = std::max(next, larger.home_of(slot.hash()));
      *next = slot;
      ++next;
    }
  }
  assert(next < larger.slots.end());
  *this = std::move(larger);
}

}  // namespace cgtseq
