#include "cgtseq/tree/kernel.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "cgtseq/context.hpp"
#include "cgtseq/tree/measure.hpp"
#include "support/plain_codes.hpp"
#include "support/random.hpp"

namespace cgtseq::test {
namespace {

struct Counts {
  std::uint64_t edges = 0;
  std::uint64_t leaves = 0;
};

// The definition again, on words, since millions of bits are weighed.
Counts plain_counts(std::uint64_t n) {
  static const std::vector<Counts> of_option = [] {
    std::vector<Counts> table;
    table.reserve(32);
    for (unsigned k = 0; k < 32; ++k) {
      table.push_back({plain::edges(k), plain::leaves(k)});
    }
    return table;
  }();
  Counts counts{0, n == 0 ? 1U : 0U};
  for (std::size_t i = 0; n != 0; ++i, n /= 2) {
    counts.edges += (n % 2) * (1 + of_option[i / 2].edges);
    counts.leaves += (n % 2) * of_option[i / 2].leaves;
  }
  return counts;
}

Counts plain_counts(std::string_view bytes, std::uint64_t offset) {
  Counts counts;
  for (std::uint64_t i = 0; i < 8 * bytes.size(); ++i) {
    if (((bytes[i / 8] >> (i % 8)) & 1) != 0) {
      const Counts option = plain_counts(((8 * offset) + i) / 2);
      counts.edges += 1 + option.edges;
      counts.leaves += option.leaves;
    }
  }
  return counts;
}

std::string random_bytes(Random& random, std::size_t size) {
  std::string bytes(size, '\0');
  std::ranges::generate(bytes, [&] { return static_cast<char>(random.word()); });
  return bytes;
}

void expect_every_kernel_agrees(std::string_view bytes, std::uint64_t offset) {
  std::vector<Kernel> kernels(vector_kernels().begin(), vector_kernels().end());
  kernels.push_back(portable_kernel());
  const Counts wanted = plain_counts(bytes, offset);
  for (const Kernel& kernel : kernels) {
    SCOPED_TRACE(::testing::Message() << kernel.name << ", " << bytes.size() << " at " << offset);
    EXPECT_EQ(weigh(edge_measure, std::as_bytes(std::span(bytes)), offset, kernel), wanted.edges);
    EXPECT_EQ(weigh(leaf_measure, std::as_bytes(std::span(bytes)), offset, kernel), wanted.leaves);
  }
}

TEST(Kernels, AgreeAtEverySizeAlignmentAndOffset) {
  Random random;
  const std::string bytes = random_bytes(random, 4200);
  for (const std::size_t size : {0U, 1U, 7U, 8U, 9U, 1023U, 1024U, 1025U, 2047U, 2048U, 4097U}) {
    for (const std::uint64_t blocks : {0UL, 1UL, 255UL, (1UL << 22) - 1, (1UL << 45) - 2}) {
      expect_every_kernel_agrees(std::string_view(bytes).substr(random.below(64), size),
                                 blocks * kernel_block);
    }
  }
}

TEST(Kernels, ReadEachBlockOnceHoweverTheStreamsDivideThem) {
  Random random;
  const std::string bytes = random_bytes(random, 259 * kernel_block);
  for (const std::size_t blocks : {3U, 5U, 6U, 7U, 8U, 9U, 129U, 259U}) {
    expect_every_kernel_agrees(std::string_view(bytes).substr(0, blocks * kernel_block),
                               7 * kernel_block);
  }
}

TEST(Kernels, WeighEachSingleBit) {
  for (std::size_t i = 0; i < 8 * kernel_block && !HasFailure(); ++i) {
    std::string bytes(kernel_block, '\0');
    bytes[i / 8] = static_cast<char>(1 << (i % 8));
    expect_every_kernel_agrees(bytes, 0);
  }
}

TEST(Kernels, OverflowNoCounterOnAllOnes) {
  expect_every_kernel_agrees(std::string(530 * kernel_block, '\xFF'), 3 * kernel_block);
}

TEST(StreamThreads, AgreeWithThePlainCount) {
  Random random;
  std::string bytes((std::size_t{48} << 20) + 3, '\0');
  Counts wanted;
  // Bits are set only around the ends of the threads' spans, to keep the plain count short.
  for (std::size_t end = 16 << 20; end < bytes.size(); end += 16 << 20) {
    const std::size_t start = end - 270'000;
    const std::string patch =
        random_bytes(random, std::min<std::size_t>(280'000, bytes.size() - start));
    bytes.replace(start, patch.size(), patch);
    const Counts counts = plain_counts(patch, start);
    wanted = {wanted.edges + counts.edges, wanted.leaves + counts.leaves};
  }
  for (const unsigned threads : {1U, 2U, 5U}) {
    const Request request({.threads = threads});
    TextSource for_edges(bytes);
    TextSource for_leaves(bytes);
    EXPECT_EQ(measure_of(edge_measure, for_edges), wanted.edges);
    EXPECT_EQ(measure_of(leaf_measure, for_leaves), wanted.leaves);
  }
}

}  // namespace
}  // namespace cgtseq::test
