// A106486: the number of edges in tree n.
//
// Each option k of n adds one edge from the root, and all the edges of tree k. So edges(n) is the
// sum of 1 + edges(k) over the options of n. measure.cpp computes such sums for an n of any size.
#include "cgtseq/tree/measure.hpp"

namespace cgtseq {

constexpr Measure edge_measure(/*each_bit=*/1, /*each_zero_option=*/0);

std::uint64_t edges(std::uint64_t n) { return measure_word(edge_measure, n); }
std::uint64_t edges(const mpz_class& n) { return measure_mpz(edge_measure, n); }
Integer edges(const Integer& n) { return measure_of(edge_measure, n); }

}  // namespace cgtseq
