// What a search has learnt of the pieces of a board.
#pragma once

#include <optional>
#include <utility>

#include "cgtseq/rulesets/hackenbush/bitboard.hpp"
#include "cgtseq/runtime/meter.hpp"

namespace cgtseq {

/// The table grows while the budget has room. After that, a new entry replaces the smaller piece in
/// its pair of slots, since that is cheaper to search again.
template <class Mask, class Value>
class PieceTable {
 public:
  /// The first mask is the edges, and is never empty. The second holds whatever else identifies the
  /// position.
  using Key = std::pair<Mask, Mask>;

  [[nodiscard]] std::optional<Value> find(const Key& key) const {
    for (const Slot& slot : pairs_[place_of(key)].slots) {
      if (slot.key == key) {
        return slot.value;
      }
    }
    return std::nullopt;
  }

  void store(const Key& key, const Value& value) {
    const std::uint64_t bytes = pairs_.size() * sizeof(Pair);
    if (used_ > pairs_.size() && 2 * bytes <= Budget::bytes_left()) {
      memory_.hold(bytes);
      used_ = 0;
      for (const Pair& pair : std::exchange(pairs_, std::vector<Pair>(2 * pairs_.size()))) {
        poll_cancelled();
        for (const Slot& slot : pair.slots) {
          if (slot.key.first != 0) {
            put(slot);
          }
        }
      }
    }
    put({key, value});
  }

 private:
  struct Slot {
    Key key{};
    Value value{};
  };
  struct Pair {
    std::array<Slot, 2> slots;
  };

  [[nodiscard]] std::size_t place_of(const Key& key) const {
    std::uint64_t hash = 0;
    for (const Mask mask : {key.first, key.second}) {
      hash = mix(hash, static_cast<std::uint64_t>(mask) + (31 * high_word(mask)));
    }
    return hash & (pairs_.size() - 1);
  }

  void put(const Slot& slot) {
    auto& [first, second] = pairs_[place_of(slot.key)].slots;
    const bool in_second =
        first.key != slot.key &&
        (second.key == slot.key || count_bits(second.key.first) < count_bits(first.key.first));
    Slot& chosen = in_second ? second : first;
    used_ += chosen.key.first == 0 ? 1U : 0U;
    chosen = slot;
  }

  Lease memory_;
  std::vector<Pair> pairs_ = std::vector<Pair>(32);
  std::size_t used_ = 0;
};

}  // namespace cgtseq
