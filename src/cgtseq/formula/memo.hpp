// The values that one definition has given.
#pragma once

#include <unordered_map>

#include "cgtseq/formula/value.hpp"

namespace cgtseq {

/// Words at small arguments lie in an array, as long as that stays fairly full. Other words at word
/// arguments lie in a flat hash table, and all the rest in a map.
class Memo {
 public:
  explicit Memo(std::size_t arity) : arity_(arity) {}

  /// Returns no_word if the value is unknown, or is not a word. argument(i) gives a word.
  [[nodiscard]] Word find_word(auto&& argument) const {
    if (const auto index = static_cast<std::uint64_t>(argument(0));
        index < array_.size() && array_[index] != no_word) {
      return array_[index];
    }
    return slots_.empty() ? no_word : slots_[slot_of(argument)];
  }
  /// Returns null if the value is unknown, or is one that find_word() gives.
  [[nodiscard]] const Value* find_other(std::span<const Value> arguments) const;
  /// Throws BudgetError, and changes nothing, if there is no room.
  void store(std::span<const Value> arguments, const Value& value);

  [[nodiscard]] bool empty() const { return bytes_ == 0; }
  /// About the memory that it keeps in use.
  [[nodiscard]] std::uint64_t bytes() const { return bytes_; }
  void clear();

 private:
  struct Equal {
    using is_transparent = void;
    bool operator()(std::span<const Value> a, std::span<const Value> b) const {
      return std::ranges::equal(a, b);
    }
  };

  /// Where the slot with these arguments starts, or else a free one. A slot is the value, and then
  /// the arguments.
  [[nodiscard]] std::size_t slot_of(auto&& argument) const {
    std::uint64_t hash = 0;
    for (std::size_t i = 0; i < arity_; ++i) {
      hash = mix(hash, static_cast<std::uint64_t>(argument(i)));
    }
    for (;; ++hash) {
      const std::size_t slot = (hash & mask_) * (arity_ + 1);
      bool matches = true;
      for (std::size_t i = 0; i < arity_; ++i) {
        matches &= slots_[slot + 1 + i] == argument(i);
      }
      if (matches || slots_[slot] == no_word) {
        return slot;
      }
    }
  }
  void put(auto&& argument, Word value);
  void grow_table();

  std::size_t arity_;
  std::uint64_t stored_ = 0;
  std::uint64_t bytes_ = 0;
  Lease array_memory_;
  std::vector<Word> array_;
  Lease table_memory_;
  std::vector<Word> slots_;
  std::size_t mask_ = 0;
  std::size_t used_ = 0;
  Lease map_memory_;
  std::unordered_map<std::vector<Value>, Value, ValuesHash, Equal> map_;
};

}  // namespace cgtseq
