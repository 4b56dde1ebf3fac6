#include "cgtseq/rulesets/heaps/option_sets.hpp"

#include <algorithm>
#include <cstring>

#include "cgtseq/runtime/request.hpp"

namespace cgtseq {
namespace {

constexpr std::size_t lanes_at_once = 16;
// The odd part keeps the flags of different lanes in different sets of the cache.
constexpr std::size_t flags_per_lane = (2 * std::size_t{ranks_per_side}) + 1088;

// One load brings the codes of four lanes.
void flag_options(const NimCode* block, std::span<const Anchor> anchors, std::uint8_t* flags) {
  for (const Anchor anchor : anchors) {
    const std::uint64_t beside = bits_of(anchor.code) * std::uint64_t{0x0001'0001'0001'0001};
#pragma GCC unroll 4
    for (std::size_t lane = 0; lane < lanes_at_once; lane += 4) {
      std::uint64_t codes = 0;
      std::memcpy(&codes, block + lane - anchor.distance, sizeof codes);
      codes ^= beside;
      for (std::size_t i = 0; i < 4; ++i) {
        flags[((lane + i) * flags_per_lane) + ((codes >> (16 * i)) & 0xFFFF)] = 1;
      }
    }
  }
}

}  // namespace

void OptionSets::clear(unsigned ranks) {
  windows_ = (ranks + window_codes - 1) / window_codes;
  words_ = (ranks + 63) / 64;
  bits_.assign(row_of(block_heaps, 0), 0);
}

void OptionSets::add_by_windows(const HeapKernel& kernel, std::span<const Moves> moves,
                                std::array<unsigned, 2> sides) {
  // The codes that this many anchors read stay in the cache while all the windows are marked.
  constexpr std::size_t anchors_at_once = 64;
  found_.assign(4 * words_, {});
  for (const auto& [block, anchors] : moves) {
    for (std::size_t done = 0; done < anchors.size(); done += anchors_at_once) {
      const std::span some =
          anchors.subspan(done, std::min(anchors_at_once, anchors.size() - done));
      for (unsigned window = 0; window < windows_; ++window) {
        const unsigned rank = window * window_codes;
        kernel.mark_window(block, some, {nim_code(sides[0], rank), nim_code(sides[1], rank)},
                           found_[window]);
      }
    }
  }
  for (std::size_t word = 0; word < words_; ++word) {
    const WindowBits* const four = &found_[4 * word];
    for (std::size_t lane = 0; lane < block_heaps; ++lane) {
      bits_[row_of(lane, sides[lane % 2]) + word] |=
          four[0][lane] | (std::uint64_t{four[1][lane]} << 16) |
          (std::uint64_t{four[2][lane]} << 32) | (std::uint64_t{four[3][lane]} << 48);
    }
  }
}

void OptionSets::add_one_by_one(std::span<const Moves> moves, std::size_t lanes) {
  flags_.resize(lanes_at_once * flags_per_lane);
  for (std::size_t lane = 0; lane < lanes; lane += lanes_at_once) {
    check_cancelled();
    for (const auto& [block, anchors] : moves) {
      flag_options(block + lane, anchors, flags_.data());
    }
    for (std::size_t i = 0; i < lanes_at_once; ++i) {
      collect(lane + i, &flags_[i * flags_per_lane]);
    }
  }
}

void OptionSets::add_all(std::size_t lane, std::size_t other) {
  for (std::size_t word = 0; word < 2 * words_; ++word) {
    bits_[row_of(lane, 0) + word] |= bits_[row_of(other, 0) + word];
  }
}

void OptionSets::list_missing(std::size_t lane, NimCode first, unsigned end, WantedBits& missing) {
  const std::uint64_t* const words = &word_of(lane, first);
  const unsigned count = std::min(end - rank_of(first), sweep_codes);
  for (unsigned i = 0; 64 * i < count; ++i) {
    missing[i] |= ~words[i] & (count - (64 * i) < 64 ? bit(count % 64) - 1 : UINT64_MAX);
  }
}

void OptionSets::add_found(std::size_t lane, NimCode first, const WantedBits& found) {
  std::uint64_t* const words = &word_of(lane, first);
  for (std::size_t i = 0; i < std::min(found.size(), words_ - (rank_of(first) / 64)); ++i) {
    words[i] |= found[i];
  }
}

// The product moves the low bit of byte i to bit 56 + i.
void OptionSets::collect(std::size_t lane, std::uint8_t* flags) {
  for (const unsigned side : {0U, 1U}) {
    std::uint8_t* const of_side = flags + bits_of(nim_code(side, 0));
    for (unsigned rank = 0; rank < ranks(); rank += 8) {
      std::uint64_t eight = 0;
      std::memcpy(&eight, of_side + rank, sizeof eight);
      word_of(lane, nim_code(side, rank)) |= (eight * 0x0102'0408'1020'4080 >> 56) << (rank % 64);
    }
    std::memset(of_side, 0, ranks());
  }
}

}  // namespace cgtseq
