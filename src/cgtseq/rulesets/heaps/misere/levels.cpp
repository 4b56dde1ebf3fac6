#include "cgtseq/rulesets/heaps/misere/levels.hpp"

#include <algorithm>
#include <cassert>
#include <numeric>

#include "cgtseq/game/caches.hpp"
#include "cgtseq/runtime/stack.hpp"

namespace cgtseq {
namespace {

// Level 0 has only the empty position, and so has two patterns.
constexpr OutcomeLevels::Pattern lacks_it = 0;
constexpr OutcomeLevels::Pattern has_it = 1;

}  // namespace

OutcomeLevels::OutcomeLevels(Meter& meter) : meter_(meter), levels_(1) {
  Level& lowest = levels_[0];
  lowest.patterns.resize(2);
  lowest.patterns[lacks_it].reasons.push_back({has_it});
  lowest.patterns[has_it].reasons.emplace_back();
  lowest.patterns[has_it].met.insert(has_it);
  lowest.whole = lacks_it;  // A player who has no move wins.
}

void OutcomeLevels::add(std::vector<Kinds> options) {
  assert(!options.empty());
  const Pattern below = whole();
  Level& added = levels_.emplace_back();
  added.memory.hold(100 * options.size());
  added.options = std::move(options);
  added.whole = solve_anew(top(), {}, {below}).pattern;
}

void OutcomeLevels::drop_above(std::uint32_t level) {
  while (top() > level) {
    levels_.pop_back();
  }
  for (Sequence& pattern : levels_.back().patterns) {
    pattern.moved.clear();
  }
}

bool OutcomeLevels::has_empty_position(Pattern pattern) const {
  for (std::uint32_t level = top(); level != 0; --level) {
    pattern = levels_[level].patterns[pattern].first;
  }
  return pattern == has_it;
}

OutcomeLevels::Solution OutcomeLevels::solve(std::uint32_t level, const BitSet& rivals) {
  const auto is_rival = [&](Pattern pattern) { return rivals.has(pattern); };
  Pattern candidate = 0;
  for (const Sequence& known : levels_[level].patterns) {
    if (!known.met.meets(rivals)) {
      meter_.spend(known.reasons.size() / 2);
      for (const Patterns& reason : known.reasons) {
        if (std::ranges::all_of(reason, is_rival)) {
          meter_.spend(5 + (candidate / 2) + (candidate * (candidate / 64) / 100));
          return {candidate, reason};
        }
      }
    }
    ++candidate;
  }
  meter_.spend(5 + (candidate / 2) + (candidate * (candidate / 64) / 100));
  assert(level != 0);
  Solution found = solve_anew(level, rivals.members(), {});
  levels_[level].memory.hold(80 + (sizeof(Pattern) * found.reason.size()));
  levels_[level].patterns[found.pattern].reasons.push_back(found.reason);
  return found;
}

// Finds a rival whose present term is the one needed. One that is in the reason already is
// preferred, so that the reason stays short.
OutcomeLevels::Pattern OutcomeLevels::supplier_of(std::uint32_t level, Pattern needed,
                                                  const Patterns& rivals, const Patterns& places,
                                                  const BitSet& reason) const {
  Pattern supplier = unknown;
  for (std::size_t i = 0; i < rivals.size() && !reason.has(supplier); ++i) {
    if (levels_[level].patterns[places[i]].first == needed &&
        (supplier == unknown || reason.has(rivals[i]))) {
      supplier = rivals[i];
    }
  }
  assert(supplier != unknown);
  return supplier;
}

// The terms that are given are the first of the sequence.
OutcomeLevels::Solution OutcomeLevels::solve_anew(std::uint32_t level, const Patterns& rivals,
                                                  Patterns terms) {
  descend();
  const std::deque<Sequence>& patterns = levels_[level].patterns;
  // Where the rivals have got to, after each number of terms.
  std::vector<Patterns> places(terms.size() + 1, rivals);
  BitSet reason;
  Lease memory;
  for (;;) {
    for (std::size_t before = 1; before < terms.size(); ++before) {
      if (terms[before - 1] == terms.back() && places[before] == places.back()) {
        return {pattern_of(level, terms, before), reason.members()};
      }
    }
    meter_.spend(20 + terms.size() + rivals.size());
    BitSet own;
    if (!terms.empty()) {
      std::ranges::for_each(moved(level, terms.back()), [&](Pattern move) { own.insert(move); });
    }
    BitSet all = own;
    Patterns next = places.back();
    for (Pattern& place : next) {
      all.insert(patterns[place].first);
      place = patterns[place].rest;
    }
    const Solution term = solve(level - 1, all);
    for (const Pattern needed : term.reason) {
      if (!own.has(needed)) {
        meter_.spend(rivals.size() / 4);
        reason.insert(supplier_of(level, needed, rivals, places.back(), reason));
      }
    }
    memory.hold(50 + (sizeof(Pattern) * next.size()));
    terms.push_back(term.pattern);
    places.push_back(std::move(next));
  }
}

const OutcomeLevels::Patterns& OutcomeLevels::moved(std::uint32_t level, Pattern term) {
  Patterns& known = levels_[level - 1].patterns[term].moved;
  if (known.empty()) {
    BitSet found;
    for (const Kinds& option : levels_[level].options) {
      meter_.spend(1 + (option.size() / 2));
      found.insert(std::accumulate(
          option.begin(), option.end(), term,
          [&](Pattern pattern, std::uint32_t kind) { return beside(level - 1, pattern, kind); }));
    }
    known = found.members();
    levels_[level].memory.hold(sizeof(Pattern) * known.capacity());
  }
  return known;
}

OutcomeLevels::Pattern OutcomeLevels::beside(std::uint32_t level, Pattern pattern,
                                             std::uint32_t kind) {
  std::deque<Sequence>& patterns = levels_[level].patterns;
  Sequence& own = patterns[pattern];
  if (kind == level) {
    return own.rest;
  }
  if (own.shifted[kind] == unknown) {
    descend();
    Patterns terms(own.preperiod + own.period);
    meter_.spend(10 + (5 * terms.size()));
    for (Pattern& term : terms) {
      term = beside(level - 1, patterns[pattern].first, kind);
      pattern = patterns[pattern].rest;
    }
    own.shifted[kind] = pattern_of(level, terms, own.preperiod);
  }
  return own.shifted[kind];
}

// The terms from the preperiod on repeat for ever.
OutcomeLevels::Pattern OutcomeLevels::pattern_of(std::uint32_t level, const Patterns& terms,
                                                 std::size_t preperiod) {
  Level& own = levels_[level];
  Patterns cycle(terms.begin() + static_cast<std::ptrdiff_t>(preperiod), terms.end());
  std::size_t period = 1;
  while (cycle.size() % period != 0 ||
         !std::equal(cycle.begin() + static_cast<std::ptrdiff_t>(period), cycle.end(),
                     cycle.begin())) {
    ++period;
  }
  cycle.resize(period);
  const auto known = own.by_cycle.find(cycle);
  Pattern rest = known != own.by_cycle.end() ? known->second : add_cycle(level, std::move(cycle));
  for (std::size_t i = preperiod; i-- > 0;) {
    const std::uint64_t key = pair_key(terms[i], rest);
    if (!own.by_first_and_rest.contains(key)) {
      const auto added = static_cast<Pattern>(own.patterns.size());
      const Sequence& after = own.patterns[rest];
      meter_.spend(20 + (2 * own.patterns.size()));
      own.memory.hold(300 + (sizeof(Pattern) * level) + (added / 2));
      own.patterns.push_back({.first = terms[i],
                              .rest = rest,
                              .preperiod = after.preperiod + 1,
                              .period = after.period,
                              .shifted = Patterns(level, unknown)});
      own.by_first_and_rest[key] = added;
      find_meetings(level, added);
    }
    rest = own.by_first_and_rest[key];
  }
  return rest;
}

// Adds a pattern for each rotation, and returns the first.
OutcomeLevels::Pattern OutcomeLevels::add_cycle(std::uint32_t level, Patterns cycle) {
  Level& own = levels_[level];
  const auto first = static_cast<Pattern>(own.patterns.size());
  const auto period = static_cast<std::uint32_t>(cycle.size());
  meter_.spend(std::uint64_t{period} * (20 + (own.patterns.size() * 2 * period)));
  own.memory.hold(period * (400 + (sizeof(Pattern) * (level + period)) + (first / 2)));
  for (Pattern i = 0; i < period; ++i) {
    const Pattern rest = first + ((i + 1) % period);
    own.patterns.push_back(
        {.first = cycle[0], .rest = rest, .period = period, .shifted = Patterns(level, unknown)});
    own.by_first_and_rest[pair_key(cycle[0], rest)] = first + i;
    own.by_cycle[cycle] = first + i;
    std::ranges::rotate(cycle, cycle.begin() + 1);
  }
  for (Pattern i = 0; i < period; ++i) {
    find_meetings(level, first + i);
  }
  return first;
}

// Two sequences meet if their terms do at some place. A pattern that is not on a cycle is newer
// than its rest, so what is known of the two rests settles all places but the first.
void OutcomeLevels::find_meetings(std::uint32_t level, Pattern pattern) {
  std::deque<Sequence>& patterns = levels_[level].patterns;
  const std::deque<Sequence>& below = levels_[level - 1].patterns;
  Sequence& own = patterns[pattern];
  for (Pattern other = 0; other <= pattern; ++other) {
    const Sequence* a = &own;
    const Sequence* b = &patterns[other];
    bool meets = own.preperiod != 0 && patterns[own.rest].met.has(b->rest);
    for (std::uint32_t left = own.preperiod != 0 ? 1
                                                 : b->preperiod + std::lcm(a->period, b->period);
         left != 0 && !meets; --left) {
      meets = below[a->first].met.has(b->first);
      a = &patterns[a->rest];
      b = &patterns[b->rest];
    }
    if (meets) {
      own.met.insert(other);
      patterns[other].met.insert(pattern);
    }
  }
}

}  // namespace cgtseq
