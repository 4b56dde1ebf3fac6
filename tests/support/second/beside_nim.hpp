// Finds a nim-value by playing the position beside a Nim heap, and asking only who wins. The player
// to move loses if and only if the heap is that value. It shares no code with the library's search.
#pragma once

#include <algorithm>
#include <vector>

#include "cgtseq/runtime/bits.hpp"

namespace cgtseq::plain {

/// Rules has options, split and normal. A position is a set of bits, and a part is never empty.
template <class Rules>
class BesideNim {
 public:
  explicit BesideNim(Rules rules = {}) : rules_(rules) {}

  unsigned nim_value(Wide part) { return value_of(rules_.normal(part)); }

 private:
  struct Slot {
    std::uint64_t low = 0;
    std::uint64_t high = 0;
    std::uint32_t wins = 0;  // The mover wins beside each of these heaps.
    std::int32_t value = -1;

    [[nodiscard]] Wide part() const { return (Wide{high} << 64) | low; }
  };
  /// The parts of an option, of which the first is the largest.
  struct Option {
    int size = 0;
    std::size_t first = 0;
    std::size_t end = 0;
  };

  [[nodiscard]] std::size_t home(Wide part) const {
    return mix(mix(0, high_word(part)), static_cast<std::uint64_t>(part)) & (slots_.size() - 1);
  }
  Slot& find(Wide part) {
    std::size_t at = home(part);
    while (slots_[at].part() != 0 && slots_[at].part() != part) {
      at = (at + 1) & (slots_.size() - 1);
    }
    return slots_[at];
  }
  Slot& insert(Wide part) {
    if (find(part).part() == 0 && ++used_ > slots_.size() / 4 * 3) {
      std::vector<Slot> old(2 * slots_.size());
      old.swap(slots_);
      for (const Slot& slot : old) {
        if (slot.part() != 0) {
          find(slot.part()) = slot;
        }
      }
    }
    Slot& slot = find(part);
    slot.low = static_cast<std::uint64_t>(part);
    slot.high = high_word(part);
    return slot;
  }

  unsigned value_of(Wide part) {
    if (const std::int32_t known = find(part).value; known >= 0) {
      return static_cast<unsigned>(known);
    }
    unsigned heap = 0;
    while (!mover_loses(part, heap)) {
      ++heap;
    }
    return heap;
  }

  bool mover_loses(Wide part, unsigned heap) {
    if (const Slot known = find(part); known.value >= 0 || (known.wins & bit(heap)) != 0) {
      return known.value == static_cast<std::int32_t>(heap);
    }
    const std::size_t parts = parts_.size();
    const std::size_t options = options_.size();
    const bool wins = has_winning_move(part, heap);
    parts_.resize(parts);
    options_.resize(options);
    Slot& slot = insert(part);
    if (wins) {
      slot.wins |= 1U << heap;
    } else {
      slot.value = static_cast<std::int32_t>(heap);
    }
    return !wins;
  }

  void list_options(Wide part) {
    rules_.options(part, [&](Wide rest) {
      Option option{0, parts_.size(), 0};
      rules_.split(rest, [&](Wide piece) {
        parts_.push_back(rules_.normal(piece));
        __builtin_prefetch(&slots_[home(parts_.back())]);
        if (count_bits(piece) > option.size) {
          option.size = count_bits(piece);
          std::swap(parts_[option.first], parts_.back());
        }
      });
      option.end = parts_.size();
      options_.push_back(option);
    });
  }

  bool is_known_as(const Option& option, unsigned heap) {
    for (std::size_t i = option.first; i < option.end; ++i) {
      const std::int32_t value = find(parts_[i]).value;
      if (value < 0) {
        return false;
      }
      heap ^= static_cast<unsigned>(value);
    }
    return heap == 0;
  }

  // Known wins come first, then the moves that cut the part well, those in the heap, and the rest.
  bool has_winning_move(Wide part, unsigned heap) {
    std::size_t next = options_.size();
    list_options(part);
    const std::size_t end = options_.size();
    for (std::size_t i = next; i < end; ++i) {
      if (is_known_as(options_[i], heap)) {
        return true;
      }
    }
    std::ranges::sort(options_.begin() + static_cast<std::ptrdiff_t>(next), options_.end(), {},
                      &Option::size);
    for (; next < end && options_[next].size < count_bits(part) - 12; ++next) {
      if (mover_loses_all(options_[next], heap)) {
        return true;
      }
    }
    for (unsigned smaller = 0; smaller < heap; ++smaller) {
      if (mover_loses(part, smaller)) {
        return true;
      }
    }
    for (; next < end; ++next) {
      if (mover_loses_all(options_[next], heap)) {
        return true;
      }
    }
    return false;
  }

  // Each part except the largest is replaced by its heap, and the heaps by one.
  bool mover_loses_all(Option option, unsigned heap) {
    for (std::size_t i = option.first + 1; i < option.end; ++i) {
      heap ^= value_of(parts_[i]);
    }
    return option.first == option.end ? heap == 0 : mover_loses(parts_[option.first], heap);
  }

  Rules rules_;
  std::vector<Slot> slots_ = std::vector<Slot>(1024);
  std::size_t used_ = 0;
  std::vector<Wide> parts_;
  std::vector<Option> options_;
};

}  // namespace cgtseq::plain
