// The inner loops of a heap game, for each kind of vector instructions.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "cgtseq/rulesets/heaps/nim_code.hpp"

namespace cgtseq {

/// So many consecutive heaps are worked on at once. A heap's place among them is its lane.
inline constexpr std::size_t block_heaps = 256;
/// So many consecutive codes make a window.
inline constexpr unsigned window_codes = 16;

/// One move, as it is made from every heap of a block: it leaves a heap that is smaller by
/// `distance`, and beside it something whose value has this code.
struct Anchor {
  std::uint32_t distance;
  NimCode code;
};

/// For each lane, bit i says whether code i of the window is among its options.
using WindowBits = std::array<std::uint16_t, block_heaps>;

/// So many consecutive codes are looked for in one sweep, as the bits of a WantedBits.
inline constexpr unsigned sweep_codes = 1024;
using WantedBits = std::array<std::uint64_t, sweep_codes / 64>;

/// The splits of a total whose smaller heaps are least..most.
struct Splits {
  const NimCode* codes;
  std::size_t total;
  std::size_t least;
  std::size_t most;

  [[nodiscard]] NimCode at(std::size_t smaller) const {
    return codes[smaller] ^ codes[total - smaller];
  }
};

struct HeapKernel {
  std::string_view name;
  /// The smaller heap of the first split with this code, or else 0.
  std::size_t (*find_split)(const Splits& splits, NimCode wanted);
  /// Adds the options block[lane - distance] ^ code that are in a window. It starts at the first
  /// of these codes in even lanes, and at the second in odd ones.
  void (*mark_window)(const NimCode* block, std::span<const Anchor> anchors,
                      std::array<NimCode, 2> starts, WindowBits& bits) = nullptr;
  /// This many windows cost about as much as marking the options one by one.
  unsigned most_windows = 0;
  /// Clears the bit of each wanted code that some split has. The codes count from `start`.
  void (*sweep)(const Splits& splits, NimCode start, WantedBits& wanted) = nullptr;
};

/// Those that this CPU can run, fastest first. The last is portable.
[[nodiscard]] std::span<const HeapKernel> heap_kernels();

}  // namespace cgtseq
