// Blue-red cores. Their values are numbers, so the search only ever asks whether a core is above a
// threshold, stops at the first move that says so, and keeps the bounds that it has proved.
#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <optional>

#include "cgtseq/game/engine.hpp"
#include "cgtseq/hackenbush/core.hpp"

namespace cgtseq {

class NumberSearch {
 public:
  /// A number times 2^55. Values are even, which leaves the odd ones for strict bounds.
  using Fixed = std::int64_t;
  static constexpr Fixed nothing = 0;

  explicit NumberSearch(Budget& budget) : table_(budget), collapser_(*this, budget) {}

  /// Nothing if the core has green in it, or is too large for a Fixed.
  [[nodiscard]] static std::optional<Core<Fixed>> convert(Engine& engine, const Core<GameId>& core);
  [[nodiscard]] static Fixed to_fixed(const Dyadic& number);
  [[nodiscard]] static Dyadic to_dyadic(Fixed number);

  [[nodiscard]] Fixed value_of(const Core<Fixed>& core);
  /// A move that `side` likes at least as well as the target.
  [[nodiscard]] std::optional<CoreMove<Fixed>> move_to(const Core<Fixed>& core, Side side,
                                                       Fixed target);

  static Fixed add(Fixed a, Fixed b) { return a + b; }
  static Fixed raise(Colour colour, Fixed above);

 private:
  /// For each player, the least that the core is worth to them.
  using Floors = std::array<Fixed, 2>;
  struct Successor;

  Floors& floors_of(const Core<Fixed>& core);
  /// Thresholds are as `side` counts.
  bool exceeds(const Core<Fixed>& core, Floors& floors, Side side, Fixed threshold);
  std::optional<CoreMove<Fixed>> move_reaching(const Core<Fixed>& core, Side side, Fixed threshold);

  CoreTable table_;
  std::deque<Floors> floors_;
  Collapser<NumberSearch, Fixed> collapser_;
};

}  // namespace cgtseq
