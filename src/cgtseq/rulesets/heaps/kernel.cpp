// Highway compiles this file once for each target, from its headers alone.
#include "cgtseq/rulesets/heaps/kernel.hpp"

#include <vector>

#include "cgtseq/runtime/vectorized.hpp"

#define HWY_COMPILE_ALL_ATTAINABLE  // even under -march=native
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "cgtseq/rulesets/heaps/kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#if HWY_TARGET & (HWY_AVX3 | HWY_AVX2)
HWY_BEFORE_NAMESPACE();
namespace cgtseq::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Shorts = hn::ScalableTag<std::uint16_t>;
using Vector = hn::Vec<Shorts>;

constexpr std::size_t lanes = hn::MaxLanes(Shorts());

HWY_INLINE Vector load(const NimCode* codes) {
  return hn::LoadU(Shorts(), reinterpret_cast<const std::uint16_t*>(codes));
}
HWY_INLINE Vector repeat(NimCode code) {
  return hn::Set(Shorts(), static_cast<std::uint16_t>(code));
}

// Lane i has the code of the split whose smaller heap is a + i.
HWY_INLINE Vector split_codes(const Splits& splits, std::size_t a) {
  return load(splits.codes + a) ^
         hn::Reverse(Shorts(), load(splits.codes + (splits.total - a + 1 - lanes)));
}

std::size_t find_split(const Splits& splits, NimCode wanted) {
  const Shorts d;
  const auto matches = [&](std::size_t a)
                           HWY_ATTR { return hn::Eq(split_codes(splits, a), repeat(wanted)); };
  const std::size_t end = splits.most + 1;
  std::size_t a = splits.least;
  while (a + (4 * lanes) <= end &&
         hn::AllFalse(d, hn::Or(hn::Or(matches(a), matches(a + lanes)),
                                hn::Or(matches(a + (2 * lanes)), matches(a + (3 * lanes)))))) {
    a += 4 * lanes;
  }
  // The last vector goes over some splits again.
  for (; a < end && splits.least + lanes <= end; a += lanes) {
    a = HWY_MIN(a, end - lanes);
    if (const std::intptr_t lane = hn::FindFirstTrue(d, matches(a)); lane >= 0) {
      return a + static_cast<std::size_t>(lane);
    }
  }
  while (a < end && splits.at(a) != wanted) {
    ++a;
  }
  return a < end ? a : 0;
}

#if HWY_TARGET == HWY_AVX3
// Two vectors hold the wanted bits, and one VPERMT2W looks up those of 32 splits. Only a split
// that has a wanted code is then handled by itself.
void sweep(const Splits& given, NimCode start, WantedBits& wanted) {
  const Shorts d;
  const Splits splits = given;
  int left = 0;
  for (const std::uint64_t word : wanted) {
    left += std::popcount(word);
  }
  const auto meet = [&](std::size_t a) HWY_ATTR {
    if (const unsigned place = bits_of(splits.at(a) ^ start); place < sweep_codes) {
      left -= static_cast<int>(wanted[place / 64] >> (place % 64) & 1);
      wanted[place / 64] &= ~bit(place % 64);
    }
  };
  std::size_t a = splits.least;
  for (; a % lanes != 0 && a <= splits.most; ++a) {
    meet(a);
  }
  while (left != 0 && a + (2 * lanes) <= splits.most) {
    const __m512i low = _mm512_loadu_si512(wanted.data());
    const __m512i high = _mm512_loadu_si512(&wanted[wanted.size() / 2]);
    // Bit 0 of a lane says whether its code is wanted. Out of range, the shift is at least 16.
    const auto are_wanted = [&](std::size_t first) HWY_ATTR {
      const Vector place = split_codes(splits, first) ^ repeat(start);
      const __m512i word = _mm512_permutex2var_epi16(low, hn::ShiftRight<4>(place).raw, high);
      const Vector shift = place & hn::Set(d, static_cast<std::uint16_t>(15 - sweep_codes));
      return Vector{_mm512_srlv_epi16(word, shift.raw)};
    };
    for (; a + (2 * lanes) <= splits.most; a += 2 * lanes) {
      const std::array both{are_wanted(a), are_wanted(a + lanes)};
      const auto lanes_of = [d](Vector bits) HWY_ATTR {
        return std::uint64_t{hn::TestBit(bits, hn::Set(d, 1)).raw};
      };
      if (lanes_of(both[0] | both[1]) != 0) {
        for_each_bit(lanes_of(both[0]) | (lanes_of(both[1]) << lanes), a, meet);
        a += 2 * lanes;
        break;
      }
    }
  }
  for (; left != 0 && a <= splits.most; ++a) {
    meet(a);
  }
}
#endif

// 1 << place, or 0 if the place is 16 or more. Highway's own shift leaves that case undefined.
HWY_INLINE Vector bit_at(Vector place) {
  const Shorts d;
#if HWY_TARGET == HWY_AVX3
  return Vector{_mm512_sllv_epi16(hn::Set(d, 1).raw, place.raw)};
#else
  // VPSHUFB reads the low four bits of each byte, and gives 0 from 0x80 on. The low byte looks up
  // 0x70 + place, and the high byte 8 less.
  alignas(16) static constexpr std::array<std::uint8_t, 16> bits{1, 2, 4, 8, 16, 32, 64, 128};
  const Vector bytes = (hn::Min(place, hn::Set(d, 16)) * hn::Set(d, 0x0101)) + hn::Set(d, 0x6870);
  return Vector{_mm256_shuffle_epi8(
      hn::LoadDup128(hn::Repartition<std::uint8_t, Shorts>(), bits.data()).raw, bytes.raw)};
#endif
}

void mark_window(const NimCode* block, std::span<const Anchor> anchors,
                 std::array<NimCode, 2> starts, WindowBits& bits) {
  constexpr std::size_t vectors = 8;
  static_assert(block_heaps % (vectors * lanes) == 0 && window_codes == 16);
  const Vector start = hn::OddEven(repeat(starts[1]), repeat(starts[0]));
  for (std::size_t lane = 0; lane < block_heaps; lane += vectors * lanes) {
    std::array<Vector, vectors> found;
    for (std::size_t i = 0; i < vectors; ++i) {
      found[i] = hn::LoadU(Shorts(), &bits[lane + (i * lanes)]);
    }
    // Two anchors share one OR of three operands. An odd one out is taken twice.
    for (std::size_t next = 0; next < anchors.size(); next += 2) {
      const Anchor& a = anchors[next];
      const Anchor& b = anchors[HWY_MIN(next + 1, anchors.size() - 1)];
      const std::array keys{start ^ repeat(a.code), start ^ repeat(b.code)};
      const std::array left{block + lane - a.distance, block + lane - b.distance};
#pragma GCC unroll 8
      for (std::size_t i = 0; i < vectors; ++i) {
        found[i] |= bit_at(load(left[0] + (i * lanes)) ^ keys[0]) |
                    bit_at(load(left[1] + (i * lanes)) ^ keys[1]);
      }
    }
    for (std::size_t i = 0; i < vectors; ++i) {
      hn::StoreU(found[i], Shorts(), &bits[lane + (i * lanes)]);
    }
  }
}

}  // namespace
}  // namespace cgtseq::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#if HWY_ONCE
namespace cgtseq {
namespace {

// The inner loop has no exit, so that a compiler can turn it into the vectors of any CPU.
std::size_t find_split_portably(const Splits& splits, NimCode wanted) {
  constexpr std::size_t stride = 64;
  const auto is_wanted = [&](std::size_t a) { return splits.at(a) == wanted; };
  const std::size_t most = splits.most;
  std::size_t a = splits.least;
  for (; a + stride <= most; a += stride) {
    std::uint16_t matches = 0;
    for (std::size_t i = 0; i < stride; ++i) {
      matches = static_cast<std::uint16_t>(matches + (is_wanted(a + i) ? 1 : 0));
    }
    if (matches != 0) {
      break;
    }
  }
  while (a <= most && !is_wanted(a)) {
    ++a;
  }
  return a <= most ? a : 0;
}

}  // namespace

std::span<const HeapKernel> heap_kernels() {
  static const std::vector<HeapKernel> kernels = [] {
    std::vector<HeapKernel> usable;
#if (HWY_TARGETS & HWY_AVX3) && (HWY_TARGETS & HWY_AVX2)
    __builtin_cpu_init();
    if (cpu_has_avx512()) {
      usable.push_back({"AVX-512", N_AVX3::find_split, N_AVX3::mark_window, 22, N_AVX3::sweep});
    }
    if (cpu_has_avx2()) {
      usable.push_back({"AVX2", N_AVX2::find_split, N_AVX2::mark_window, 8});
    }
#endif
    usable.push_back({"portable", find_split_portably});
    return usable;
  }();
  return kernels;
}

}  // namespace cgtseq
#endif
