#include "cgtseq/sequence/canonical_walk.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "cgtseq/game/codes.hpp"

namespace cgtseq {
std::size_t Slots::take_lowest() {
  for (std::size_t i = 0; i < words_.size(); ++i) {
    if (const std::uint64_t word = words_[i]; word != 0) {
      words_[i] &= word - 1;
      return (64 * i) + static_cast<std::size_t>(std::countr_zero(word));
    }
  }
  return capacity;
}

void Slots::keep_only(const Slots& other) {
  for (std::size_t i = 0; i < words_.size(); ++i) {
    words_[i] &= other.words_[i];
  }
}

void Slots::remove(const Slots& other) {
  for (std::size_t i = 0; i < words_.size(); ++i) {
    words_[i] &= ~other.words_[i];
  }
}

std::strong_ordering operator<=>(const Slots& a, const Slots& b) {
  return std::lexicographical_compare_three_way(a.words_.rbegin(), a.words_.rend(),
                                                b.words_.rbegin(), b.words_.rend());
}

CanonicalWalk::CanonicalWalk(std::vector<Integer> forms)
    : forms_(std::move(forms)), slots_(2 * forms_.size()), path_(slots_.size() + 1) {
  Engine engine;
  Codes codes(engine);
  std::vector<GameId> values;
  for (std::size_t i = 0; i < forms_.size(); ++i) {
    values.push_back(codes.value_of(forms_[i]));
    learn_options(i);
  }
  for (std::size_t slot = 0; slot < slots_.size(); ++slot) {
    const GameId value = values[slot / 2];
    for (std::size_t lower = 0; lower < slot; ++lower) {
      if (lower % 2 != slot % 2 ||
          engine.compare(value, values[lower / 2]) == std::partial_ordering::unordered) {
        slots_[slot].compatible_below.insert(lower);
      }
    }
    for (std::size_t i = 0; i < std::min(EarlyForms::count, values.size()); ++i) {
      if (engine.prefers(both_sides[slot % 2], value, values[i])) {
        slots_[slot].matched.insert(i);
      }
    }
    path_[0].allowed.insert(slot);
  }
  return_to({});
}

void CanonicalWalk::learn_options(std::size_t form) {
  for (const Option& option : options(forms_[form])) {
    const auto early =
        static_cast<std::size_t>(std::ranges::lower_bound(forms_, option.game) - forms_.begin());
    const std::size_t other_side = index_of(opposite(option.side));
    slots_[(2 * form) + other_side].replies.insert(early);
    slots_with_reply_[other_side][early].insert((2 * form) + other_side);
    for (std::size_t set = 0; set < EarlyForms::sets_of_day_one && form < EarlyForms::count;
         ++set) {
      if ((set & bit(early)) != 0) {
        having_option_[index_of(option.side)][set].insert(form);
      }
    }
  }
}

Integer CanonicalWalk::code_of(const Slots& slots) const {
  std::vector<Option> options;
  slots.for_each(
      [&](std::size_t slot) { options.push_back({forms_[slot / 2], both_sides[slot % 2]}); });
  return from_sorted_options(std::move(options));
}

// The definition of the order, for all the early forms at once. Each round settles one more day.
CanonicalWalk::BySide CanonicalWalk::outdone_by(BySide matched) const {
  BySide outdone{};
  for (int day = 0; day <= 2; ++day) {
    const auto outdone_for = [&](std::size_t side) {
      const std::size_t other = 1 - side;
      return EarlyForms::all()
          .without(matched[other])
          .without(having_option_[side][outdone[other].set_of_day_one()]);
    };
    outdone = {outdone_for(0), outdone_for(1)};
  }
  return outdone;
}

bool CanonicalWalk::choose(std::size_t slot) {
  Step& step = path_[depth_ + 1] = path_[depth_];
  ++depth_;
  step.chosen.insert(slot);
  step.allowed.keep_only(slots_[slot].compatible_below);
  step.matched[slot % 2].add(slots_[slot].matched);
  step.replies[slot % 2].add(slots_[slot].replies);
  rule_out_reversible(step);
  step.untried = step.allowed;
  const BySide outdone = outdone_by(step.matched);
  return !outdone[0].meets(step.replies[0]) && !outdone[1].meets(step.replies[1]);
}

// The worst that can follow this step, for one player, is that the opponent gains every allowed
// option. If a reply reverses an option even then, it always does. So that option cannot be added,
// or if it has been, the branch ends.
void CanonicalWalk::rule_out_reversible(Step& step) const {
  for (Slots before; step.allowed != before && !step.allowed.empty();) {
    before = step.allowed;
    BySide most = step.matched;
    step.allowed.for_each([&](std::size_t slot) { most[slot % 2].add(slots_[slot].matched); });
    const BySide always{outdone_by({step.matched[0], most[1]})[0],
                        outdone_by({most[0], step.matched[1]})[1]};
    if (always[0].meets(step.replies[0]) || always[1].meets(step.replies[1])) {
      step.allowed = {};
    }
    for (std::size_t side = 0; side < 2; ++side) {
      always[side].without(step.reversing[side]).for_each([&](std::size_t reply) {
        step.allowed.remove(slots_with_reply_[side][reply]);
      });
    }
    step.reversing = always;
  }
}

// A set comes just before its extensions by lower slots, which come in the order of those slots.
bool CanonicalWalk::advance() {
  while (true) {
    if (const std::size_t slot = path_[depth_].untried.take_lowest(); slot != Slots::capacity) {
      if (choose(slot)) {
        return true;
      }
    } else if (depth_ == 0) {
      return false;
    } else {
      --depth_;
    }
  }
}

void CanonicalWalk::return_to(const Slots& slots) {
  depth_ = 0;
  path_[0].untried = path_[0].allowed;
  std::vector<std::size_t> ascending;
  slots.for_each([&](std::size_t slot) { ascending.push_back(slot); });
  for (auto slot = ascending.rbegin(); slot != ascending.rend(); ++slot) {
    while (path_[depth_].untried.take_lowest() != *slot) {
    }
    choose(*slot);
  }
}

}  // namespace cgtseq
