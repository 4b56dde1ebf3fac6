// The inner loops of a heap game, for each kind of vector instructions.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "cgtseq/rulesets/heaps/nim_code.hpp"

namespace cgtseq {

/// The number of heaps in a block.
inline constexpr std::size_t block_heaps = 256;
/// The number of codes in a window.
inline constexpr unsigned window_codes = 16;

/// One move, made from every heap of a block. It leaves a heap that is smaller by `distance`, and
/// beside it something whose value has this code.
struct Anchor {
  std::uint32_t distance;
  NimCode code;
};

/// For each lane, bit i says whether code i of the window is among its options.
using WindowBits = std::array<std::uint16_t, block_heaps>;

/// The number of codes that one sweep looks for.
inline constexpr unsigned sweep_codes = 1024;
using WantedBits = std::array<std::uint64_t, sweep_codes / 64>;

/// The ways to split `total` counters in two, where the smaller heap is from `least` to `most`.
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
  /// Returns the smaller heap of the first split that has this code, or 0 if there is none.
  std::size_t (*find_split)(const Splits& splits, NimCode wanted);
  /// Marks each option block[lane - distance] ^ code that falls in a window. The window begins at
  /// starts[0] for even lanes, and at starts[1] for odd ones.
  void (*mark_window)(const NimCode* block, std::span<const Anchor> anchors,
                      std::array<NimCode, 2> starts, WindowBits& bits) = nullptr;
  /// This many windows cost about as much as marking the options one by one.
  unsigned most_windows = 0;
  /// Clears the bit of each wanted code that some split has. The codes count from `start`.
  void (*sweep)(const Splits& splits, NimCode start, WantedBits& wanted) = nullptr;
};

/// The kernels that this CPU can run, fastest first. The last one is portable.
[[nodiscard]] std::span<const HeapKernel> heap_kernels();

}  // namespace cgtseq
