// An ordinal sum keeps the form of a base that is written out.
#include <array>

#include "support/values.hpp"

namespace cgtseq::test {
namespace {

// The tree of G:H, from the definition, with nothing simplified.
Integer stacked(const Integer& base, const Integer& branch) {
  std::vector<Option> all = options(base);
  for (const auto& [game, side] : options(branch)) {
    all.push_back({stacked(base, game), side});
  }
  return from_options(std::move(all));
}

using OrdinalSums = Values;

TEST_F(OrdinalSums, OfWrittenFormsFollowTheDefinition) {
  int unlike_canonical = 0;
  for (int round = 0; round < 400; ++round) {
    const std::array codes{random.tree(3, 3), random.tree(3, 3), random.tree(2, 3)};
    const auto written = [&](std::size_t i) { return "game(" + to_string(codes.at(i)) + ")"; };
    const auto expect = [&](const std::string& text, const Integer& tree) {
      EXPECT_EQ(games.code(games.parse(text)), reference.code_of(plain_value(tree))) << text;
    };
    const std::string pair = written(0) + ":" + written(1);
    expect(pair, stacked(codes[0], codes[1]));
    expect("-" + pair, stacked(negation(codes[0]), codes[1]));
    expect(pair + ":" + written(2), stacked(stacked(codes[0], codes[1]), codes[2]));
    expect("-(*:" + written(0) + "):" + written(2),
           stacked(negation(stacked(3, codes[0])), codes[2]));
    const Game by_value = games.ordinal_sum(games.from_code(codes[0]), games.from_code(codes[1]));
    unlike_canonical += games.parse(pair) != by_value ? 1 : 0;
  }
  EXPECT_GT(unlike_canonical, 10);
}

}  // namespace
}  // namespace cgtseq::test
