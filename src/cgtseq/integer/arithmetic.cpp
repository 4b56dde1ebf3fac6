// Arithmetic goes to GMP when the result is dense, and works on set bits when it is sparse.
#include "cgtseq/integer/arithmetic.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <optional>
#include <tuple>
#include <utility>

#include "cgtseq/integer/block_product.hpp"
#include "cgtseq/integer/store.hpp"
#include "cgtseq/runtime/gmp_call.hpp"
#include "cgtseq/runtime/limits.hpp"
#include "cgtseq/runtime/stack.hpp"

namespace cgtseq {
namespace {

// Each pair of bits in a sparse product may build a tower, so there are fewer than limits::options.
constexpr std::uint64_t most_product_pairs = std::uint64_t{1} << 18;
// Bounds the work on a product that is too long to be dense, and so may yet be refused.
constexpr std::uint64_t most_block_limbs = std::uint64_t{1} << 25;

[[noreturn]] void refuse_product() {
  limits::refuse_as("the product is too large: the limit is 2^32 bits, or 2^18 pairs of set bits",
                    "2^32");
}

Option next_bit(const Option& option) {
  poll_cancelled();
  return {option.side == Side::left ? option.game : option.game + 1, opposite(option.side)};
}

Option product_of_bits(const Option& a, const Option& b) {
  const Option sum{a.game + b.game, a.side};
  return b.side == Side::left ? sum : next_bit(sum);
}

// Whether a result of this length, made from this many set bits, is cheaper in GMP.
bool suits_gmp(std::uint64_t bits, Wide set_bits) {
  return bits <= limits::dense_bits && set_bits * dense_bits_per_option >= bits;
}

// Adds up a list of bits, in which the same bit may occur several times.
Integer carry_through(std::vector<Option> bits) {
  descend();
  if (std::is_sorted(bits.rbegin(), bits.rend())) {
    std::ranges::reverse(bits);
  } else if (!std::ranges::is_sorted(bits)) {
    sort_options(bits);
  }
  // Each bit written has used up at least one that was read, so the result is built in place.
  std::size_t read = 0;
  std::size_t written = 0;
  while (read < bits.size()) {
    poll_cancelled();
    Option at = std::move(bits[read++]);
    for (std::size_t count = 1;; count /= 2, at = next_bit(at)) {
      for (; read < bits.size() && bits[read] == at; ++read) {
        ++count;
      }
      if (count % 2 == 1) {
        bits[written++] = at;
      }
      if (count == 1) {
        break;
      }
    }
  }
  bits.resize(written);
  return from_sorted_options(std::move(bits));
}

// Computes a - b, where a >= b. Returns nothing if borrowing would set more than `room` bits.
std::optional<Integer> sparse_difference(const Integer& a, const Integer& b, std::uint64_t room) {
  descend();
  const std::vector<Option> have = bits_of(a);
  const std::vector<Option> take = bits_of(b);
  std::vector<Option> left;
  auto source = have.begin();
  for (auto taken = take.begin(); taken != take.end(); ++source) {
    if (*source < *taken) {
      left.push_back(*source);
      continue;
    }
    Option at = *taken++;
    if (source->game > at.game + (room / 2)) {
      return std::nullopt;
    }
    room -= std::min(room, 2 * (source->game.low_word() - at.game.low_word()));
    for (; at != *source; at = next_bit(at)) {
      if (taken != take.end() && *taken == at) {
        ++taken;
      } else {
        left.push_back(at);
      }
    }
  }
  left.insert(left.end(), source, have.end());
  return from_sorted_options(std::move(left));
}

Integer predecessor(const Integer& game) try { return game - 1; } catch (const LimitError&) {
  limits::refuse_as(
      "the number is too large to hold: a node of its tree would have over 2^32 options", "2^32");
}

// By squaring, so that each product takes the way that suits it. A result that is too long to be
// dense is refused at the first step that is no longer sparse, before GMP spends a minute on it.
Integer power_of_tower(const Integer& base, std::uint64_t times) {
  const bool must_stay_sparse = Wide{bit_length(base) - 1} * times >= limits::dense_bits;
  const auto multiply = [must_stay_sparse](const Integer& a, const Integer& b) {
    if (!must_stay_sparse || Wide{option_count(a)} * option_count(b) <= most_product_pairs) {
      return a * b;
    }
    const std::optional<Integer> product =
        is_tower(a) ? block_product(a, b, most_block_limbs) : std::nullopt;
    if (!product) {
      refuse_product();
    }
    return *product;
  };
  Integer result = base;
  for (std::uint64_t place = std::bit_floor(times) / 2; place != 0; place /= 2) {
    result = multiply(result, result);
    result = (times & place) != 0 ? multiply(result, base) : result;
  }
  return result;
}

}  // namespace

double log2_of(const mpz_class& n) {
  long exponent = 0;
  const double mantissa = mpz_get_d_2exp(&exponent, n.get_mpz_t());
  return static_cast<double>(exponent) + std::log2(mantissa);
}

Integer position_of(const Option& option) {
  if (!is_tower(option.game)) {
    return option.game + option.game + index_of(option.side);
  }
  std::vector<Option> bits;
  if (option.side == Side::right) {
    bits.push_back(option_at(0));
  }
  for (const Option& old : tower_options(option.game)) {
    bits.push_back(next_bit(old));
  }
  return from_sorted_options(std::move(bits));
}

Option option_of(const Integer& position) {
  const Side side = is_odd(position) ? Side::right : Side::left;
  if (is_small(position)) {
    return {from_wide(to_wide(position) / 2), side};
  }
  if (!is_tower(position)) {
    return {mpz_class(Dense(position).value() >> 1), side};
  }
  std::vector<Option> bits;
  for (const Option& old : tower_options(position)) {
    if (old.side == Side::right) {
      bits.push_back({old.game, Side::left});
    } else if (old.game != 0) {
      bits.push_back({predecessor(old.game), Side::right});
    }
  }
  return {from_sorted_options(std::move(bits)), side};
}

Integer operator+(const Integer& a, const Integer& b) {
  if (is_small(a) && is_small(b) && to_wide(a) + to_wide(b) >= to_wide(a)) {
    return from_wide(to_wide(a) + to_wide(b));
  }
  if (a == 0 || b == 0) {
    return a == 0 ? b : a;
  }
  if (is_tower(a) || is_tower(b)) {
    const std::uint64_t set_bits = option_count(a) + option_count(b);
    if (!suits_gmp(std::max(bit_length(a), bit_length(b)), set_bits)) {
      std::vector<Option> bits = bits_of(a);
      const std::vector<Option> more = bits_of(b);
      const auto middle = bits.insert(bits.end(), more.begin(), more.end());
      std::inplace_merge(bits.begin(), middle, bits.end());
      return carry_through(std::move(bits));
    }
  }
  const Dense x(a);
  const Dense y(b);
  require_memory_for(std::max(bit_length(a), bit_length(b)));
  return mpz_class(x.value() + y.value());
}

Integer operator-(const Integer& a, const Integer& b) {
  if (a < b) {
    detail::refuse_negative();
  }
  if (is_small(a)) {
    return from_wide(to_wide(a) - to_wide(b));
  }
  if (b == 0) {
    return a;
  }
  if (is_tower(a) && !suits_gmp(bit_length(a), option_count(b))) {
    const std::uint64_t room =
        fits_dense(a) ? bit_length(a) / dense_bits_per_option : limits::options;
    if (std::optional<Integer> difference = sparse_difference(a, b, room)) {
      return *difference;
    }
  }
  // The number 2^2^32 is one bit too long, but is allowed here so that 2^2^32 - 1 can be written.
  if (bit_length(a) == limits::dense_bits + 1 && option_count(a) == 1) {
    const Dense taken(b);
    require_memory_for(limits::dense_bits);
    mpz_class top;
    mpz_setbit(top.get_mpz_t(), limits::dense_bits);
    top -= taken.value();
    return top;
  }
  if (!fits_dense(a)) {
    refuse_size();
  }
  if (!is_tower(a)) {
    const Dense taken(b);
    require_memory_for(bit_length(a));
    return mpz_class(Dense(a).value() - taken.value());
  }
  mpz_class difference = a.to_mpz();
  difference -= Dense(b).value();
  return difference;
}

Integer operator*(const Integer& a, const Integer& b) {
  if (a.is_word() && b.is_word()) {
    return from_wide(to_wide(a) * to_wide(b));
  }
  if (a == 0 || b == 1) {
    return a;
  }
  if (b == 0 || a == 1) {
    return b;
  }
  const std::uint64_t count_a = option_count(a);
  const std::uint64_t count_b = option_count(b);
  const Wide pairs = Wide{count_a} * count_b;
  const bool shift = count_a == 1 || count_b == 1;
  const bool sparse_possible = pairs <= (shift ? limits::options : most_product_pairs);
  const std::uint64_t length =
      fits_dense(a) && fits_dense(b) ? bit_length(a) + bit_length(b) - 1 : limits::dense_bits + 1;
  const bool by_gmp = suits_gmp(length, sparse_possible ? pairs : length);
  if (by_gmp && shift) {
    const auto& [single, other] = count_a == 1 ? std::tie(a, b) : std::tie(b, a);
    const Dense shifted(other);
    require_memory_for(length);
    return mpz_class(shifted.value() << (bit_length(single) - 1));
  }
  if ((by_gmp || !sparse_possible) && (is_tower(a) || is_tower(b))) {
    // GMP takes far longer for each limb of a long product than blocks take for each of theirs.
    if (std::optional<Integer> product =
            block_product(a, b, by_gmp ? length / 32 : most_block_limbs)) {
      return *product;
    }
  }
  if (by_gmp) {
    return long_gmp_call(length, 5,
                         [a, b] { return mpz_class(Dense(a).value() * Dense(b).value()); });
  }
  if (!sparse_possible) {
    refuse_product();
  }
  std::vector<Option> bits;
  bits.reserve(count_a * count_b);
  for_each_option(a, [&](const Option& x) {
    for_each_option(b, [&](const Option& y) { bits.push_back(product_of_bits(x, y)); });
  });
  return carry_through(std::move(bits));
}

Integer power_of_two(const Integer& exponent) {
  if (exponent < 128) {
    return from_wide(Wide{1} << exponent.low_word());
  }
  return from_sorted_options({option_of(exponent)});
}

Integer power(const Integer& base, const Integer& exponent) {
  if (exponent == 0) {
    return 1;
  }
  if (base <= 1 || exponent == 1) {
    return base;
  }
  if (option_count(base) == 1) {
    return power_of_two(position_of(bits_of(base).front()) * exponent);
  }
  if (exponent > limits::dense_bits) {
    refuse_size();
  }
  const std::uint64_t times = exponent.low_word();
  if (is_tower(base)) {
    return power_of_tower(base, times);
  }
  const double bits = log2_of(Dense(base).value()) * static_cast<double>(times);
  if (bits > limits::dense_bits) {
    refuse_size();
  }
  return long_gmp_call(static_cast<std::uint64_t>(bits), 5, [base, times] {
    mpz_class result;
    mpz_pow_ui(result.get_mpz_t(), Dense(base).value().get_mpz_t(), times);
    return result;
  });
}

void Sum::add(const Integer& term) {
  if (!is_tower(term)) {
    unscattered_ = unscattered_ + term;
    return;
  }
  for (const Option& option : tower_options(term)) {
    add_bit(option);
  }
}

void Sum::add_bit(Option option) {
  if (bits_.size() == limits::options) {
    refuse_size();
  }
  bits_.push_back(std::move(option));
}

Integer Sum::total() && {
  return bits_.empty() ? unscattered_ : carry_through(std::move(bits_)) + unscattered_;
}

}  // namespace cgtseq
