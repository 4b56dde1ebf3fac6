// The encoding of OEIS A106486, in which every integer from 0 is a game tree.
//
// Bit 2k of n is set if tree k is a Left option of tree n, and bit 2k+1 if it is a Right option.
// For example, 9 has the bits 0 and 3. So tree 9 has the Left option 0 and the Right option 1.
//
// The three counters take constant time for a machine word, and one pass for a GMP integer. For a
// tower, the time follows the number of distinct subtrees. A negative n throws InputError.
#pragma once

#include <gmpxx.h>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "cgtseq/integer/integer.hpp"

#pragma GCC visibility push(default)
namespace cgtseq {

/// Decodes n into its options, in ascending order. Throws LimitError if it has over 2^23.
[[nodiscard]] std::vector<Option> options(const Integer& n);
/// Encodes the tree that has these options. They may come in any order, and may be repeated.
[[nodiscard]] Integer from_options(std::vector<Option> options);
/// The number of edges on the longest path from the root of tree n. It takes constant time.
[[nodiscard]] std::size_t height(const Integer& n);

/// A106486: the edges of tree n; a shared subtree counts each time.
[[nodiscard]] std::uint64_t edges(std::uint64_t n);
[[nodiscard]] std::uint64_t edges(const mpz_class& n);
[[nodiscard]] Integer edges(const Integer& n);
[[nodiscard]] std::uint64_t edges(std::signed_integral auto n) {
  return edges(Integer(n).low_word());
}

/// A106487: the leaves of tree n.
[[nodiscard]] std::uint64_t leaves(std::uint64_t n);
[[nodiscard]] std::uint64_t leaves(const mpz_class& n);
[[nodiscard]] Integer leaves(const Integer& n);
[[nodiscard]] std::uint64_t leaves(std::signed_integral auto n) {
  return leaves(Integer(n).low_word());
}

/// A106485: tree n with Left and Right exchanged at every level. Takes 40 bytes for each set bit,
/// and throws LimitError if a node has over 2^23 options.
[[nodiscard]] Integer negation(std::uint64_t n);
[[nodiscard]] Integer negation(const mpz_class& n);
[[nodiscard]] Integer negation(const Integer& n);
[[nodiscard]] Integer negation(std::signed_integral auto n) { return negation(Integer(n)); }

}  // namespace cgtseq
#pragma GCC visibility pop
