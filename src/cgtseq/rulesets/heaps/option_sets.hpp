#pragma once

#include <vector>

#include "cgtseq/rulesets/heaps/kernel.hpp"

namespace cgtseq {

/// For each heap of a block, codes that are known to be among its options.
class OptionSets {
 public:
  /// Some anchors, and the heap of lane 0 from which their distances are counted.
  struct Moves {
    const NimCode* block;
    std::span<const Anchor> anchors;
  };

  /// Empties the sets. They will hold the ranks below this one, or a few more, of both sides.
  void clear(unsigned ranks);
  [[nodiscard]] unsigned ranks() const { return windows_ * window_codes; }

  /// Adds the options that these moves give on one side. The side is sides[0] for even lanes, and
  /// sides[1] for odd ones.
  void add_by_windows(const HeapKernel& kernel, std::span<const Moves> moves,
                      std::array<unsigned, 2> sides);
  /// Adds every option that these moves give, in the first `lanes` lanes. All their ranks must be
  /// below ranks().
  void add_one_by_one(std::span<const Moves> moves, std::size_t lanes);

  /// Adds all the codes of another lane.
  void add_all(std::size_t lane, std::size_t other);

  /// Sets the bit of each code in the sweep from `first` that the lane lacks, up to the rank `end`.
  void list_missing(std::size_t lane, NimCode first, unsigned end, WantedBits& missing);
  /// Adds these codes of the sweep from `first`.
  void add_found(std::size_t lane, NimCode first, const WantedBits& found);

  void add(std::size_t lane, NimCode code) { word_of(lane, code) |= bit(rank_of(code) % 64); }
  void remove(std::size_t lane, NimCode code) { word_of(lane, code) &= ~bit(rank_of(code) % 64); }

  /// The least rank, from this one on, that is not in a lane's set. Ranks from ranks() up always
  /// count as missing.
  [[nodiscard]] unsigned next_missing(std::size_t lane, unsigned side, unsigned rank) const {
    const std::uint64_t* const words = &bits_[row_of(lane, side)];
    for (; rank < ranks(); rank = (rank | 63) + 1) {
      if (const std::uint64_t missing = ~words[rank / 64] >> (rank % 64); missing != 0) {
        return rank + lowest_bit(missing);
      }
    }
    return rank;
  }

 private:
  [[nodiscard]] std::size_t row_of(std::size_t lane, unsigned side) const {
    return ((2 * lane) + side) * words_;
  }
  std::uint64_t& word_of(std::size_t lane, NimCode code) {
    return bits_[row_of(lane, side_of(code)) + (rank_of(code) / 64)];
  }
  void collect(std::size_t lane, std::uint8_t* flags);

  unsigned windows_ = 0;
  std::size_t words_ = 0;  // of each row
  std::vector<std::uint64_t> bits_;
  std::vector<WindowBits> found_;
  std::vector<std::uint8_t> flags_;  // by code, for a few lanes; 0 between calls
};

}  // namespace cgtseq
