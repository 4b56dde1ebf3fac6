#include "cgtseq/game/digits.hpp"

#include <gtest/gtest.h>

#include "support/random.hpp"

namespace cgtseq::test {
namespace {

using Plain = std::vector<std::int64_t>;

Plain written_out(const Digits& digits) {
  Plain plain;
  for (const Digits::Run& run : digits.runs()) {
    plain.resize(run.last_power, run.digit);
  }
  return plain;
}

std::pair<Digits, Plain> random_digits(Random& random) {
  Digits digits;
  Plain plain(8);
  for (std::uint64_t spans = random.below(4); spans > 0; --spans) {
    const std::size_t last = 1 + random.below(plain.size());
    const std::size_t first = 1 + random.below(last);
    const auto times = static_cast<std::int64_t>(random.below(3)) - 1;
    digits = digits.plus(Digits::span(first, last, 1), times);
    for (std::size_t power = first; power <= last; ++power) {
      plain[power - 1] += times;
    }
  }
  while (!plain.empty() && plain.back() == 0) {
    plain.pop_back();
  }
  return {digits, plain};
}

TEST(Digits, AddAndOrderAsAListOfEachDigitDoes) {
  Random random;
  for (int round = rounds(5000); round > 0 && !HasFailure(); --round) {
    const auto [a, plain_a] = random_digits(random);
    const auto [b, plain_b] = random_digits(random);
    EXPECT_EQ(written_out(a), plain_a);
    EXPECT_EQ(a <=> b, plain_a <=> plain_b);
    EXPECT_EQ(a == b, plain_a == plain_b);
    EXPECT_EQ(a.plus(b).plus(b, -1), a);
  }
}

}  // namespace
}  // namespace cgtseq::test
