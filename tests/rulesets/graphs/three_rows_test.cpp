#include <map>

#include "cgtseq/cgtseq.hpp"
#include "cgtseq/ruleset.hpp"
#include "cgtseq/rulesets/graphs/strip.hpp"
#include "support/expect.hpp"
#include "support/files.hpp"
#include "support/plain_node_kayles.hpp"
#include "support/random.hpp"
#include "support/second/beside_nim.hpp"

namespace cgtseq::test {
namespace {

TEST(NodeKayles, AgreesWithTheFullMexAndWithPlayBesideNim) {
  const std::vector<mpz_class> stored = generated_terms("b316632.txt");
  ASSERT_EQ(stored.size(), 42);
  Games games;
  Search<plain::NodeKayles> by_mex(games);
  plain::BesideNim<plain::NodeKayles> beside_nim;
  Sequence sequence("A316632");
  for (unsigned n = 1; n <= 24; ++n) {
    const unsigned value = beside_nim.nim_value(plain::NodeKayles::grid(n));
    EXPECT_EQ(sequence.signed_term(n), value) << n;
    EXPECT_EQ(stored[n - 1], value) << n;
    if (n <= 17) {
      EXPECT_EQ(by_mex.nim_value(plain::NodeKayles::grid(n)), value) << n;
    }
  }
}

Wide vertices_of(const Strip& strip) {
  Wide vertices = 0;
  for (unsigned i = 0; i < 3 * strip.length; ++i) {
    vertices |= Wide{(strip.rows()[i % 3] >> (i / 3)) & 1} << i;
  }
  return vertices;
}

TEST(Strip, HasOneKeyForEachShape) {
  Random random;
  std::map<std::uint64_t, Wide> shapes;
  std::map<Wide, std::uint64_t> keys;
  for (int round = rounds(20000); round > 0 && !HasFailure(); --round) {
    Strip strip = Strip::whole(1 + static_cast<unsigned>(random.below(42)));
    for (bool goes_on = true; goes_on;) {
      const Wide shape = plain::NodeKayles::normal(vertices_of(strip));
      EXPECT_TRUE(shapes.try_emplace(strip.key(), shape).first->second == shape);
      EXPECT_EQ(keys.try_emplace(shape, strip.key()).first->second, strip.key());
      std::vector<Strip> options;
      ThreeRows::options(strip, [&](const Strip& option) { options.push_back(option); });
      std::vector<Strip> parts;
      ThreeRows::split(random.pick(options), [&]<class Part>(const Part& part) {
        if constexpr (std::is_same_v<Part, Strip>) {
          parts.push_back(part);
        }
      });
      goes_on = !parts.empty();
      strip = goes_on ? random.pick(parts) : strip;
    }
  }
  EXPECT_GT(keys.size(), 5000);
}

}  // namespace
}  // namespace cgtseq::test
