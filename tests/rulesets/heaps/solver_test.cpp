// Each path of the solvers against the plain mex.
#include "cgtseq/rulesets/heaps/solver.hpp"

#include <gmock/gmock.h>

#include "cgtseq/context.hpp"
#include "cgtseq/formula/heap_rule.hpp"
#include "cgtseq/rulesets/heaps/first_heaps.hpp"
#include "cgtseq/rulesets/heaps/zero_heaps.hpp"
#include "support/plain_heaps.hpp"
#include "support/random.hpp"

namespace cgtseq::test {
namespace {

// The solver is stopped at random places, so that blocks start anywhere.
void expect_values(const HeapRule& rule, const plain::NimValues& wanted, Random& random,
                   unsigned threads = 1) {
  const Request request({.threads = threads});
  for (const HeapKernel& kernel : heap_kernels()) {
    const std::unique_ptr<HeapSolver> solver = solver_for(rule, kernel);
    while (solver->size() < wanted.size()) {
      solver->extend(std::min(solver->size() + 1 + random.below(5000), wanted.size()), UINT64_MAX,
                     [] {});
    }
    for (std::size_t heap = 0; heap < wanted.size(); ++heap) {
      ASSERT_EQ(solver->value(heap), wanted[heap])
          << rule.name << " at " << heap << " on " << kernel.name;
    }
  }
}

unsigned expect_as_plain(const std::string& rule, std::size_t count, Random& random,
                         unsigned threads = 1) {
  const plain::NimValues wanted = plain::nim_values(plain::HeapGame(rule), count);
  expect_values(heap_rule_named(rule), wanted, random, threads);
  return std::ranges::max(wanted);
}

plain::NimValues subtraction_values(const HeapRule& rule, std::size_t count) {
  const HeapRule::Takes takes = rule.up_to(count).leaving_one;
  return plain::nim_values(plain::SubtractionGame{{takes.begin(), takes.end()}}, count);
}

TEST(HeapSolver, RandomCodesAgreeWithThePlainMex) {
  Random random;
  int past_a_byte = 0;
  for (int round = rounds(60); round > 0 && !HasFailure(); --round) {
    past_a_byte += expect_as_plain(random_octal_code(random), 6000, random) > 255 ? 1 : 0;
  }
  EXPECT_GT(past_a_byte, 3);
}

// Few rare heaps, sides that alternate, a game that nearly repeats, and many rare heaps.
TEST(HeapSolver, EachKindOfMaskAgreesWithThePlainMex) {
  Random random;
  for (const char* rule : {"grundy", "0.6", "0.104", "0.127", "0.354", "0.376", "0.14", "0.007"}) {
    expect_as_plain(rule, 25'000, random);
  }
}

// Only this far out is a search ever put off for its length.
TEST(Long, HeapSolverAgreesWithThePlainMexFarOut) {
  Random random;
  for (const char* rule : {"0.6", "0.354", "0.14"}) {
    expect_as_plain(rule, 100'000, random, 2);
  }
}

TEST(HeapSolver, ValuesPastOneSweepAgreeWithThePlainMex) {
  Random random;
  EXPECT_GT(expect_as_plain("0.76076076", 9000, random), 3000);
}

TEST(HeapSolver, TheLongestCodeAgreesWithThePlainMex) {
  Random random;
  expect_as_plain("0.16" + std::string(997, '0') + "7", 6000, random);
}

TEST(HeapSolver, ThreadsGiveTheSameValues) {
  Random random;
  for (const unsigned threads : {2U, 7U}) {
    for (const char* rule : {"grundy", "0.354", "0.76", "0.104"}) {
      expect_as_plain(rule, 9000, random, threads);
    }
    const HeapRule squares = heap_rule_named("squares");
    expect_values(squares, subtraction_values(squares, 20'000), random, threads);
  }
}

TEST(HeapSolver, SubtractionGamesAgreeWithThePlainMex) {
  Random random;
  for (const char* set : {"squares", "primes", "fibonacci", "factorials"}) {
    const HeapRule rule = heap_rule_named(set);
    expect_values(rule, subtraction_values(rule, 30'000), random);
  }
  unsigned largest = 0;
  for (int round = rounds(20); round > 0 && !HasFailure(); --round) {
    std::vector<Signed> takes(1 + random.below(round % 2 == 0 ? 5 : 4000));
    const std::uint64_t most = 1 + random.below(3000);
    std::ranges::generate(takes, [&] { return 1 + random.below(most); });
    const HeapRule rule = subtraction_rule(takes);
    const plain::NimValues wanted = subtraction_values(rule, 7000);
    largest = std::max<unsigned>(largest, std::ranges::max(wanted));
    expect_values(rule, wanted, random);
  }
  EXPECT_GT(largest, 512);
}

TEST(HeapSolver, TheNamedSetsAreAsDefined) {
  const auto members = [](const char* set) { return heap_rule_named(set).up_to(25).leaving_one; };
  EXPECT_THAT(members("squares"), ::testing::ElementsAre(1, 4, 9, 16, 25));
  EXPECT_THAT(members("primes"), ::testing::ElementsAre(2, 3, 5, 7, 11, 13, 17, 19, 23));
  EXPECT_THAT(members("fibonacci"), ::testing::ElementsAre(1, 2, 3, 5, 8, 13, 21));
  EXPECT_THAT(members("factorials"), ::testing::ElementsAre(1, 2, 6, 24));
}

TEST(HeapSolver, TheSievesFindTheFirstHeapsAndTheZeros) {
  for (const char* set : {"squares", "primes", "fibonacci", "factorials", "[3,63,64,4095,4096]"}) {
    const HeapRule rule = heap_rule_named(set);
    const std::size_t count = std::size_t{4096} * (rule.name == "primes" ? 5 : 60);
    std::vector<std::uint64_t> firsts;
    ZeroHeaps zeros(rule);
    std::uint64_t rank = 0;
    const plain::NimValues values = subtraction_values(rule, count);
    for (std::size_t heap = 0; heap < count; ++heap) {
      if (values[heap] == firsts.size()) {
        firsts.push_back(heap);
      }
      if (values[heap] == 0) {
        ASSERT_EQ(zeros.at(rank++), heap) << set;
      }
    }
    EXPECT_EQ(first_heaps(rule, count - 1), firsts) << set;
  }
}

TEST(HeapKernel, FindsTheFirstSplitInAnyRange) {
  Random random;
  std::vector<NimCode> codes(1400);
  std::ranges::generate(codes, [&] {
    return nim_code(static_cast<unsigned>(random.below(2)),
                    static_cast<unsigned>(random.below(128)));
  });
  for (int round = rounds(3000); round > 0 && !HasFailure(); --round) {
    const Splits splits{codes.data(), 1300 + random.below(100), 1 + random.below(200),
                        random.below(650)};
    const NimCode wanted = splits.at(random.one_in(2) ? splits.most + random.below(2)
                                                      : splits.least - random.below(2));
    std::size_t first = splits.least;
    while (first <= splits.most && splits.at(first) != wanted) {
      ++first;
    }
    for (const HeapKernel& kernel : heap_kernels()) {
      EXPECT_EQ(kernel.find_split(splits, wanted), first <= splits.most ? first : 0) << kernel.name;
    }
  }
}

TEST(NimCoding, IsLinearAndKeepsEachSideInOrder) {
  for (unsigned mask = 1; mask < 128; ++mask) {
    const NimCoding coding(mask);
    std::array<unsigned, 2> below{};
    for (unsigned value = 0; value < 300; ++value) {
      const NimCode code = coding.code_of(value);
      ASSERT_EQ(coding.value_of(code), value);
      ASSERT_EQ(code ^ coding.code_of(mask + 77), coding.code_of(value ^ (mask + 77)));
      ASSERT_EQ(coding.others_below(code), below[1 - side_of(code)]);
      ASSERT_EQ(rank_of(code), below[side_of(code)]++);
    }
  }
}

}  // namespace
}  // namespace cgtseq::test
