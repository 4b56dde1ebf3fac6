#include "cgtseq/lines/stretch.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "support/expect.hpp"
#include "support/random.hpp"

namespace cgtseq::test {
namespace {

SplitDecimal split_decimal(std::uint64_t n) {
  return {n < 10'000 ? "" : std::to_string(n / 10'000), static_cast<unsigned>(n % 10'000)};
}

void expect_as_plain(std::uint64_t index, std::uint64_t base,
                     const std::vector<std::uint16_t>& offsets) {
  std::string wanted;
  for (std::size_t i = 0; i < offsets.size(); ++i) {
    wanted += fmt::format("{} {}\n", index + i, base + offsets[i]);
  }
  std::vector<char> buffer(wanted.size() + stretch_overrun);
  char* const end =
      write_stretch(buffer.data(), split_decimal(index), split_decimal(base), offsets);
  EXPECT_TRUE(std::string_view(buffer.data(), end) == wanted) << index << ' ' << base;
}

// On both sides of each bound of the one-store path: line length, distinct terms, count of lines.
TEST(Stretch, AtEachLengthOfIndexAndTerm) {
  Random random;
  for (std::uint64_t index = 1000; index <= 10'000'000'000'000; index *= 10) {
    for (const std::uint64_t base : {0U, 9U, 36U, 37U, 99U, 872U, 873U, 9872U, 9999U, 10'000U}) {
      for (const unsigned bound : {1U, 2U, 64U, 128U, 129U, 10'000U}) {
        std::vector<std::uint16_t> offsets(255 + random.below(12));
        std::ranges::generate(offsets,
                              [&] { return static_cast<std::uint16_t>(random.below(bound)); });
        offsets.back() = static_cast<std::uint16_t>(bound - 1);
        expect_as_plain(index + random.below(8000), base, offsets);
      }
    }
  }
}

}  // namespace
}  // namespace cgtseq::test
