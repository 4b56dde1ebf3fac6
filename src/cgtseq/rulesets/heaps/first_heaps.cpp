// The values are peeled off one at a time. Among the heaps whose value is at least v, those of
// value v are the ones with no move to another such. That is a sieve in ascending order, on bits:
// a move is a shift, and is tried for 64 heaps at once.
#include "cgtseq/rulesets/heaps/first_heaps.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "cgtseq/runtime/bits.hpp"
#include "cgtseq/runtime/request.hpp"
#include "cgtseq/runtime/vectorized.hpp"

namespace cgtseq {
namespace {

using Words = std::vector<std::uint64_t>;

constexpr std::size_t chunk_words = 64;
using Chunk = std::array<std::uint64_t, chunk_words>;

class Layers {
 public:
  Layers(const HeapRule& rule, std::size_t chunks)
      : left_(chunks * chunk_words, UINT64_MAX),
        layer_(((chunks + 1) * chunk_words) + 1),
        has_heaps_(chunks + 2) {
    for (const std::uint64_t taken : rule.up_to(64 * left_.size()).leaving_one) {
      if (taken < 64) {
        short_moves_ |= bit(taken);
      } else {
        (taken < 64 * chunk_words ? near_ : far_).push_back(taken);
      }
    }
  }

  /// Removes the heaps of the next value, and returns the first of them, if there is one.
  std::optional<std::uint64_t> peel() {
    const auto first = std::ranges::find_if(left_, [](std::uint64_t word) { return word != 0; });
    if (first == left_.end()) {
      return std::nullopt;
    }
    const std::uint64_t heap =
        (64 * static_cast<std::uint64_t>(first - left_.begin())) + lowest_bit(*first);
    spill_ = 0;
    for (std::size_t chunk = 0; chunk < left_.size() / chunk_words; ++chunk) {
      if (chunk % 4096 == 4095) {
        report_progress(Progress::Unit::heaps, 64 * chunk * chunk_words, 64 * left_.size());
      }
      vectorized([&] { peel_chunk(chunk); });
    }
    return heap;
  }

 private:
  // The layer has empty words before heap 0, for the moves that reach past it.
  std::uint64_t* layer_at(std::size_t chunk) { return &layer_[((chunk + 1) * chunk_words) + 1]; }

  // The bits that stand `shift` places below those of this word.
  static std::uint64_t shifted(const std::uint64_t* word, std::uint64_t shift) {
    word -= shift / 64;
    return (word[0] << (shift % 64)) | (word[-1] >> 1 >> (63 - (shift % 64)));
  }

  void peel_chunk(std::size_t chunk) {
    std::uint64_t* const left = &left_[chunk * chunk_words];
    std::uint64_t* const layer = layer_at(chunk);
    if (has_heaps_[chunk + 2] != 0) {
      std::fill_n(layer, chunk_words, 0);
    }
    has_heaps_[chunk + 2] = 0;
    std::uint64_t spill = std::exchange(spill_, 0);
    if (std::all_of(left, left + chunk_words, [](std::uint64_t word) { return word == 0; })) {
      return;
    }
    const Chunk blocked = blocked_from_afar(chunk);
    for (std::size_t i = 0; i < chunk_words; ++i) {
      std::uint64_t open = left[i] & ~blocked[i] & ~std::exchange(spill, 0);
      if (open == 0) {
        continue;
      }
      for (const std::uint64_t taken : near_) {
        open &= ~shifted(layer + i, taken);
      }
      std::uint64_t found = 0;
      while (open != 0) {
        const std::uint64_t lowest = open & -open;
        const Wide reached = Wide{lowest} * (short_moves_ | 1);
        found |= lowest;
        open &= ~static_cast<std::uint64_t>(reached);
        spill |= high_word(reached);
      }
      layer[i] = found;
      left[i] &= ~found;
      has_heaps_[chunk + 2] |= found != 0 ? 1 : 0;
    }
    spill_ = spill;
  }

  Chunk blocked_from_afar(std::size_t chunk) {
    Chunk blocked{};
    const std::uint64_t* const layer = layer_at(chunk);
    for (const std::uint64_t taken : far_) {
      const std::size_t chunks_back = taken / (64 * chunk_words);
      if (chunks_back > chunk) {
        break;
      }
      if ((has_heaps_[chunk + 2 - chunks_back] | has_heaps_[chunk + 1 - chunks_back]) != 0) {
        for (std::size_t i = 0; i < chunk_words; ++i) {
          blocked[i] |= shifted(layer + i, taken);
        }
      }
    }
    return blocked;
  }

  Words left_;                           // the heaps whose values are still to come
  Words layer_;                          // those of the present value, so far
  std::vector<std::uint8_t> has_heaps_;  // by chunk of the layer, from two before the first
  std::uint64_t short_moves_ = 0;        // bit k for a move that takes k
  std::uint64_t spill_ = 0;  // the heaps of the next word that a short move takes to the layer
  HeapRule::Takes near_;
  HeapRule::Takes far_;  // these leave the chunk
};

}  // namespace

std::vector<std::uint64_t> first_heaps(const HeapRule& rule, std::uint64_t count) {
  Layers layers(rule, (count / (64 * chunk_words)) + 1);
  std::vector<std::uint64_t> heaps;
  while (const std::optional<std::uint64_t> heap = layers.peel()) {
    heaps.push_back(*heap);
  }
  return heaps;
}

}  // namespace cgtseq
