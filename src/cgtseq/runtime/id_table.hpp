#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

#include "cgtseq/runtime/request.hpp"
#include "cgtseq/runtime/slot_array.hpp"

namespace cgtseq {

/// An open-addressed index from hashes to the ids of items that the caller stores.
class IdTable {
 public:
  static constexpr std::uint32_t none = ~std::uint32_t{0};

  template <class Matches>
  [[nodiscard]] std::uint32_t find(std::uint64_t hash, Matches&& matches) const {
    const auto tag = static_cast<std::uint32_t>(hash);
    const std::size_t mask = slots_.size() - 1;
    for (std::size_t at = tag & mask; slots_[at].id != none; at = (at + 1) & mask) {
      if (slots_[at].tag == tag && matches(slots_[at].id)) {
        return slots_[at].id;
      }
    }
    return none;
  }

  void prefetch(std::uint64_t hash) const {
    __builtin_prefetch(&slots_[static_cast<std::uint32_t>(hash) & (slots_.size() - 1)]);
  }

  /// After this, the next insert cannot throw.
  void make_room() {
    if (const std::size_t size = next_size(); size != slots_.size()) {
      IdTable larger;  // so that a cancellation leaves this one whole
      larger.slots_ = SlotArray<Slot>(size);
      for (const Slot slot : slots_) {
        if (slot.id != none) {
          poll_cancelled();
          larger.place(slot);
        }
      }
      slots_ = std::move(larger.slots_);
    }
  }

  void insert(std::uint64_t hash, std::uint32_t id) {
    make_room();
    place({static_cast<std::uint32_t>(hash), id});
    ++used_;
  }

  [[nodiscard]] std::size_t bytes() const { return slots_.size() * sizeof(Slot); }
  [[nodiscard]] std::size_t bytes_after_insert() const { return next_size() * sizeof(Slot); }

 private:
  struct Slot {
    std::uint32_t tag = 0;
    std::uint32_t id = none;
  };

  // Growing fourfold saves time while the table is small, and twofold saves memory when it is not.
  [[nodiscard]] std::size_t next_size() const {
    const std::size_t growth = slots_.size() < std::size_t{1} << 20 ? 4 : 2;
    return used_ * 2 < slots_.size() ? slots_.size() : slots_.size() * growth;
  }

  void place(Slot slot) {
    const std::size_t mask = slots_.size() - 1;
    std::size_t at = slot.tag & mask;
    while (slots_[at].id != none) {
      at = (at + 1) & mask;
    }
    slots_[at] = slot;
  }

  SlotArray<Slot> slots_{64};
  std::size_t used_ = 0;
};

}  // namespace cgtseq
