// Decoding an integer into its game tree, and encoding a tree as an integer.
//
// Each set bit of n is one option. The bit at position p is the tree p/2, rounded down. It is
// Left's option if p is even, and Right's if p is odd. Since p/2 is less than n, the decoding ends.
//
// Integer already describes its set bits in this way, because that is how it stores a tower such as
// 2^2^100, whose bit positions are themselves too large for a machine word.
#include <algorithm>
#include <utility>

#include "cgtseq/integer/store.hpp"
#include "cgtseq/tree/tree.hpp"

namespace cgtseq {

std::vector<Option> options(const Integer& n) { return bits_of(n); }

Integer from_options(std::vector<Option> options) {
  if (!std::ranges::is_sorted(options)) {
    sort_options(options);
  }
  options.erase(std::unique(options.begin(), options.end()), options.end());
  return from_sorted_options(std::move(options));
}

std::size_t height(const Integer& n) { return levels_of(n); }

}  // namespace cgtseq
