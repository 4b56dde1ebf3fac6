#include "cgtseq/rulesets/sketch.hpp"

namespace cgtseq {

Sketch Sketch::of_heaps(std::vector<std::size_t> sizes) {
  Sketch sketch{.kind = Kind::counters, .heaps = std::move(sizes)};
  for (std::size_t row = 0; row < sketch.heaps.size(); ++row) {
    for (std::size_t i = 0; i < sketch.heaps[row]; ++i) {
      sketch.spots.push_back({static_cast<double>(i), static_cast<double>(row)});
    }
  }
  return sketch;
}

}  // namespace cgtseq
