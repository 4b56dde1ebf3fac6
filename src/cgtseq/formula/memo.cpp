#include "cgtseq/formula/memo.hpp"

namespace cgtseq {

const Value* Memo::find_other(std::span<const Value> arguments) const {
  const auto found = map_.empty() ? map_.end() : map_.find(arguments);
  return found != map_.end() ? &found->second : nullptr;
}

void Memo::put(auto&& argument, Word value) {
  const std::size_t slot = slot_of(argument);
  slots_[slot] = value;
  for (std::size_t i = 0; i < arity_; ++i) {
    slots_[slot + 1 + i] = argument(i);
  }
}

void Memo::store(std::span<const Value> arguments, const Value& value) {
  constexpr std::size_t bytes_of_node = 112;
  if (!value.is_word() || !std::ranges::all_of(arguments, &Value::is_word)) {
    std::uint64_t own = bytes_of_node + (arity_ * sizeof(Value)) + value.loose_bytes();
    std::uint64_t weight = value.weight();
    for (const Value& argument : arguments) {
      own += argument.loose_bytes();
      weight += argument.weight();
    }
    map_memory_.hold(own);
    map_.emplace(std::vector(arguments.begin(), arguments.end()), value);
    bytes_ += own + (weight * sizeof(Value));
    return;
  }
  if (const auto index = static_cast<std::uint64_t>(arguments[0].word());
      arity_ == 1 && index < 1024 + (4 * stored_)) {
    if (index >= array_.size()) {
      reserve_within_budget(array_, index + 1 - array_.size(), array_memory_);
      array_.resize(array_.capacity(), no_word);
    }
    array_[index] = value.word();
  } else {
    if (2 * used_ >= mask_) {
      grow_table();
    }
    put([arguments](std::size_t i) { return arguments[i].word(); }, value.word());
    ++used_;
  }
  ++stored_;
  bytes_ += 4 * (arity_ + 1) * sizeof(Word);
}

void Memo::clear() {
  array_ = std::vector<Word>();
  slots_ = std::vector<Word>();
  map_ = decltype(map_)();
  stored_ = bytes_ = mask_ = used_ = 0;
  for (Lease* const memory : {&array_memory_, &table_memory_, &map_memory_}) {
    memory->clear();
  }
}

void Memo::grow_table() {
  const std::size_t count = std::max<std::size_t>(2 * (mask_ + 1), 64);
  const std::size_t width = arity_ + 1;
  Budget::require_room(count * width * sizeof(Word));
  table_memory_.grow_to(count * width * sizeof(Word));
  const std::vector<Word> old = std::exchange(slots_, std::vector<Word>(count * width, no_word));
  mask_ = count - 1;
  for (std::size_t slot = 0; slot < old.size(); slot += width) {
    if (old[slot] != no_word) {
      put([&](std::size_t i) { return old[slot + 1 + i]; }, old[slot]);
    }
  }
}

}  // namespace cgtseq
