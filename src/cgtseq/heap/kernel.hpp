// The two inner loops of a heap game, for each kind of vector instructions.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "cgtseq/heap/nim_code.hpp"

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

struct HeapKernel {
  std::string_view name;
  /// The first a in least..most with codes[a] ^ codes[total - a] == wanted, or else 0.
  std::size_t (*find_split)(const NimCode* codes, std::size_t total, std::size_t least,
                            std::size_t most, NimCode wanted);
  /// Adds the options block[lane - distance] ^ code that are in a window. It starts at the first
  /// of these codes in even lanes, and at the second in odd ones.
  void (*mark_window)(const NimCode* block, std::span<const Anchor> anchors,
                      std::array<NimCode, 2> starts, WindowBits& bits) = nullptr;
  /// This many windows cost about as much as marking the options one by one.
  unsigned most_windows = 0;
};

/// Those that this CPU can run, fastest first. The last is portable.
[[nodiscard]] std::span<const HeapKernel> heap_kernels();

}  // namespace cgtseq
