// Finds the misere outcome of every position that is made of some kinds of heap, however many of
// each it has.
//
// The kinds are numbered from 1, and a move in one leaves only lower kinds. A pattern of level i is
// a set of positions of the kinds up to i: those X for which A + X is a P-position, for some fixed
// A. It is stored as the sequence of the patterns of level i - 1 that it shows beside 0, 1, 2, ...
// heaps of kind i. If the quotient is finite, that sequence comes to repeat. So a pattern is its
// first term and the pattern of the rest, and equal patterns are stored once. The patterns of the
// top level are then the elements of the misere quotient.
//
// The pattern of A follows from the patterns of the options of A, which are its rivals. X belongs
// to it if and only if X is in no rival, and no option of X belongs to it. So each term of its
// sequence is found at the level below. The rivals there are the terms of the rivals, and what a
// move in a heap of kind i makes of the term before. When all those repeat, the sequence does.
//
// Few of the rivals ever supply a winning move, and those are kept as the reason for the pattern.
// Any rivals that include the reason, and do not meet the pattern, give the same pattern. This is
// Plambeck and Siegel's principle of mex interpolation, and it answers nearly every question.
#pragma once

#include <deque>
#include <map>
#include <span>
#include <unordered_map>
#include <vector>

#include "cgtseq/runtime/bit_set.hpp"
#include "cgtseq/runtime/meter.hpp"

namespace cgtseq {

class OutcomeLevels {
 public:
  using Pattern = std::uint32_t;
  /// A position, as the kinds of its heaps.
  using Kinds = std::vector<std::uint32_t>;

  explicit OutcomeLevels(Meter& meter);

  [[nodiscard]] std::uint32_t top() const { return static_cast<std::uint32_t>(levels_.size() - 1); }
  /// Adds a kind of heap, which must have an option. If this throws, drop_above() must be called.
  void add(std::vector<Kinds> options);
  void drop_above(std::uint32_t level);
  [[nodiscard]] const std::vector<Kinds>& options(std::uint32_t kind) const {
    return levels_[kind].options;
  }

  // The patterns of these three are of the top level.
  /// The set of all the P-positions.
  [[nodiscard]] Pattern whole() const { return levels_.back().whole; }
  /// The pattern of A plus a heap of this kind, from that of A.
  [[nodiscard]] Pattern beside(Pattern pattern, std::uint32_t kind) {
    return beside(top(), pattern, kind);
  }
  /// Whether A itself is a P-position.
  [[nodiscard]] bool has_empty_position(Pattern pattern) const;

 private:
  static constexpr Pattern unknown = UINT32_MAX;
  using Patterns = std::vector<Pattern>;

  struct Sequence {
    Pattern first = 0;
    Pattern rest = 0;
    std::uint32_t preperiod = 0;
    std::uint32_t period = 1;
    /// The patterns of its level that share a position with it.
    BitSet met = {};
    std::vector<Patterns> reasons = {};
    /// The results of beside(), by kind.
    Patterns shifted = {};
    /// The patterns that a move in a heap of the next kind makes of it.
    Patterns moved = {};
  };
  struct Level {
    std::vector<Kinds> options;
    std::deque<Sequence> patterns;
    std::unordered_map<std::uint64_t, Pattern> by_first_and_rest;
    std::map<Patterns, Pattern> by_cycle;
    Pattern whole = 0;
    Lease memory;
  };
  struct Solution {
    Pattern pattern = 0;
    Patterns reason;
  };

  Solution solve(std::uint32_t level, const BitSet& rivals);
  Solution solve_anew(std::uint32_t level, const Patterns& rivals, Patterns terms);
  [[nodiscard]] Pattern supplier_of(std::uint32_t level, Pattern needed, const Patterns& rivals,
                                    const Patterns& places, const BitSet& reason) const;
  const Patterns& moved(std::uint32_t level, Pattern term);
  Pattern beside(std::uint32_t level, Pattern pattern, std::uint32_t kind);
  Pattern pattern_of(std::uint32_t level, const Patterns& terms, std::size_t preperiod);
  Pattern add_cycle(std::uint32_t level, Patterns cycle);
  void find_meetings(std::uint32_t level, Pattern pattern);

  Meter& meter_;
  std::deque<Level> levels_;
};

}  // namespace cgtseq
