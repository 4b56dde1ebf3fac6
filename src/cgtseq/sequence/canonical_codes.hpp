// A126011, the least code of each value, by index and by code. It keeps 32 bytes for each 256
// terms.
#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "cgtseq/sequence/canonical_walk.hpp"

namespace cgtseq {

class CanonicalCodes {
 public:
  /// These limits keep each question to a few seconds.
  static constexpr std::uint64_t last_index = 20'000'000;
  static constexpr std::uint64_t most_bits = 1'000'000'000'000'000'000;

  CanonicalCodes();

  [[nodiscard]] Integer code(std::uint64_t index);
  /// The number of canonical codes below 2^bits.
  [[nodiscard]] std::uint64_t count_below_power(std::uint64_t bits);
  /// The index of a canonical code. Throws LimitError past most_bits.
  [[nodiscard]] std::uint64_t index_of_code(const Integer& canonical);

 private:
  static constexpr std::uint64_t stride = 256;

  void advance();
  void return_to(std::size_t checkpoint);
  std::uint64_t count_below(const Slots& bound);
  [[nodiscard]] std::size_t first_slot_from(const Option& option) const;

  CanonicalWalk walk_;
  std::uint64_t index_ = 0;
  std::vector<Slots> checkpoints_{Slots()};
  std::map<std::size_t, std::uint64_t> counts_by_slot_;
};

}  // namespace cgtseq
