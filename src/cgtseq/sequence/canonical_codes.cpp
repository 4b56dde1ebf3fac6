#include "cgtseq/sequence/canonical_codes.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "cgtseq/integer/store.hpp"
#include "cgtseq/runtime/limits.hpp"

namespace cgtseq {
namespace {

// The forms of each day serve as options for the next, until there are enough.
std::vector<Integer> first_forms() {
  std::vector<Integer> forms{0};
  while (forms.size() < Slots::capacity / 2) {
    CanonicalWalk walk(std::exchange(forms, {0}));
    while (forms.size() < Slots::capacity / 2 && walk.advance()) {
      forms.push_back(walk.code_of(walk.current()));
    }
  }
  return forms;
}

}  // namespace

CanonicalCodes::CanonicalCodes() : walk_(first_forms()) {}

void CanonicalCodes::advance() {
  poll_cancelled();
  if (!walk_.advance()) {
    throw std::logic_error("the list of options ends before the stated reach of A126011");
  }
  if (++index_ == checkpoints_.size() * stride) {
    checkpoints_.push_back(walk_.current());
  }
}

void CanonicalCodes::return_to(std::size_t checkpoint) {
  walk_.return_to(checkpoints_[checkpoint]);
  index_ = checkpoint * stride;
}

Integer CanonicalCodes::code(std::uint64_t index) {
  const std::size_t checkpoint = std::min<std::size_t>(index / stride, checkpoints_.size() - 1);
  if (index_ > index || index_ < checkpoint * stride) {
    return_to(checkpoint);
  }
  while (index_ < index) {
    advance();
  }
  return walk_.code_of(walk_.current());
}

std::uint64_t CanonicalCodes::count_below(const Slots& bound) {
  const auto after = std::ranges::upper_bound(checkpoints_, bound);
  return_to(static_cast<std::size_t>(after - checkpoints_.begin()) - 1);
  while (walk_.current() < bound) {
    advance();
  }
  return index_;
}

// The first slot whose bit is this option's or a higher one.
std::size_t CanonicalCodes::first_slot_from(const Option& option) const {
  const auto form = std::ranges::lower_bound(walk_.forms(), option.game);
  const auto place = static_cast<std::size_t>(form - walk_.forms().begin());
  return (2 * place) + (*form == option.game ? index_of(option.side) : 0);
}

std::uint64_t CanonicalCodes::count_below_power(std::uint64_t bits) {
  const std::size_t slot = first_slot_from(option_at(bits));
  if (const auto known = counts_by_slot_.find(slot); known != counts_by_slot_.end()) {
    return known->second;
  }
  Slots bound;
  bound.insert(slot);
  return counts_by_slot_[slot] = count_below(bound);
}

std::uint64_t CanonicalCodes::index_of_code(const Integer& canonical) {
  if (bit_length(canonical) > most_bits) {
    limits::refuse_as(
        "this code is canonical, but its index is beyond reach: codes are counted below 2^10^18",
        "2^10^18", Cause::beyond_reach);
  }
  Slots slots;
  for_each_option(canonical, [&](const Option& option) { slots.insert(first_slot_from(option)); });
  return count_below(slots);
}

}  // namespace cgtseq
