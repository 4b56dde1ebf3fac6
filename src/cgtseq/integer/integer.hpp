// Integers of any size, including towers such as 2^2^100 that are too large to hold as bits.
#pragma once

#include <gmpxx.h>

#include <array>
#include <compare>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <iosfwd>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "cgtseq/error.hpp"

namespace cgtseq::detail {
struct Node;
struct Access;
}  // namespace cgtseq::detail

#pragma GCC visibility push(default)
namespace cgtseq {

namespace detail {
[[noreturn]] void refuse_negative();
}  // namespace detail

/// An immutable integer from 0. It is held in two machine words, in GMP limbs, or as a tree if it
/// is sparse. The value alone decides which, so equal numbers are always held in the same way.
///
/// Copies take constant time, and threads may share them. If the result of an operation cannot be
/// held, it throws LimitError before it allocates.
class Integer {
 public:
  Integer() = default;

  /// Both constructors throw InputError if n is negative.
  template <std::integral T>
    requires(sizeof(T) <= sizeof(std::uint64_t))
  Integer(T n) : low_(static_cast<std::uint64_t>(n)) {
    if (std::cmp_less(n, 0)) {
      detail::refuse_negative();
    }
  }
  Integer(mpz_class n);

  [[nodiscard]] bool is_word() const { return !node_ && high_ == 0; }
  /// Whether it is held as a tree. That is so if it is above 2^128 and has few set bits for its
  /// size.
  [[nodiscard]] bool is_sparse() const;
  /// The lowest 64 bits.
  [[nodiscard]] std::uint64_t low_word() const { return low_; }
  /// Throws LimitError past 2^32 bits.
  [[nodiscard]] mpz_class to_mpz() const;
  [[nodiscard]] std::size_t hash() const;

  friend bool operator==(const Integer& a, const Integer& b);
  friend std::strong_ordering operator<=>(const Integer& a, const Integer& b);

 private:
  friend struct detail::Access;
  std::uint64_t low_ = 0;
  std::uint64_t high_ = 0;
  std::shared_ptr<const detail::Node> node_;
};

[[nodiscard]] Integer operator+(const Integer& a, const Integer& b);
/// Throws InputError if a < b.
[[nodiscard]] Integer operator-(const Integer& a, const Integer& b);
[[nodiscard]] Integer operator*(const Integer& a, const Integer& b);
/// Division and remainder throw InputError if b is 0. The quotient is rounded down.
[[nodiscard]] Integer operator/(const Integer& a, const Integer& b);
[[nodiscard]] Integer operator%(const Integer& a, const Integer& b);
[[nodiscard]] Integer power(const Integer& base, const Integer& exponent);
[[nodiscard]] Integer power_of_two(const Integer& exponent);

enum class Side : std::uint8_t { left, right };

inline constexpr std::array<Side, 2> both_sides{Side::left, Side::right};
[[nodiscard]] constexpr Side opposite(Side side) {
  return side == Side::left ? Side::right : Side::left;
}

[[nodiscard]] constexpr std::string_view side_name(Side side) {
  return side == Side::left ? "Left" : "Right";
}
[[nodiscard]] inline std::string lower_side_name(Side side) {
  return side == Side::left ? "left" : "right";
}

/// One option of a tree, which is one set bit of its code. Options are ordered as their bits are.
struct Option {
  Integer game;
  Side side = Side::left;

  friend bool operator==(const Option&, const Option&) = default;
  friend std::strong_ordering operator<=>(const Option&, const Option&) = default;
};

/// `automatic` is decimal, unless n has over a million bits and its powers form is shorter.
enum class Form : std::uint8_t { automatic, decimal, hex, powers };

/// Throws LimitError if the text would be over 400 million characters.
[[nodiscard]] std::string to_string(const Integer& n, Form form = Form::automatic);
/// Writes n as to_string() does, or returns nothing if the text would be longer than `limit`. The
/// length is found before the digits are.
[[nodiscard]] std::optional<std::string> to_string_within(const Integer& n, Form form,
                                                          std::size_t limit);
std::ostream& operator<<(std::ostream& out, const Integer& n);

/// An integer of either sign, as a term of a formula may be. It is held as an Integer is.
class Signed {
 public:
  Signed() = default;
  Signed(Integer magnitude, bool negative = false)
      : magnitude_(std::move(magnitude)), negative_(negative && magnitude_ != 0) {}
  template <std::integral T>
    requires(sizeof(T) <= sizeof(std::uint64_t))
  Signed(T n)
      : magnitude_(std::cmp_less(n, 0) ? 0 - static_cast<std::uint64_t>(n)
                                       : static_cast<std::uint64_t>(n)),
        negative_(std::cmp_less(n, 0)) {}
  explicit Signed(mpz_class n);

  [[nodiscard]] const Integer& magnitude() const { return magnitude_; }
  [[nodiscard]] bool is_negative() const { return negative_; }
  /// Returns nothing if the value does not fit.
  [[nodiscard]] std::optional<std::int64_t> to_int64() const;
  [[nodiscard]] mpz_class to_mpz() const;
  /// In the powers form, a negative number is written as a minus sign and the whole sum in
  /// parentheses.
  [[nodiscard]] std::string to_string(Form form = Form::automatic) const;

  friend bool operator==(const Signed&, const Signed&) = default;
  friend std::strong_ordering operator<=>(const Signed& a, const Signed& b) { return a.compare(b); }
  friend Signed operator-(const Signed& a) { return {a.magnitude_, !a.negative_}; }
  friend Signed operator+(const Signed& a, const Signed& b) {
    return a.plus(b.magnitude_, b.negative_);
  }
  friend Signed operator-(const Signed& a, const Signed& b) {
    return a.plus(b.magnitude_, !b.negative_);
  }
  friend Signed operator*(const Signed& a, const Signed& b) {
    return {a.magnitude_ * b.magnitude_, a.negative_ != b.negative_};
  }

 private:
  [[nodiscard]] std::strong_ordering compare(const Signed& other) const;
  [[nodiscard]] Signed plus(const Integer& magnitude, bool negative) const;

  Integer magnitude_;
  bool negative_ = false;
};

/// The bitwise operators treat a negative number as being in two's complement.
[[nodiscard]] Signed operator&(const Signed& a, const Signed& b);
[[nodiscard]] Signed operator|(const Signed& a, const Signed& b);
[[nodiscard]] Signed operator^(const Signed& a, const Signed& b);

}  // namespace cgtseq
#pragma GCC visibility pop

template <>
struct std::hash<cgtseq::Integer> {
  std::size_t operator()(const cgtseq::Integer& n) const { return n.hash(); }
};
