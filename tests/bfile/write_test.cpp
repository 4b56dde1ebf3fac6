#include <sstream>

#include "support/bfiles.hpp"
#include "support/expect.hpp"
#include "support/random.hpp"

namespace cgtseq::test {
namespace {

void expect_as_plain(std::string_view name, const Integer& first, std::uint64_t count,
                     std::initializer_list<unsigned> thread_counts = {1}) {
  const std::string wanted = plain_bfile(name, first, count);
  for (const unsigned threads : thread_counts) {
    std::ostringstream out;
    Sequence(name).write_bfile(out, first, first + count - 1, threads);
    EXPECT_TRUE(out.str() == wanted) << name << " from " << first << " on " << threads;
  }
}

TEST(Write, EverySequenceFromItsOffset) {
  const std::vector<SequenceInfo> games = sequences(Family::games);
  for (const SequenceInfo& info : sequences()) {
    const bool is_short = (info.reach.starts_with("n <= ") && info.reach.size() < 10) ||
                          info.reach.starts_with("heaps up to") ||
                          info.reach.find("needs") != std::string::npos;
    const bool is_of_games = std::ranges::count(games, info.id, &SequenceInfo::id) != 0;
    expect_as_plain(info.id, info.offset, is_short || is_of_games ? 4 : 1100);
  }
}

TEST(Write, AcrossEachChangeOfLength) {
  for (const char* name : {"edges", "leaves", "negation", "swap-sides", "value-zero"}) {
    for (unsigned digits = 2; digits < 60; ++digits) {
      expect_as_plain(name, power(10, digits) - 30, 60);
      expect_as_plain(name, power_of_two(digits + 20) - 30, 60);
    }
    expect_as_plain(name, power_of_two(128) - 300, 600);
  }
}

TEST(Write, FromRandomStarts) {
  Random random;
  for (int round = rounds(40); round > 0 && !HasFailure(); --round) {
    for (const char* name : {"edges", "leaves", "negation", "swap-both"}) {
      expect_as_plain(name, random.dense(random.below(300)), 1 + random.below(1500));
    }
  }
}

TEST(WriteThreads, GiveTheSameBytes) {
  expect_as_plain("edges", 0, 150'000, {0, 1, 2, 5});
  expect_as_plain("negation", 99'000, 60'000, {2, 5});
  expect_as_plain("canonical", 0, 24'000, {3});
}

TEST(Write, RefusesBeforeTheFirstByte) {
  std::ostringstream out;
  EXPECT_REFUSED(Sequence("edges").write_bfile(out, 5, 4), InputError, "reversed");
  EXPECT_REFUSED(Sequence("A126009").write_bfile(out, 0, 1474), LimitError, "beyond reach");
  EXPECT_REFUSED(Sequence("A114561").write_bfile(out, 0, 5), LimitError, "too long");
  EXPECT_EQ(out.str(), "");
  out.setstate(std::ios::badbit);
  EXPECT_REFUSED(Sequence("edges").write_bfile(out, 0, 4), IoError, "cannot write");
}

}  // namespace
}  // namespace cgtseq::test
