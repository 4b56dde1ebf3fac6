#include "cgtseq/tree/word.hpp"

namespace cgtseq {

constexpr Measure edge_measure(1, 0);
constexpr Measure leaf_measure(0, 1);
constexpr BitSum<Wide> negation_of_word([](std::uint64_t position) {
  return Wide{1} << negated_position(position);
});

}  // namespace cgtseq
