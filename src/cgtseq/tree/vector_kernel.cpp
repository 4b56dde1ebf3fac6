// The weight of a position adds over the bits of that position. So the sum over a block of 16
// vectors splits in four: the place of a bit in its byte, of the byte in its vector, of the vector
// in its block, and of the block. Each part needs only counts of set bits.
//
// Highway compiles this file once for each target. Only its headers are used: Debian's libhwy.so
// calibrates a timer when loaded, which would triple the start-up time.
#include <array>
#include <bit>
#include <vector>

#include "cgtseq/runtime/vectorized.hpp"
#include "cgtseq/tree/kernel.hpp"

#define HWY_WANT_AVX3_DL
#define HWY_COMPILE_ALL_ATTAINABLE  // even under -march=native
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "cgtseq/tree/vector_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#define CGTSEQ_HAS_NEON \
  (HWY_ARCH_ARM_A64 && !(HWY_STATIC_TARGET & (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128)))

#if (HWY_TARGET & (HWY_AVX3_DL | HWY_AVX3 | HWY_AVX2)) || \
    (CGTSEQ_HAS_NEON && HWY_TARGET == HWY_STATIC_TARGET)
HWY_BEFORE_NAMESPACE();
namespace cgtseq::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Bytes = hn::ScalableTag<std::uint8_t>;
using Shorts = hn::ScalableTag<std::uint16_t>;
using Halves = hn::ScalableTag<std::uint32_t>;
using Words = hn::ScalableTag<std::uint64_t>;

constexpr std::size_t lanes = hn::MaxLanes(Bytes());
constexpr std::size_t levels = 4;
constexpr std::size_t block = lanes << levels;
// A block adds at most 128 to each 16-bit count, so this many blocks cannot overflow one.
constexpr std::size_t stretch_blocks = 256;
constexpr std::size_t cache_line = 64;
constexpr std::size_t prefetch_distance = 2048;

// Where the block read at this turn starts. One core draws more from memory along several streams
// than along one, so turns go round the quarters, and then take the blocks left over.
constexpr std::size_t start_of_turn(std::size_t turn, std::size_t blocks) {
  constexpr std::size_t streams = 4;
  const std::size_t each = blocks / streams;
  return block * (turn < streams * each ? ((turn % streams) * each) + (turn / streams) : turn);
}

// A byte holds the options 0 to 3, which have 0, 1, 1 and 2 edges. They have as many leaves, except
// for option 0. Entry i is the sum of these weights over the pairs of bits of i.
template <std::size_t Pairs>
constexpr auto pair_table(std::array<int, Pairs> weights) {
  std::array<std::uint8_t, bit(2 * Pairs)> table{};
  for (unsigned i = 0; i < table.size(); ++i) {
    for (std::size_t pair = 0; pair < Pairs; ++pair) {
      table[i] += static_cast<std::uint8_t>(weights[pair] * std::popcount((i >> (2 * pair)) & 3));
    }
  }
  return table;
}

// Returns the count of set bits in each byte, and adds the weights of their places in it.
HWY_INLINE hn::Vec<Bytes> count_bytes(hn::Vec<Bytes> vector, hn::Vec<Bytes>& weights) {
  const Bytes d;
#if HWY_TARGET == HWY_AVX3_DL
  // VPERMB looks up six bits at once, and passes over the two that the shift brings in.
  static constexpr auto table = pair_table<3>({1, 1, 2});
  const auto upper_bits = hn::ShiftRight<2>(hn::BitCast(Shorts(), vector));
  weights +=
      hn::Vec<Bytes>{_mm512_permutexvar_epi8(upper_bits.raw, hn::LoadU(d, table.data()).raw)};
  return hn::PopulationCount(vector);
#else
  alignas(16) static constexpr std::array tables{pair_table<2>({1, 1}), pair_table<2>({0, 1}),
                                                 pair_table<2>({1, 2})};
  const auto low = hn::And(vector, hn::Set(d, 0x0F));
  const auto high = hn::ShiftRight<4>(vector);
  const auto look_up = [d](std::size_t table, hn::Vec<Bytes> nibbles) HWY_ATTR {
    return hn::TableLookupBytes(hn::LoadDup128(d, tables[table].data()), nibbles);
  };
  weights += look_up(1, low) + look_up(2, high);
  return look_up(0, low) + look_up(0, high);
#endif
}

struct BlockSums {
  hn::Vec<Bytes> within_bytes;
  std::array<hn::Vec<Bytes>, levels> upper_halves;  // set bits in vectors whose index has bit i
};

// The count of set bits at each byte place, over 2^Level vectors.
template <std::size_t Level>
HWY_INLINE hn::Vec<Bytes> count_vectors(const std::uint8_t* data, BlockSums& sums) {
  if constexpr ((lanes << Level) == cache_line) {
    __builtin_prefetch(data + prefetch_distance, 0, 2);  // to level 2, which has more slots for it
  }
  if constexpr (Level == 0) {
    return count_bytes(hn::LoadU(Bytes(), data), sums.within_bytes);
  } else {
    const auto lower = count_vectors<Level - 1>(data, sums);
    const auto upper = count_vectors<Level - 1>(data + (lanes << (Level - 1)), sums);
    sums.upper_halves[Level - 1] += upper;
    auto both = lower + upper;
#if HWY_TARGET == HWY_AVX2
    // This forces the additions to be done now. GCC would put them off, and run out of registers.
    asm volatile(""
                 : "+x"(both.raw), "+x"(sums.within_bytes.raw),
                   "+x"(sums.upper_halves[Level - 1].raw));
#endif
    return both;
  }
}

HWY_INLINE hn::Vec<Words> weighted(hn::Vec<Bytes> counts, std::uint64_t weight) {
  return hn::MulEven(hn::BitCast(Halves(), hn::SumsOf8(counts)),
                     hn::Set(Halves(), static_cast<std::uint32_t>(weight)));
}

std::uint64_t weigh_stretch(const Measure& measure, const std::uint8_t* data, std::size_t blocks,
                            std::uint64_t offset, std::size_t first_turn) {
  std::array<std::uint64_t, levels> level_weights{};
  for (std::size_t level = 0; level < levels; ++level) {
    level_weights[level] = measure.of_word(4 * (lanes << level));
  }
  auto total = hn::Zero(Words());
  auto even_places = hn::Zero(Shorts());
  auto odd_places = hn::Zero(Shorts());
  const auto zero = hn::Zero(Bytes());
  for (std::size_t turn = first_turn; turn < HWY_MIN(blocks, first_turn + stretch_blocks); ++turn) {
    const std::size_t at = start_of_turn(turn, blocks);
    BlockSums sums{zero, {zero, zero, zero, zero}};
    const auto counts = count_vectors<levels>(data + at, sums);
    total += hn::SumsOf8(sums.within_bytes);
    total += weighted(counts, measure.per_bit + measure.of_word(4 * (offset + at)));
    for (std::size_t level = 0; level < levels; ++level) {
      total += weighted(sums.upper_halves[level], level_weights[level]);
    }
    even_places += hn::And(hn::BitCast(Shorts(), counts), hn::Set(Shorts(), 0xFF));
    odd_places += hn::ShiftRight<8>(hn::BitCast(Shorts(), counts));
  }
  std::uint64_t sum = hn::GetLane(hn::SumOfLanes(Words(), total));
  std::array<std::uint16_t, lanes / 2> even{};
  std::array<std::uint16_t, lanes / 2> odd{};
  hn::StoreU(even_places, Shorts(), even.data());
  hn::StoreU(odd_places, Shorts(), odd.data());
  for (std::size_t pair = 0; pair < lanes / 2; ++pair) {
    sum += (std::uint64_t{even[pair]} * measure.of_word(8 * pair)) +
           (std::uint64_t{odd[pair]} * measure.of_word((8 * pair) + 4));
  }
  return sum;
}

std::uint64_t weigh_blocks(const Measure& measure, std::span<const std::byte> bytes,
                           std::uint64_t offset) {
  static_assert(kernel_block % block == 0);
  const auto* const data = reinterpret_cast<const std::uint8_t*>(bytes.data());
  std::uint64_t total = 0;
  const std::size_t blocks = bytes.size() / block;
  for (std::size_t turn = 0; turn < blocks; turn += stretch_blocks) {
    total += weigh_stretch(measure, data, blocks, offset, turn);
  }
  return total;
}

}  // namespace
}  // namespace cgtseq::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#if HWY_ONCE
namespace cgtseq {

std::span<const Kernel> vector_kernels() {
  static const std::vector<Kernel> kernels = [] {
    std::vector<Kernel> usable;
#if (HWY_TARGETS & HWY_AVX3_DL) && (HWY_TARGETS & HWY_AVX3) && (HWY_TARGETS & HWY_AVX2)
    __builtin_cpu_init();
    if (cpu_has_avx512() && __builtin_cpu_supports("avx512vbmi") &&
        __builtin_cpu_supports("avx512vbmi2") && __builtin_cpu_supports("avx512vnni") &&
        __builtin_cpu_supports("avx512bitalg") && __builtin_cpu_supports("avx512vpopcntdq")) {
      usable.push_back({"AVX-512 with popcount", N_AVX3_DL::weigh_blocks});
    }
    if (cpu_has_avx512()) {
      usable.push_back({"AVX-512", N_AVX3::weigh_blocks});
    }
    if (cpu_has_avx2()) {
      usable.push_back({"AVX2", N_AVX2::weigh_blocks});
    }
#elif CGTSEQ_HAS_NEON
    usable.push_back({"NEON", HWY_STATIC_DISPATCH(weigh_blocks)});
#endif
    return usable;
  }();
  return kernels;
}

}  // namespace cgtseq
#endif
