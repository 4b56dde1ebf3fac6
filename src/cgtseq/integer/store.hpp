// The three ways in which an Integer is held.
//
// A small number is below 2^128, and is held in two words. A dense number fits limits::dense_bits
// and has at least one set bit in 512, and is held in GMP limbs. Any other number is a tower, and
// is held as the list of its set bits, whose positions are Integers in turn.
#pragma once

#include <gmpxx.h>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "cgtseq/integer/integer.hpp"
#include "cgtseq/runtime/bits.hpp"
#include "cgtseq/runtime/request.hpp"

namespace cgtseq {

static_assert(sizeof(mp_limb_t) == sizeof(std::uint64_t) && sizeof(long) == sizeof(mp_limb_t) &&
                  std::endian::native == std::endian::little,
              "cgtseq needs a little-endian platform with 64-bit GMP limbs and longs");

/// A limb has the size of std::uint64_t, but need not be that type.
using Limbs = std::span<const mp_limb_t>;

/// GMP's classes take a long, which likewise need not be std::uint64_t.
[[nodiscard]] constexpr unsigned long gmp_word(std::uint64_t n) { return n; }

inline constexpr std::uint64_t dense_bits_per_option = 512;

struct detail::Node {
  mpz_class limbs;              // of a dense number
  std::vector<Option> options;  // of a tower: ascending, never empty
  std::size_t hash = 0;         // of a tower
  std::size_t height = 0;
  mutable const Node* next_dead = nullptr;  // while it waits to be freed
};

struct detail::Access {
  static const Node* node(const Integer& n) { return n.node_.get(); }
  static Wide wide(const Integer& n) { return (Wide{n.high_} << 64) | n.low_; }
  static Integer make(Wide low_bits, std::shared_ptr<const Node> node = nullptr) {
    Integer n;
    n.low_ = static_cast<std::uint64_t>(low_bits);
    n.high_ = high_word(low_bits);
    n.node_ = std::move(node);
    return n;
  }
};

[[nodiscard]] inline bool is_small(const Integer& n) { return detail::Access::node(n) == nullptr; }
[[nodiscard]] inline bool is_tower(const Integer& n) {
  return !is_small(n) && !detail::Access::node(n)->options.empty();
}
[[nodiscard]] inline bool is_odd(const Integer& n) { return (n.low_word() & 1) != 0; }
/// The number must be small.
[[nodiscard]] inline Wide to_wide(const Integer& n) { return detail::Access::wide(n); }
[[nodiscard]] inline Integer from_wide(Wide n) { return detail::Access::make(n); }
/// The number must be a tower.
[[nodiscard]] inline const std::vector<Option>& tower_options(const Integer& n) {
  return detail::Access::node(n)->options;
}

[[nodiscard]] constexpr std::size_t index_of(Side side) { return static_cast<std::size_t>(side); }

[[nodiscard]] inline Option option_at(std::uint64_t position) {
  return {position / 2, static_cast<Side>(position % 2)};
}

[[nodiscard]] inline Limbs limbs_of(const mpz_class& n) {
  return {mpz_limbs_read(n.get_mpz_t()), mpz_size(n.get_mpz_t())};
}

/// Presents a number as a GMP integer, with no copy if it is dense. It must fit limits::dense_bits.
class Dense {
 public:
  explicit Dense(const Integer& n);
  [[nodiscard]] const mpz_class& value() const { return shared_ != nullptr ? *shared_ : own_; }
  [[nodiscard]] Limbs limbs() const { return limbs_of(value()); }

 private:
  const mpz_class* shared_ = nullptr;
  mpz_class own_;
};

/// The number of bits in n, or UINT64_MAX if there are more than that.
[[nodiscard]] std::uint64_t bit_length(const Integer& n);
[[nodiscard]] bool fits_dense(const Integer& n);
[[nodiscard]] std::uint64_t option_count(const Integer& n);
/// The set bits of n in ascending order. Throws LimitError if there are over limits::options.
[[nodiscard]] std::vector<Option> bits_of(const Integer& n);
/// The height of tree n, which is also the number of levels in n written as a tower of powers of 2.
[[nodiscard]] std::size_t levels_of(const Integer& n);
/// Sorting millions of towers takes seconds, so this sort can be cancelled.
void sort_options(std::vector<Option>& options);
/// Makes the number that has these bits, which must be ascending and distinct.
[[nodiscard]] Integer from_sorted_options(std::vector<Option> options);

/// Calls visit(position) for each set bit of an n that is no tower, ascending.
template <class Visit>
void for_each_position(const Integer& n, Visit&& visit) {
  const std::array<mp_limb_t, 2> words{n.low_word(), high_word(to_wide(n))};
  const Limbs limbs = is_small(n) ? words : limbs_of(detail::Access::node(n)->limbs);
  for (std::size_t i = 0; i < limbs.size(); ++i) {
    poll_cancelled();
    for_each_bit(limbs[i], 64 * i, visit);
  }
}

/// Calls visit(option) for each option, ascending, with no limit on their number.
template <class Visit>
void for_each_option(const Integer& n, Visit&& visit) {
  if (is_tower(n)) {
    for (const Option& option : tower_options(n)) {
      poll_cancelled();
      visit(option);
    }
  } else {
    for_each_position(n, [&](std::uint64_t position) { visit(option_at(position)); });
  }
}

[[noreturn]] void refuse_size();
void require_option_count(std::uint64_t count);

}  // namespace cgtseq
