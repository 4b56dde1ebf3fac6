// Impartial games that serve one or two entries of the catalogue. In each, a player with no move
// loses. Those that take a Meter count their work on it.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "cgtseq/runtime/meter.hpp"

namespace cgtseq {

/// Reversed Zeckendorf starts from n as a sum of Fibonacci numbers, no two of them neighbours. A
/// move undoes one step of the simplification that leads to that sum.
[[nodiscard]] bool second_player_wins_zeckendorf(std::uint64_t n, Meter& meter);

/// A move takes pebbles from one vertex of a complete graph, and gives some to each of one or two
/// other vertices. It takes one more than it gives in all.
struct Pebbling {
  std::uint64_t vertices = 0;
  std::uint64_t given = 0;
  unsigned receivers = 1;
};
/// The least positive number of pebbles with which the first player wins, however they are placed.
[[nodiscard]] std::uint64_t pebbles_that_always_win(const Pebbling& rules, Meter& meter);

enum class Periodic : std::uint8_t { outcomes, nim_values };
/// The longest least period among the subtraction games whose largest move is this.
[[nodiscard]] std::uint64_t longest_period(Periodic values, std::uint64_t largest, Meter& meter);

/// In the coin-turning game Sym, a move turns a symmetric set of coins whose last shows a head.
/// Given the nim-values of a lone head at the first n places, this finds that at the next.
[[nodiscard]] std::uint64_t next_sym_value(std::span<const std::uint64_t> values, Meter& meter);

/// A move deletes a palindrome from a string of bits, and closes the gap.
class PalindromeGame {
 public:
  /// How many strings of this length the first player loses.
  [[nodiscard]] std::uint64_t losing_strings(std::uint64_t length);

 private:
  void add_length();

  Lease memory_;
  /// For each length, bit s tells whether the string s loses. The empty string does.
  std::vector<std::vector<std::uint64_t>> losing_{{1}};
};

}  // namespace cgtseq
