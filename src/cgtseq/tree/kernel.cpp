#include "cgtseq/tree/kernel.hpp"

#include <algorithm>
#include <cstring>

namespace cgtseq {
namespace {

constexpr BitSum<std::uint16_t> bit_count([](std::uint64_t) { return 1; });

// The limb x at index q weighs weight(x) + popcount(x) * weight(32q).
std::uint64_t weigh_limb(const Measure& measure, std::uint64_t limb, std::uint64_t index) {
  if (limb == 0) {
    return 0;
  }
  const std::uint64_t as_first_limb =
      measure.of_word(limb) - (measure.per_zero_option * ((limb & 1) + (limb >> 1 & 1)));
  return as_first_limb + (std::uint64_t{bit_count(limb)} * measure.of_word(32 * index));
}

std::uint64_t weigh_portably(const Measure& measure, std::span<const std::byte> bytes,
                             std::uint64_t offset) {
  std::uint64_t total = 0;
  std::uint64_t limb = 0;
  std::size_t at = 0;
  for (; at + 8 <= bytes.size(); at += 8) {
    std::memcpy(&limb, &bytes[at], 8);
    total += weigh_limb(measure, limb, (offset + at) / 8);
  }
  if (at < bytes.size()) {
    limb = 0;
    std::memcpy(&limb, &bytes[at], bytes.size() - at);
    total += weigh_limb(measure, limb, (offset + at) / 8);
  }
  return total;
}

}  // namespace

const Kernel& portable_kernel() {
  static constexpr Kernel kernel{"portable", weigh_portably};
  return kernel;
}

const Kernel& best_kernel() {
  return vector_kernels().empty() ? portable_kernel() : vector_kernels().front();
}

std::uint64_t weigh(const Measure& measure, std::span<const std::byte> bytes, std::uint64_t offset,
                    const Kernel& kernel) {
  const std::size_t whole = bytes.size() - (bytes.size() % kernel_block);
  std::uint64_t total = weigh_portably(measure, bytes.subspan(whole), offset + whole);
  if (whole != 0) {
    total += kernel.weigh_blocks(measure, bytes.first(whole), offset);
  }
  if (offset == 0 && !bytes.empty()) {
    total += measure.per_zero_option * bit_count(std::to_integer<std::uint64_t>(bytes[0]) & 3);
  }
  return total;
}

}  // namespace cgtseq
