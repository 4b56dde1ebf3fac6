// Sequences of impartial games that no formula computes quickly enough. Each is made for sharing.
#pragma once

#include <memory>

#include "cgtseq/rulesets/puzzles/puzzles.hpp"
#include "cgtseq/sequence/terms.hpp"

namespace cgtseq {

/// Which bars of Chomp are counted.
enum class BarsWith : std::uint8_t {
  nim_value,
  nim_value_and_symmetry,
  winning_moves,
  more_winning_moves,
};
/// Term n counts the bars of n squares. The empty bar counts as having one winning move.
[[nodiscard]] std::unique_ptr<Terms> chomp_counts(BarsWith property, unsigned number);
/// Row n of the triangle counts the bars of n squares with each nim-value below n.
[[nodiscard]] std::unique_ptr<Terms> chomp_triangle();
[[nodiscard]] std::unique_ptr<Terms> chomp_squares();

/// What is asked about the bars of Chomp with rows of p >= q >= r squares.
enum class ThreeRowFact : std::uint8_t {
  rectangle,    // the nim-value of (n,n,n)
  losing_bars,  // how many lose with p <= n
  losing_top,   // the p for which (p,n,n) loses
  twin_length,  // the p of the n-th bar (p,p,r) that loses, with r >= 1
  twin_bottom,  // the r of that bar
};
[[nodiscard]] std::unique_ptr<Terms> chomp_three_rows(ThreeRowFact fact);

[[nodiscard]] std::unique_ptr<Terms> zeckendorf_starts(bool second_player_wins);
[[nodiscard]] std::unique_ptr<Terms> losing_divisor_games();
/// Term n is pebbles_that_always_win(rules(n)).
[[nodiscard]] std::unique_ptr<Terms> pebbling_numbers(Pebbling (*rules)(std::uint64_t n));
/// The rules for term n of the table of pebbling games, which starts at n = 5.
[[nodiscard]] Pebbling pebbling_of_table(std::uint64_t n);
[[nodiscard]] std::unique_ptr<Terms> longest_periods(Periodic values);
[[nodiscard]] std::unique_ptr<Terms> sym_values();
[[nodiscard]] std::unique_ptr<Terms> losing_palindrome_strings();
[[nodiscard]] std::unique_ptr<Terms> toggle_table();

[[nodiscard]] std::unique_ptr<Terms> nimors_on_complete_graphs();
/// Term n counts the misere canonical forms that are born by day n, for n <= 6.
[[nodiscard]] std::unique_ptr<Terms> misere_form_counts();

}  // namespace cgtseq
