// The table in which the search for the winner keeps what it has proved.
#include "cgtseq/search/winners/fact_table.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "support/random.hpp"

namespace cgtseq::test {
namespace {

TEST(FactTable, NeverGivesAFactThatItWasNotGiven) {
  Random random;
  FactTable table;
  std::map<std::uint64_t, Facts> given;
  const auto key_of = [](std::uint64_t n) { return Fingerprint().with(n); };
  for (int round = 1; round <= 30'000; ++round) {
    const std::uint64_t n = random.below(10'000);
    ASSERT_EQ(table.find(key_of(n)) & ~given[n], 0);
    const auto facts = static_cast<Facts>(bit(random.below(fact_bits)));
    table.add(key_of(n), facts, random.word() >> random.below(64));
    given[n] |= facts;
    ASSERT_NE(table.find(key_of(n)) & facts, 0);
  }
  const auto count_kept = [&] {
    return std::ranges::count_if(
        given, [&](const auto& entry) { return table.find(key_of(entry.first)) != 0; });
  };
  const auto kept = count_kept();
  EXPECT_GT(kept, 3900);
  ASSERT_TRUE(table.grow());
  EXPECT_EQ(count_kept(), kept);
}

}  // namespace
}  // namespace cgtseq::test
