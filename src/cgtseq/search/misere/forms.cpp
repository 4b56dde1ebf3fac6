#include "cgtseq/search/misere/forms.hpp"

#include <algorithm>
#include <numeric>

#include "cgtseq/runtime/bit_set.hpp"
#include "cgtseq/runtime/stack.hpp"

namespace cgtseq {

MisereForms::MisereForms(Meter& meter) : meter_(meter), nimbers_{{zero}} {
  entries_.push_back({});
  static_cast<void>(nimber(1));
}

MisereForms::Form MisereForms::nimber(std::uint64_t size) {
  if (size >= nimbers_.back().size()) {
    constexpr std::uint64_t largest = 1'000'000;
    if (size > largest) {
      limits::refuse("in misere play, a Nim heap beside other games is too large", largest,
                     "counters");
    }
    meter_.spend(size - nimbers_.back().size());
    entries_.make_room(size + 1 - nimbers_.back().size());
    if (size >= nimbers_.back().capacity()) {
      memory_.hold(2 * size * sizeof(Form));
      std::vector<Form> longer = nimbers_.back();
      longer.reserve(2 * size);
      nimbers_.push_back(std::move(longer));
    }
    for (std::vector<Form>& all = nimbers_.back(); all.size() <= size;) {
      const auto heap = static_cast<std::uint32_t>(all.size());
      entries_.push_back({std::span(all), heap, heap, heap == 1 ? 0 : heap});
      all.push_back(static_cast<Form>(entries_.size() - 1));
    }
  }
  return nimbers_.back()[size];
}

// The options of the simpler game are less than it, and the other options are greater.
bool MisereForms::simplifies_to(std::span<const Form> options, Form simpler) const {
  const std::span<const Form> kept = entries_[simpler].options;
  return kept.size() < options.size() && options[kept.size()] > simpler &&
         std::ranges::equal(kept, options.first(kept.size())) &&
         std::ranges::all_of(options.subspan(kept.size()),
                             [&](Form extra) {
                               return std::ranges::binary_search(entries_[extra].options, simpler);
                             }) &&
         (simpler != zero || std::ranges::any_of(options, [this](Form option) {
            return entries_[option].misere_nim_value == 0;
          }));
}

MisereForms::Form MisereForms::make(std::vector<Form>& options) {
  meter_.spend(10 + (2 * options.size()));
  std::ranges::sort(options);
  options.erase(std::ranges::unique(options).begin(), options.end());
  if (const std::vector<Form>& heaps = nimbers_.back();
      options.size() <= heaps.size() && std::equal(options.begin(), options.end(), heaps.begin())) {
    return nimber(options.size());
  }
  const std::uint64_t hash = std::accumulate(options.begin(), options.end(), std::uint64_t{0}, mix);
  const Form known = index_.find(
      hash, [&](Form other) { return std::ranges::equal(entries_[other].options, options); });
  if (known != IdTable::none) {
    return known;
  }
  meter_.spend(20 + (2 * options.size()) + entries_[options.back()].options.size());
  for (const Form simpler : entries_[options.back()].options) {
    if (simplifies_to(options, simpler)) {
      return simpler;
    }
  }
  memory_.hold(32 + (options.size() * sizeof(Form)));
  index_.make_room();
  entries_.push_back(entry_of(lists_.store(options)));
  const auto form = static_cast<Form>(entries_.size() - 1);
  index_.insert(hash, form);
  return form;
}

// A game is tame, in the wider sense of Winning Ways, if its tame options alone give it the values
// of a position of Nim, and each other option can be answered by a tame move to either value.
MisereForms::Entry MisereForms::entry_of(std::span<const Form> options) const {
  const auto mex = [&](std::uint32_t Entry::* value, bool only_tame) {
    BitSet taken;
    for (const Form option : options) {
      if (!only_tame || entries_[option].is_tame) {
        taken.insert(entries_[option].*value);
      }
    }
    std::uint32_t least = 0;
    while (taken.has(least)) {
      ++least;
    }
    return least;
  };
  Entry entry{options, 0, mex(&Entry::nim_value, false), mex(&Entry::misere_nim_value, false),
              false};
  for (const Form option : options) {
    entry.birthday = std::max(entry.birthday, entries_[option].birthday + 1);
  }
  const auto is_kept = [&](std::uint32_t Entry::* value) {
    const auto restores = [&](Form reply) {
      return entries_[reply].is_tame && entries_[reply].*value == entry.*value;
    };
    return mex(value, true) == entry.*value && std::ranges::all_of(options, [&](Form option) {
             return entries_[option].is_tame ||
                    std::ranges::any_of(entries_[option].options, restores);
           });
  };
  entry.is_tame = (entry.is_firm() || entry.nim_value + entry.misere_nim_value == 1) &&
                  is_kept(&Entry::nim_value) && is_kept(&Entry::misere_nim_value);
  return entry;
}

MisereForms::Form MisereForms::sum(Form a, Form b) {
  if (a > b) {
    std::swap(a, b);
  }
  if (a == zero) {
    return b;
  }
  if (a == star && entries_[b].is_nimber) {
    return nimber(entries_[b].nim_value ^ 1);
  }
  meter_.spend(3);
  if (const Form known = sums_.find(pair_key(a, b)); known != no_game) {
    return known;
  }
  descend();
  std::vector<Form> options;
  for (const auto& [moved, other] : {std::pair(a, b), std::pair(b, a)}) {
    for (const Form option : std::span(entries_[moved].options)) {
      options.push_back(sum(option, other));
    }
  }
  const Form total = make(options);
  sums_.insert(pair_key(a, b), total, meter_);
  return total;
}

}  // namespace cgtseq
