// A106485: tree n with Left and Right exchanged at every level.
//
// A Left option k becomes the Right option negation(k), and a Right option becomes a Left one. So
// bit i of n moves to bit 2 * negation(i/2) + 1 - (i mod 2).
#include <algorithm>
#include <bit>
#include <numeric>
#include <unordered_map>
#include <utility>

#include "cgtseq/integer/store.hpp"
#include "cgtseq/runtime/stack.hpp"
#include "cgtseq/tree/tree.hpp"
#include "cgtseq/tree/word.hpp"

namespace cgtseq {

constexpr BitSum<Wide> negation_of_word([](std::uint64_t position) {
  return Wide{1} << negated_position(position);
});

namespace {

// Negating each option and then sorting them would be slow. Negation only permutes the bits of an
// option's code. So numbering those bits by where they land gives keys that are as small as the
// codes, and are in the order of their negations. A bitmap then sorts the keys.
Integer negate_dense(const Integer& n) {
  require_option_count(option_count(n));
  const std::uint64_t code_bits = width_in_bits((bit_length(n) - 1) / 2);
  std::vector<std::uint64_t> by_landing(code_bits);
  std::iota(by_landing.begin(), by_landing.end(), 0);
  std::ranges::sort(by_landing, {}, negated_position);
  const BitSum<std::uint32_t> key_of([&](std::uint64_t i) {
    return bit(static_cast<std::uint64_t>(std::ranges::find(by_landing, i) - by_landing.begin()));
  });
  const BitSum<std::uint32_t> code_of(
      [&](std::uint64_t i) { return i < code_bits ? bit(by_landing[i]) : 0; });

  std::vector<std::uint64_t> sorted(bit(code_bits + 1) / 64);
  for_each_position(n, [&](std::uint64_t position) {
    const std::uint64_t key = (2 * std::uint64_t{key_of(position / 2)}) + 1 - (position % 2);
    sorted[key / 64] |= bit(key % 64);
  });
  std::vector<Option> negated;
  negated.reserve(option_count(n));
  for (std::size_t i = 0; i < sorted.size(); ++i) {
    poll_cancelled();
    for_each_bit(sorted[i], 64 * i, [&](std::uint64_t key) {
      negated.push_back({negation(std::uint64_t{code_of(key / 2)}), static_cast<Side>(key % 2)});
    });
  }
  return from_sorted_options(std::move(negated));
}

class TreeNegation {
 public:
  Integer of(const Integer& n) {
    if (is_small(n)) {
      Wide negated = negation_of_word(n.low_word());
      for_each_bit(high_word(to_wide(n)), 64,
                   [&](std::uint64_t i) { negated |= Wide{1} << negated_position(i); });
      return from_wide(negated);
    }
    if (const auto found = known_.find(n); found != known_.end()) {
      return found->second;
    }
    if (!is_tower(n) && bit_length(n) > few_bits) {
      return known_[n] = negate_dense(n);
    }
    descend();
    std::vector<Option> negated = options(n);
    for (Option& option : negated) {
      poll_cancelled();
      option = {of(option.game), opposite(option.side)};
    }
    return known_[n] = from_options(std::move(negated));
  }

 private:
  static constexpr std::uint64_t few_bits = 1024;  // too few to repay negate_dense's tables
  std::unordered_map<Integer, Integer> known_;
};

}  // namespace

Integer negation(std::uint64_t n) { return from_wide(negation_of_word(n)); }
Integer negation(const mpz_class& n) { return negation(Integer(n)); }
Integer negation(const Integer& n) { return TreeNegation().of(n); }

}  // namespace cgtseq
