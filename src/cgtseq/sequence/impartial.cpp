#include "cgtseq/sequence/impartial.hpp"

#include <algorithm>
#include <bit>
#include <unordered_map>
#include <utility>

#include "cgtseq/integer/arithmetic.hpp"
#include "cgtseq/integer/store.hpp"
#include "cgtseq/runtime/stack.hpp"

namespace cgtseq {
namespace {

using ValueBits = std::array<std::uint64_t, 4>;

constexpr std::uint64_t grundy_of_word(std::uint64_t n, const ValueBits& bits_of_value) {
  std::uint64_t value = 0;
  while (value < bits_of_value.size() && (n & bits_of_value[value]) != 0) {
    ++value;
  }
  return value;
}

// The games below 64 by Grundy value; the first game of value 4 is 2059.
constexpr ValueBits bits_of_value = [] {
  ValueBits bits{};
  for (std::uint64_t game = 0; game < 64; ++game) {
    bits[grundy_of_word(game, bits)] |= bit(game);
  }
  return bits;
}();

constexpr std::uint64_t grundy_of_word(std::uint64_t n) { return grundy_of_word(n, bits_of_value); }

std::uint64_t grundy_of_limbs(Limbs limbs) {
  constexpr std::uint64_t all_values_of_words = 0b11111;
  std::uint64_t seen = 0;
  for (std::size_t i = 0; i < limbs.size() && seen != all_values_of_words; ++i) {
    poll_cancelled();
    for_each_bit(limbs[i], 64 * i, [&](std::uint64_t game) { seen |= bit(grundy_of_word(game)); });
  }
  return static_cast<std::uint64_t>(std::countr_one(seen));
}

class Impartial {
 public:
  std::uint64_t value(const Integer& n) {
    if (n.is_word()) {
      return grundy_of_word(n.low_word());
    }
    if (!is_tower(n)) {
      return grundy_of_limbs(Dense(n).limbs());
    }
    if (const auto found = values_.find(n); found != values_.end()) {
      return found->second;
    }
    descend();
    std::vector<bool> seen(tower_options(n).size() + 1);
    for (const Option& option : tower_options(n)) {
      seen[std::min<std::size_t>(value(position_of(option)), seen.size() - 1)] = true;
    }
    const auto missing = std::find(seen.begin(), seen.end() - 1, false);
    return values_[n] = static_cast<std::uint64_t>(missing - seen.begin());
  }

  // A code has value 0 when it uses only free bits, those whose games have other values. Going down
  // the set bits of n, each adds the codes that first fall short of n there.
  Integer zeros_below(const Integer& n) {
    if (!is_tower(n)) {
      return zeros_below_dense(Dense(n).value());
    }
    if (const auto found = counts_.find(n); found != counts_.end()) {
      return found->second;
    }
    descend();
    Sum count;
    for (auto option = tower_options(n).rbegin(); option != tower_options(n).rend(); ++option) {
      const Integer position = position_of(*option);
      count.add_bit(option_of(position - zeros_below(position)));
      if (value(position) == 0) {
        break;
      }
    }
    return counts_[n] = std::move(count).total();
  }

 private:
  static Integer zeros_below_dense(const mpz_class& n) {
    const Limbs limbs = limbs_of(n);
    std::vector<std::uint64_t> count(limbs.size() + 1);
    std::uint64_t free_bits = 0;
    std::uint64_t discarded = 0;  // a set bit that is not free discards all that was counted below
    for (std::size_t i = 0; i < limbs.size(); ++i) {
      poll_cancelled();
      const std::uint64_t bound = ((64 * i) & bits_of_value[0]) != 0 ? 0 : bits_of_value[0];
      if (bound == 0) {  // a whole limb of free bits
        count[free_bits / 64] |= limbs[i] << (free_bits % 64);
        count[(free_bits / 64) + 1] |= (limbs[i] >> 1) >> (63 - (free_bits % 64));
        free_bits += 64;
        continue;
      }
      for (std::uint64_t at = 0; at < 64; ++at) {
        const bool set = (limbs[i] & bit(at)) != 0;
        if ((bound & bit(at)) == 0) {
          count[free_bits / 64] |= set ? bit(free_bits % 64) : 0;
          ++free_bits;
        } else if (set) {
          discarded = free_bits + 1;
        }
      }
    }
    mpz_class result;
    mpz_import(result.get_mpz_t(), count.size(), -1, sizeof(std::uint64_t), 0, 0, count.data());
    if (discarded != 0) {
      result = ((result >> (discarded - 1)) + 1) << (discarded - 1);
    }
    return result;
  }

  std::unordered_map<Integer, std::uint64_t> values_;
  std::unordered_map<Integer, Integer> counts_;
};

}  // namespace

std::uint64_t grundy(const Integer& n) {
  return n.is_word() ? grundy_of_word(n.low_word()) : Impartial().value(n);
}

Integer count_grundy_zero(const Integer& n) {
  Impartial games;
  return games.zeros_below(n) + (games.value(n) == 0 ? 1 : 0);
}

}  // namespace cgtseq
