// What the rules of a game may say about a position, and how the searches read any set of rules.
// docs/new-games.md describes each member that rules may have.
#pragma once

#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <ranges>
#include <type_traits>
#include <utility>

#include "cgtseq/game/game_store.hpp"

#pragma GCC visibility push(default)
namespace cgtseq {

/// Says that a part has the same value as this position, or its negative if `negated` is set.
template <class Position>
struct Alike {
  Position position;
  bool negated = false;
};

/// A part whose value is an integer. A positive count is free moves for Left, and a negative one
/// for Right.
struct FreeMoves {
  std::int64_t count = 0;
};

/// A part of an impartial game whose nim-value is known.
struct NimHeap {
  std::uint32_t size = 0;
};

/// Says that the mean value of a part is at least `low` and at most `high`. Bounds on the value
/// itself are such bounds too.
struct Bounds {
  double low = -std::numeric_limits<double>::infinity();
  double high = std::numeric_limits<double>::infinity();
};

/// A hash of 128 bits, by which the search for the winner knows a position. Different lists of
/// words give results that behave as independent random numbers, so sums of fingerprints differ
/// too.
struct Fingerprint {
  std::uint64_t low = 0;
  std::uint64_t high = 0;

  /// The fingerprint of the words so far, followed by this one.
  [[nodiscard, gnu::always_inline]] constexpr Fingerprint with(std::uint64_t word) const {
    return {
        scrambled((low ^ word) + 0x9e3779b97f4a7c15U, 0xbf58476d1ce4e5b9U, 0x94d049bb133111ebU),
        scrambled((high + word) ^ 0x2545f4914f6cdd1dU, 0xff51afd7ed558ccdU, 0xc4ceb9fe1a85ec53U)};
  }

  friend constexpr Fingerprint operator+(Fingerprint a, Fingerprint b) {
    return {a.low + b.low, a.high + b.high};
  }
  friend constexpr Fingerprint operator-(Fingerprint a) { return {-a.low, -a.high}; }
  friend constexpr bool operator==(Fingerprint, Fingerprint) = default;

 private:
  [[gnu::always_inline]] static constexpr std::uint64_t scrambled(std::uint64_t word,
                                                                  std::uint64_t first_factor,
                                                                  std::uint64_t second_factor) {
    word = (word ^ (word >> 32)) * first_factor;
    word = (word ^ (word >> 29)) * second_factor;
    return word ^ (word >> 32);
  }
};

namespace detail {

inline constexpr std::uint64_t usual_steps = 4;

/// Steps that `split` has taken, and that belong to no part.
struct Effort {
  std::uint64_t steps = 0;
};

template <class Rules>
using PositionOf = typename Rules::Position;

template <class Rules>
concept Impartial = requires(Rules rules, const PositionOf<Rules>& position) {
  rules.options(position, std::declval<void (&)(const PositionOf<Rules>&)>());
};

template <class Rules, class Visit>
void for_each_option(Rules& rules, const PositionOf<Rules>& position, Side side, Visit&& visit) {
  if constexpr (Impartial<std::remove_const_t<Rules>>) {
    rules.options(position, visit);
  } else {
    rules.options(position, side, visit);
  }
}

/// What `split` calls. It passes each part on to taker.take_part(normal form, is_negated), and each
/// integer or nim-value to taker.take_value(count).
template <class Rules, class Taker>
struct PartTaker {
  using Position = PositionOf<Rules>;

  Rules& rules;
  Taker& taker;

  void operator()(const Position& part) const {
    if constexpr (requires { rules.normal(part); }) {
      take(rules.normal(part));
    } else {
      take(part);
    }
  }
  template <std::same_as<Alike<Position>> Normal>
  void operator()(Normal part) const {
    take(std::move(part));
  }
  template <std::same_as<FreeMoves> Moves>
  void operator()(Moves moves) const
    requires(!Impartial<Rules>)
  {
    taker.take_value(moves.count);
  }
  template <std::same_as<NimHeap> Heap>
  void operator()(Heap heap) const
    requires Impartial<Rules>
  {
    taker.take_value(heap.size);
  }

  template <std::same_as<Effort> Spent>
  void operator()(Spent effort) const {
    taker.spend(effort.steps);
  }

  void take(Position part) const { taker.take_part(std::move(part), false); }
  void take(Alike<Position> alike) const {
    taker.take_part(std::move(alike.position), alike.negated && !Impartial<Rules>);
  }
};

template <class Rules, class Taker>
void take_parts(Rules& rules, const PositionOf<Rules>& position, Taker& taker) {
  const PartTaker<Rules, Taker> add{rules, taker};
  if constexpr (requires { rules.split(position, add); }) {
    rules.split(position, add);
  } else {
    add(position);
  }
}

template <class Rules>
std::size_t hash_of(Rules& rules, const PositionOf<Rules>& position) {
  if constexpr (requires { rules.hash(position); }) {
    return rules.hash(position);
  } else {
    return std::hash<PositionOf<Rules>>()(position);
  }
}

/// The steps of the budget that it took to find a part. A step is about ten nanoseconds.
template <class Rules>
std::uint64_t steps_for(Rules& rules, const PositionOf<Rules>& part) {
  if constexpr (requires { std::uint64_t{rules.steps(part)}; }) {
    return rules.steps(part);
  } else {
    return usual_steps;
  }
}

/// The memory that a position points to.
template <class Rules, class Position = PositionOf<Rules>>
std::size_t bytes_outside(Rules& rules, const PositionOf<Rules>& position) {
  if constexpr (requires { std::size_t{rules.bytes(position)}; }) {
    return rules.bytes(position);
  } else if constexpr (std::ranges::sized_range<Position> &&
                       !std::is_trivially_copyable_v<Position>) {
    return std::ranges::size(position) * sizeof(std::ranges::range_value_t<Position>);
  } else {
    return 0;
  }
}

}  // namespace detail
}  // namespace cgtseq
#pragma GCC visibility pop
