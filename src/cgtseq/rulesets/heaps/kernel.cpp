// Highway compiles this file once for each target, from its headers alone.
#include "cgtseq/rulesets/heaps/kernel.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <utility>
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

// With AVX2, Highway's own reversal takes twice as many instructions.
HWY_INLINE Vector reversed(Vector codes) {
#if HWY_TARGET == HWY_AVX3
  return hn::Reverse(Shorts(), codes);
#else
  alignas(16) static constexpr std::array<std::uint16_t, 8> bytes{0x0f0e, 0x0d0c, 0x0b0a, 0x0908,
                                                                  0x0706, 0x0504, 0x0302, 0x0100};
  return Vector{_mm256_shuffle_epi8(_mm256_permute4x64_epi64(codes.raw, 0x4e),
                                    hn::LoadDup128(Shorts(), bytes.data()).raw)};
#endif
}

// Lane i has the code of the split whose smaller heap is a + i.
HWY_INLINE Vector split_codes(const Splits& splits, std::size_t a) {
  return load(splits.codes + a) ^ reversed(load(splits.codes + (splits.total - a + 1 - lanes)));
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

constexpr std::size_t group_splits = 64;

// Tells which of a group of splits have a wanted code.
class WantedFilter {
 public:
#if HWY_TARGET == HWY_AVX3
  WantedFilter(NimCode start, const WantedBits& wanted)
      : start_(repeat(start)),
        low_(_mm512_loadu_si512(wanted.data())),
        high_(_mm512_loadu_si512(&wanted[wanted.size() / 2])) {}

  // Two vectors hold the wanted bits, and one VPERMT2W looks up those of 32 splits. Out of range,
  // the shift is at least 16.
  [[nodiscard]] HWY_INLINE std::uint64_t of_half(const Splits& splits, std::size_t first) const {
    const Shorts d;
    const Vector place = split_codes(splits, first) ^ start_;
    const __m512i word = _mm512_permutex2var_epi16(low_, hn::ShiftRight<4>(place).raw, high_);
    const Vector shift = place & hn::Set(d, static_cast<std::uint16_t>(15 - sweep_codes));
    return hn::TestBit(Vector{_mm512_srlv_epi16(word, shift.raw)}, hn::Set(d, 1)).raw;
  }
  [[nodiscard]] HWY_INLINE std::uint64_t of_group(const Splits& splits, std::size_t first) const {
    return of_half(splits, first) | (of_half(splits, first + lanes) << lanes);
  }
  [[nodiscard]] static std::size_t split_at(std::size_t place) { return place; }

 private:
  Vector start_;
  __m512i low_;
  __m512i high_;
#else
  // VPSHUFB looks up a byte in a row of 16, and gives 0 for an index from 128 on. So the index is
  // raised until the last row that is wanted lies just below 128, and then by 16 for each earlier
  // row. A byte is thus looked up in its own row and in the later ones, and each row holds its XOR
  // with the next.
  WantedFilter(NimCode start, const WantedBits& wanted) : start_(repeat(start)) {
    unsigned first = wanted.size() / 2;
    Bytes later = hn::Zero(ByteTag());
    for (unsigned row = first; row-- > 0;) {
      const bool is_wanted = (wanted[2 * row] | wanted[(2 * row) + 1]) != 0;
      end_row_ = end_row_ == 0 && is_wanted ? row + 1 : end_row_;
      first = is_wanted ? row : first;
      const Bytes own =
          hn::LoadDup128(ByteTag(), reinterpret_cast<const std::uint8_t*>(&wanted[2 * row]));
      rows_[row] = own ^ std::exchange(later, own);
    }
    first_row_ = first;
    lowering_ = hn::Set(ByteTag(), static_cast<std::uint8_t>(16 * first));
    raising_ = hn::Set(ByteTag(), static_cast<std::uint8_t>(128 - (16 * (end_row_ - first))));
  }

  [[nodiscard]] HWY_INLINE std::uint64_t of_group(const Splits& splits, std::size_t first) const {
    alignas(16) static constexpr std::array<std::uint8_t, 16> bits{1, 2, 4, 8, 16, 32, 64, 128};
    std::array<Bytes, 2> own_bits;
    std::array<Bytes, 2> indices;
    for (std::size_t half = 0; half < 2; ++half) {
      const Vector a = split_codes(splits, first + (2 * half * lanes)) ^ start_;
      const Vector b = split_codes(splits, first + (2 * half * lanes) + lanes) ^ start_;
      const Vector seven = hn::Set(Shorts(), 7);
      own_bits[half] = {_mm256_shuffle_epi8(hn::LoadDup128(ByteTag(), bits.data()).raw,
                                            _mm256_packus_epi16((a & seven).raw, (b & seven).raw))};
      const Bytes byte{_mm256_packus_epi16(hn::ShiftRight<3>(a).raw, hn::ShiftRight<3>(b).raw)};
      indices[half] = hn::SaturatedAdd(byte - lowering_, raising_);
    }
    std::array found{hn::Zero(ByteTag()), hn::Zero(ByteTag())};
    for (unsigned row = end_row_; row-- > first_row_;) {
      for (std::size_t half = 0; half < 2; ++half) {
        found[half] ^= Bytes{_mm256_shuffle_epi8(rows_[row].raw, indices[half].raw)};
        indices[half] = hn::SaturatedAdd(indices[half], hn::Set(ByteTag(), 16));
      }
    }
    const auto of_half = [&](std::size_t half) HWY_ATTR {
      return std::uint64_t{static_cast<std::uint32_t>(
          _mm256_movemask_epi8(hn::TestBit(found[half], own_bits[half]).raw))};
    };
    return of_half(0) | (of_half(1) << 32);
  }
  // Packing exchanges the two middle quarters of a vector.
  [[nodiscard]] static std::size_t split_at(std::size_t place) {
    return (place & ~std::size_t{24}) | ((place & 8) << 1) | ((place & 16) >> 1);
  }

 private:
  using ByteTag = hn::Repartition<std::uint8_t, Shorts>;
  using Bytes = hn::Vec<ByteTag>;

  Vector start_;
  std::array<Bytes, sweep_codes / 128> rows_;
  Bytes lowering_;
  Bytes raising_;
  unsigned first_row_ = 0;
  unsigned end_row_ = 0;
#endif
};

// The splits are filtered a stretch at a time, and those that pass are then handled one by one.
// Neither loop has a branch that depends on a single split.
void sweep(const Splits& given, NimCode start, WantedBits& wanted) {
  constexpr std::size_t most_groups = 32;
  struct Passed {
    std::uint64_t splits;
    std::size_t first;
  };
  const Splits splits = given;
  const auto meet = [&](std::size_t a) HWY_ATTR {
    const unsigned place = bits_of(splits.at(a) ^ start);
    wanted[place / 64 % wanted.size()] &= ~(std::uint64_t{place < sweep_codes} << (place % 64));
  };
  std::array<Passed, most_groups> passed;
  const std::size_t end = splits.most + 1;
  std::size_t a = splits.least;
  for (std::size_t groups = 16; a < end && splits.least + group_splits <= end;
       groups = std::min(2 * groups, most_groups)) {
    if (std::reduce(wanted.begin(), wanted.end(), std::uint64_t{0}, std::bit_or()) == 0) {
      return;
    }
    const WantedFilter filter(start, wanted);
    std::size_t count = 0;
    for (const std::size_t stop = std::min(end, a + (groups * group_splits)); a < stop;
         a += group_splits) {
      a = std::min(a, end - group_splits);  // The last group goes over some splits again.
      passed[count] = {filter.of_group(splits, a), a};
      count += passed[count].splits != 0 ? 1 : 0;
    }
    while (count != 0) {
      std::size_t kept = 0;
      for (std::size_t i = 0; i < count; ++i) {
        const auto [bits, first] = passed[i];
        meet(first + WantedFilter::split_at(lowest_bit(bits)));
        passed[kept] = {bits & (bits - 1), first};
        kept += (bits & (bits - 1)) != 0 ? 1 : 0;
      }
      count = kept;
    }
  }
  for (; a < end; ++a) {
    meet(a);
  }
}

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
      usable.push_back({"AVX2", N_AVX2::find_split, N_AVX2::mark_window, 8, N_AVX2::sweep});
    }
#endif
    usable.push_back({"portable", find_split_portably});
    return usable;
  }();
  return kernels;
}

}  // namespace cgtseq
#endif
