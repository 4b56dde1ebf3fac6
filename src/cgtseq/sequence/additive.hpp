// Sequences that add over disjoint bits: a(x | y) = a(x) + a(y) for x, y > 0.
#pragma once

#include <memory>

#include "cgtseq/sequence/terms.hpp"

namespace cgtseq {

/// Makes the terms of such a sequence. Each run is one value for the high bits of n, plus a table
/// for its `low_bits`. The terms in that table must be below Run::offset_bound.
[[nodiscard]] std::unique_ptr<Terms> additive_terms(Integer (*term)(const Integer&),
                                                    unsigned low_bits);

/// A057300: bit i moves to i XOR 1.
[[nodiscard]] Integer swap_sides(const Integer& n);
/// A126006: bit i moves to i XOR 2.
[[nodiscard]] Integer swap_pairs(const Integer& n);
/// A126007: bit i moves to i XOR 2, except that the two lowest bits stay.
[[nodiscard]] Integer swap_upper_pairs(const Integer& n);
/// A126008: swap_sides() of swap_upper_pairs().
[[nodiscard]] Integer swap_sides_and_upper_pairs(const Integer& n);

}  // namespace cgtseq
