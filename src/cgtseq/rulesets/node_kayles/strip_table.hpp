// What is known of each strip, in about 12 bytes.
#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <cstdint>

#include "cgtseq/runtime/bits.hpp"
#include "cgtseq/runtime/budget.hpp"
#include "cgtseq/runtime/slot_array.hpp"

namespace cgtseq {

/// What is known of a strip: either its nim-value, or some values that it does not have.
class NimFacts {
 public:
  NimFacts() = default;
  [[nodiscard]] static NimFacts exactly(unsigned value) { return NimFacts(known | value); }
  /// Bit v stands for the value v. Those from 15 up are forgotten.
  [[nodiscard]] static NimFacts none_of(std::uint64_t values) { return NimFacts(values % known); }

  [[nodiscard]] bool is_known() const { return bits_ >= known; }
  [[nodiscard]] unsigned value() const {
    assert(is_known());
    return bits_ - known;
  }
  [[nodiscard]] std::uint64_t excluded() const { return is_known() ? ~bit(value()) : bits_; }
  /// Whether these facts tell if the strip has this value.
  [[nodiscard]] bool settle(unsigned value) const {
    return is_known() || (excluded() & bit(value)) != 0;
  }

 private:
  static constexpr unsigned known = 1U << 15;
  explicit NimFacts(std::uint64_t bits) : bits_(static_cast<std::uint16_t>(bits)) {}
  std::uint16_t bits_ = 0;
};

/// The keys are scrambled one to one, and kept in descending order, each at or after the slot that
/// is proportional to it. So a search for an absent key ends as soon as one for a present key, even
/// when the table is nine tenths full (Amble and Knuth's ordered hash tables). The table grows a
/// shard at a time, so it never needs room for a second copy.
class StripTable {
 public:
  [[nodiscard]] NimFacts find(std::uint64_t key) const {
    const std::uint64_t hash = scrambled(key);
    const Slot* const slot = shard_of(hash).place_of(hash);
    return slot->hash() == hash ? slot->facts : NimFacts();
  }
  void prefetch(std::uint64_t key) const {
    const std::uint64_t hash = scrambled(key);
    const Slot* const home = shard_of(hash).home_of(hash);
    __builtin_prefetch(home);
    __builtin_prefetch(home + 4);
  }
  void set(std::uint64_t key, NimFacts facts);

 private:
  static constexpr unsigned shard_bits = 6;

  struct Slot {
    std::array<std::uint16_t, 4> hash_in_pieces;  // so that a slot needs no padding; 0 if empty
    NimFacts facts;

    [[nodiscard]] std::uint64_t hash() const {
      return std::bit_cast<std::uint64_t>(hash_in_pieces);
    }
  };

  struct Shard {
    std::size_t homes = 16;
    std::size_t used = 0;
    /// Past the homes there is room for those that overflow. The last slot stays empty.
    SlotArray<Slot> slots{2 * homes};

    [[nodiscard]] Slot* home_of(std::uint64_t hash) const {
      return &slots[high_word(Wide{~hash << shard_bits} * homes)];
    }
    [[nodiscard]] Slot* place_of(std::uint64_t hash) const {
      Slot* slot = home_of(hash);
      while (slot->hash() > hash) {
        ++slot;
      }
      return slot;
    }
    void grow(Lease& memory);
  };

  [[nodiscard]] static std::uint64_t scrambled(std::uint64_t key) {
    key *= 0x9e3779b97f4a7c15U;
    return (key ^ (key >> 32)) * 0xd6e8feb86659fd93U;
  }
  [[nodiscard]] const Shard& shard_of(std::uint64_t hash) const {
    return shards_[hash >> (64 - shard_bits)];
  }

  Lease memory_;
  std::array<Shard, bit(shard_bits)> shards_;
};

}  // namespace cgtseq
