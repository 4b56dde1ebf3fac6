// A106487: the number of leaves in tree n.
//
// Tree 0 is a single leaf. For any other n, leaves(n) is the sum of leaves(k) over the options k of
// n. measure.cpp computes such sums for an n of any size.
#include "cgtseq/tree/measure.hpp"

namespace cgtseq {

constexpr Measure leaf_measure(/*each_bit=*/0, /*each_zero_option=*/1);

std::uint64_t leaves(std::uint64_t n) { return measure_word(leaf_measure, n); }
std::uint64_t leaves(const mpz_class& n) { return measure_mpz(leaf_measure, n); }
Integer leaves(const Integer& n) { return measure_of(leaf_measure, n); }

}  // namespace cgtseq
