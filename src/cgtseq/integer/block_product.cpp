// A number is the sum of its blocks, each a short dense number shifted by whole limbs. A product is
// then the sum of the products of all pairs of blocks, and the zeros between them cost nothing.
#include "cgtseq/integer/block_product.hpp"

#include <algorithm>
#include <map>
#include <utility>
#include <vector>

#include "cgtseq/integer/arithmetic.hpp"
#include "cgtseq/integer/store.hpp"
#include "cgtseq/runtime/limits.hpp"

namespace cgtseq {
namespace {

constexpr std::uint64_t limb_bits = 64;
// A pair of blocks costs as much as this many limbs, so a shorter gap does not end a block.
constexpr std::uint64_t block_overhead = 16;

/// The key of each block is the number of limbs below it.
using Blocks = std::map<std::uint64_t, mpz_class>;

std::uint64_t limbs_in(const mpz_class& n) { return mpz_size(n.get_mpz_t()); }

Blocks blocks_of(const Integer& n) {
  if (!is_tower(n)) {
    return {{0, n.to_mpz()}};
  }
  Blocks blocks;
  auto last = blocks.end();
  for (const Option& option : tower_options(n)) {
    const std::uint64_t position = position_of(option).low_word();
    const std::uint64_t limb = position / limb_bits;
    if (blocks.empty() || limb > last->first + limbs_in(last->second) + block_overhead) {
      last = blocks.try_emplace(blocks.end(), limb);
    }
    mpz_setbit(last->second.get_mpz_t(), position - (last->first * limb_bits));
  }
  return blocks;
}

Wide size_in_limbs(const Blocks& blocks) {
  Wide limbs = 0;
  for (const auto& [shift, block] : blocks) {
    limbs += limbs_in(block) + (block_overhead / 2);
  }
  return limbs;
}

// The sum of blocks that may overlap. Going up, each is added to what the earlier ones left above
// its start; the limbs below its start are then final.
Integer sum_of(const Blocks& blocks) {
  std::vector<std::pair<std::uint64_t, std::vector<mp_limb_t>>> runs;
  std::uint64_t set_bits = 0;
  for (const auto& [shift, block] : blocks) {
    if (runs.empty() || shift >= runs.back().first + runs.back().second.size()) {
      runs.emplace_back(shift, 0);
    }
    std::vector<mp_limb_t>& limbs = runs.back().second;
    const std::size_t start = shift - runs.back().first;
    limbs.resize(std::max<std::size_t>(limbs.size(), start + limbs_in(block)));
    if (mpn_add(&limbs[start], &limbs[start], static_cast<mp_size_t>(limbs.size() - start),
                limbs_of(block).data(), std::ssize(limbs_of(block))) != 0) {
      limbs.push_back(1);
    }
  }
  for (const auto& [shift, limbs] : runs) {
    set_bits += mpn_popcount(limbs.data(), std::ssize(limbs));
  }
  const std::uint64_t length = runs.back().first + runs.back().second.size();
  if (length * limb_bits <= limits::dense_bits &&
      set_bits * dense_bits_per_option >= length * limb_bits) {
    mpz_class dense;
    mp_limb_t* const out = mpz_limbs_write(dense.get_mpz_t(), static_cast<mp_size_t>(length));
    std::fill_n(out, length, 0);
    for (const auto& [shift, limbs] : runs) {
      std::ranges::copy(limbs, out + shift);
    }
    mpz_limbs_finish(dense.get_mpz_t(), static_cast<mp_size_t>(length));
    return dense;
  }
  if (set_bits > limits::options) {
    refuse_size();
  }
  std::vector<Option> bits;
  for (const auto& [shift, limbs] : runs) {
    for (std::size_t i = 0; i < limbs.size(); ++i) {
      for_each_bit(limbs[i], (shift + i) * limb_bits,
                   [&](std::uint64_t at) { bits.push_back(option_at(at)); });
    }
  }
  return from_sorted_options(std::move(bits));
}

}  // namespace

std::optional<Integer> block_product(const Integer& a, const Integer& b, std::uint64_t most_limbs) {
  // The positions of the product's bits must fit a word.
  if (bit_length(a) >= bit(62) || bit_length(b) >= bit(62)) {
    return std::nullopt;
  }
  const Blocks first = blocks_of(a);
  const Blocks second = blocks_of(b);
  if ((size_in_limbs(first) * second.size()) + (size_in_limbs(second) * first.size()) >
      most_limbs) {
    return std::nullopt;
  }
  Blocks products;
  for (const auto& [x_shift, x] : first) {
    for (const auto& [y_shift, y] : second) {
      poll_cancelled();
      mpz_addmul(products[x_shift + y_shift].get_mpz_t(), x.get_mpz_t(), y.get_mpz_t());
    }
  }
  return sum_of(products);
}

}  // namespace cgtseq
