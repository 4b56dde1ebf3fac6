// Edges and leaves of dense numbers: the sum of a weight over the set bits of a run of bytes.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "cgtseq/tree/word.hpp"

namespace cgtseq {

/// Every kernel's block size divides this.
inline constexpr std::size_t kernel_block = 1024;

struct Kernel {
  std::string_view name;
  /// The sum of `per_bit + of_word(i/2)` over the set bits i, where `bytes` starts at byte `offset`
  /// of the number. The offset and the size are multiples of kernel_block.
  std::uint64_t (*weigh_blocks)(const Measure&, std::span<const std::byte> bytes,
                                std::uint64_t offset);
};

/// The vector kernels that this CPU can run, fastest first.
[[nodiscard]] std::span<const Kernel> vector_kernels();
[[nodiscard]] const Kernel& portable_kernel();
[[nodiscard]] const Kernel& best_kernel();

/// What these bytes add to the measure of a number. Only the offset need be a multiple of
/// kernel_block.
[[nodiscard]] std::uint64_t weigh(const Measure& measure, std::span<const std::byte> bytes,
                                  std::uint64_t offset, const Kernel& kernel = best_kernel());

}  // namespace cgtseq
