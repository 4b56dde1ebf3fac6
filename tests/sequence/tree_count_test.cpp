#include <gtest/gtest.h>

#include <set>

#include "cgtseq/cgtseq.hpp"

namespace cgtseq::test {
namespace {

// A tree with e edges is a smaller tree with one more option at its root.
TEST(TreeCount, IsTheNumberOfTreesFoundByEnumeration) {
  std::vector<std::set<Integer>> by_edges{{0}};
  Sequence count("A005753");
  for (std::size_t size = 1; size <= 8; ++size) {
    std::set<Integer> trees;
    for (std::size_t rest = 0; rest < size; ++rest) {
      for (const Integer& tree : by_edges[rest]) {
        for (const Integer& option : by_edges[size - 1 - rest]) {
          for (const Side side : {Side::left, Side::right}) {
            std::vector<Option> all = options(tree);
            all.push_back({option, side});
            trees.insert(from_options(all));
          }
        }
      }
    }
    std::erase_if(trees, [size](const Integer& tree) { return edges(tree) != size; });
    EXPECT_EQ(count.signed_term(size + 1).magnitude(), trees.size());
    by_edges.push_back(std::move(trees));
  }
}

}  // namespace
}  // namespace cgtseq::test
