// Hash tables whose key is a pair of games.
#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

#include "cgtseq/runtime/bits.hpp"
#include "cgtseq/runtime/id_table.hpp"
#include "cgtseq/runtime/meter.hpp"
#include "cgtseq/runtime/slot_array.hpp"

namespace cgtseq {

/// Ids are below 2^31.
using GameId = std::uint32_t;
inline constexpr GameId no_game = IdTable::none;

[[nodiscard]] constexpr std::uint64_t pair_key(GameId a, GameId b) {
  return (std::uint64_t{a} << 32) | b;
}

/// Remembers the result of an operation on two games.
class ResultCache {
 public:
  [[nodiscard]] GameId find(std::uint64_t key) const { return slots_[place_of(key)].result; }

  void insert(std::uint64_t key, GameId result, Meter& meter) {
    meter.spend(32);
    if ((used_ + 1) * 2 > slots_.size() && (!is_tight() || used_ * 8 > slots_.size() * 7)) {
      Budget::require_room(2 * bytes());
      ResultCache larger;  // so that a cancellation leaves this one whole
      larger.slots_ = SlotArray<Slot>(slots_.size() * 2);
      for (const Slot& slot : slots_) {
        if (slot.result != no_game) {
          poll_cancelled();
          larger.slots_[larger.place_of(pair_key(slot.first, slot.second))] = slot;
        }
      }
      memory_.grow_to(2 * bytes());
      slots_ = std::move(larger.slots_);
    }
    ++used_;
    slots_[place_of(key)] = {static_cast<GameId>(key >> 32), static_cast<GameId>(key), result};
  }

  [[nodiscard]] std::uint64_t bytes() const { return slots_.size() * sizeof(Slot); }

 private:
  struct Slot {
    GameId first = 0;
    GameId second = 0;
    GameId result = no_game;
  };

  /// If the budget has no room to double the table, it is better to fill it up and be slow than to
  /// fail.
  [[nodiscard]] bool is_tight() const { return 2 * bytes() > Budget::bytes_left(); }

  [[nodiscard]] std::size_t place_of(std::uint64_t key) const {
    const std::size_t mask = slots_.size() - 1;
    std::size_t at = mix(0, key) & mask;
    while (slots_[at].result != no_game && pair_key(slots_[at].first, slots_[at].second) != key) {
      at = (at + 1) & mask;
    }
    return at;
  }

  Lease memory_;
  SlotArray<Slot> slots_{64};
  std::size_t used_ = 0;
};

/// Remembers recent comparisons; a collision forgets the older one. It grows as it fills, to 64 MB,
/// while that leaves the budget plenty of room.
class OrderCache {
 public:
  [[nodiscard]] std::optional<bool> find(std::uint64_t key) const {
    const Slot slot = slots_[place_of(key)];
    return slot.key() == key ? std::optional(slot.result()) : std::nullopt;
  }

  [[nodiscard]] std::uint64_t bytes() const { return slots_.size() * sizeof(Slot); }

  void insert(std::uint64_t key, bool result) {
    if (++inserted_ * 2 > slots_.size() && slots_.size() < most_slots && has_plenty_of_room()) {
      memory_.grow_to(2 * bytes());
      for (const Slot slot : std::exchange(slots_, SlotArray<Slot>(slots_.size() * 2))) {
        if (slot.key() != 0) {
          slots_[place_of(slot.key())] = slot;
        }
      }
    }
    slots_[place_of(key)] = Slot(key, result);
  }

 private:
  /// A key and its result in one word. An empty slot has the key 0, that of a game paired with
  /// itself, which is never asked for.
  class Slot {
   public:
    Slot() = default;
    Slot(std::uint64_t key, bool result) : word_((key << 1) | (result ? 1 : 0)) {
      assert(key != 0 && key < bit(63));
    }

    [[nodiscard]] std::uint64_t key() const { return word_ >> 1; }
    [[nodiscard]] bool result() const { return (word_ & 1) != 0; }

   private:
    std::uint64_t word_ = 0;
  };

  static constexpr std::size_t most_slots = std::size_t{1} << 23;

  // After a refusal the budget is not asked again until many more results have come.
  bool has_plenty_of_room() {
    const bool has_it = 8 * bytes() <= Budget::bytes_left();
    inserted_ = has_it ? inserted_ : 0;
    return has_it;
  }

  [[nodiscard]] std::size_t place_of(std::uint64_t key) const {
    return mix(0, key) & (slots_.size() - 1);
  }

  Lease memory_;
  SlotArray<Slot> slots_{256};
  std::size_t inserted_ = 0;
};

}  // namespace cgtseq
