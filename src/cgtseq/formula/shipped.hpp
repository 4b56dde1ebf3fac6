// Rulesets that ship as definitions. Each is read only when a text calls it, and as a formula of
// its own, so its names and those of the text never meet.
#pragma once

#include <array>

#include "cgtseq/formula/formula.hpp"
#include "cgtseq/rulesets/boards/diagram.hpp"

namespace cgtseq {

struct ShippedRules {
  /// What an argument must be. The definitions check nothing, and so stay short.
  enum class Takes : std::uint8_t {
    natural,    // a whole number from 0
    positive,   // a whole number from 1
    positives,  // a list of those
    distinct,   // a list of different whole numbers from 0
    code,       // such as 0.3F
    graph,
    strip,  // a board of one row
    grid,
  };

  /// How the numbers of a position are drawn.
  enum class Look : std::uint8_t { heaps, first_heap, cake, coins };

  /// The last definition is the ruleset, and its body is braces.
  std::string_view text;
  std::array<Takes, 3> takes;
  /// The letters of a strip or a grid.
  BoardGame board = {};
  Look look = Look::heaps;
  /// If this is set, it gives the same nim-values as the rules do, and much sooner.
  Formula::Defined::NimValue quick_nim_value = nullptr;
};

/// The rules, ready to make positions.
class Shipped {
 public:
  explicit Shipped(const ShippedRules& rules);

  /// Throws InputError if an argument is not what the rules take.
  [[nodiscard]] Playable::Pointer position(std::span<const Value> arguments) const;
  [[nodiscard]] Playable::Pointer position(const Diagram& board) const;

 private:
  const ShippedRules& rules_;
  std::uint32_t number_ = 0;
  Formula formula_;
};

std::uint64_t tabled_wythoff(const Formula& formula, std::span<const Value> heaps);

}  // namespace cgtseq
