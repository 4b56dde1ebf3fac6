#include "cgtseq/formula/column.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <functional>
#include <numeric>
#include <tuple>

#include "cgtseq/formula/word_operations.hpp"
#include "cgtseq/runtime/vectorized.hpp"

namespace cgtseq {

namespace {

__extension__ using Long = __int128;

constexpr unsigned bare_ticks = 1;
constexpr unsigned checked_ticks = 16;

bool fits(Long low, Long high) { return low > INT64_MIN && high <= INT64_MAX; }

struct Operands {
  Column& a;
  Column& b;
  Column& result;

  /// Applies a rule whose results are known to lie within these bounds.
  template <class Rule>
  [[nodiscard]] unsigned bare(Long low, Long high, Rule rule) const {
    assert(fits(low, high));
    const std::size_t size = a.size();
    const Word* const x = a.lanes().data();
    Word* const out =
        result.overwrite(size, static_cast<Word>(low), static_cast<Word>(high)).data();
    if (b.is_constant()) {
      vectorized([=, y = b.low()] {
        std::transform(x, x + size, out, [=](Word lane) { return Word{rule(lane, y)}; });
      });
    } else {
      vectorized([=, y = b.lanes().data()] {
        std::transform(x, x + size, y, out, [=](Word p, Word q) { return Word{rule(p, q)}; });
      });
    }
    return bare_ticks;
  }

  /// Applies a rule that gives no_word if it has no result.
  template <class Rule>
  [[nodiscard]] unsigned checked(Rule rule) const {
    const std::span<const Word> x = a.lanes();
    const std::span<const Word> y = b.lanes();
    const std::span<Word> out = result.overwrite(x.size(), -INT64_MAX, INT64_MAX);
    for (std::size_t i = 0; i < x.size(); ++i) {
      if (out[i] = rule(x[i], y[i]); out[i] == no_word) {
        return 0;
      }
    }
    return result.tighten() ? checked_ticks : 0;
  }

  [[nodiscard]] unsigned add(Word sign) const {
    const Long low = Long{a.low()} + (sign > 0 ? b.low() : -b.high());
    const Long high = Long{a.high()} + (sign > 0 ? b.high() : -b.low());
    if (!fits(low, high)) {
      return checked([sign](Word x, Word y) { return word::sum(x, sign * y); });
    }
    if ((a.is_consecutive() && b.is_constant()) ||
        (sign > 0 && a.is_constant() && b.is_consecutive())) {
      result.set_consecutive(static_cast<Word>(low), a.size());
      return bare_ticks;
    }
    return sign > 0 ? bare(low, high, std::plus<>()) : bare(low, high, std::minus<>());
  }

  [[nodiscard]] unsigned multiply() const {
    const auto [low, high] = std::minmax({Long{a.low()} * b.low(), Long{a.low()} * b.high(),
                                          Long{a.high()} * b.low(), Long{a.high()} * b.high()});
    return fits(low, high) ? bare(low, high, std::multiplies<>())
                           : checked([](Word x, Word y) { return word::product(x, y); });
  }

  [[nodiscard]] bool is_by_power_of_two() const {
    return b.is_constant() && b.low() > 0 &&
           std::has_single_bit(static_cast<std::uint64_t>(b.low()));
  }

  [[nodiscard]] unsigned quotient() const {
    if (is_by_power_of_two()) {
      const int shift = std::countr_zero(static_cast<std::uint64_t>(b.low()));
      return bare(a.low() >> shift, a.high() >> shift,
                  [shift](Word x, Word) { return x >> shift; });
    }
    return checked([](Word x, Word y) { return word::quotient(x, y); });
  }

  [[nodiscard]] unsigned remainder() const {
    if (is_by_power_of_two()) {
      return bare(0, b.low() - 1, [](Word x, Word y) { return x & (y - 1); });
    }
    return checked([](Word x, Word y) { return word::remainder(x, y); });
  }

  [[nodiscard]] unsigned power() const {
    if (b.is_constant() && b.low() == 2) {
      return Operands{a, a, result}.multiply();
    }
    return checked([](Word x, Word y) { return word::power(x, y); });
  }

  template <class Rule>
  [[nodiscard]] unsigned bitwise(Rule rule) const {
    if (a.low() >= 0 && b.low() >= 0) {
      return bare(0,
                  (Long{1} << std::bit_width(static_cast<std::uint64_t>(a.high() | b.high()))) - 1,
                  rule);
    }
    return checked(rule);
  }
};

unsigned apply_to_lanes(Operation operation, Column& a, Column& b, Column& result) {
  const Operands on{a, b, result};
  switch (operation) {
    case Operation::negate:
      return on.bare(-a.high(), -a.low(), [](Word x, Word) { return -x; });
    case Operation::logical_not:
      return on.bare(0, 1, [](Word x, Word) { return x == 0; });
    case Operation::abs:
      return on.bare(0, std::max(-a.low(), a.high()), [](Word x, Word) { return std::abs(x); });
    case Operation::hamming_weight:
      return 4 * on.bare(0, 63, [](Word x, Word) {
        return std::popcount(static_cast<std::uint64_t>(std::abs(x)));
      });
    case Operation::numerator:
    case Operation::floor:
    case Operation::ceiling:
    case Operation::round:
      return on.bare(a.low(), a.high(), [](Word x, Word) { return x; });
    case Operation::denominator:
      return on.bare(1, 1, [](Word, Word) { return 1; });
    case Operation::add:
      return on.add(1);
    case Operation::subtract:
      return on.add(-1);
    case Operation::multiply:
      return on.multiply();
    case Operation::divide:
      return on.checked([](Word x, Word y) { return word::exact_quotient(x, y); });
    case Operation::quotient:
      return on.quotient();
    case Operation::remainder:
      return on.remainder();
    case Operation::power:
      return on.power();
    case Operation::min:
      return on.bare(std::min(a.low(), b.low()), std::min(a.high(), b.high()),
                     [](Word x, Word y) { return std::min(x, y); });
    case Operation::max:
      return on.bare(std::max(a.low(), b.low()), std::max(a.high(), b.high()),
                     [](Word x, Word y) { return std::max(x, y); });
    case Operation::gcd:
      return 16 * on.checked([](Word x, Word y) { return word::gcd(x, y); });
    case Operation::bit_and:
      return on.bitwise(std::bit_and<>());
    case Operation::bit_or:
      return on.bitwise(std::bit_or<>());
    case Operation::bit_xor:
      return on.bitwise(std::bit_xor<>());
    case Operation::equal:
      return on.bare(0, 1, std::equal_to<>());
    case Operation::unequal:
      return on.bare(0, 1, std::not_equal_to<>());
    case Operation::less:
      return on.bare(0, 1, std::less<>());
    case Operation::at_most:
      return on.bare(0, 1, std::less_equal<>());
    case Operation::greater:
      return on.bare(0, 1, std::greater<>());
    case Operation::at_least:
      return on.bare(0, 1, std::greater_equal<>());
    default:
      return ticks_of(operation) / checked_ticks *
             on.checked([operation](Word x, Word y) { return apply_to_words(operation, x, y); });
  }
}

}  // namespace

void Column::set_constant(std::int64_t value, std::size_t size) {
  written_ = is_constant() && low_ == value ? written_ : 0;
  size_ = size;
  low_ = high_ = value;
  consecutive_ = false;
}

void Column::set_consecutive(std::int64_t first, std::size_t size) {
  written_ = 0;
  size_ = size;
  low_ = first;
  high_ = first + static_cast<std::int64_t>(size - 1);
  consecutive_ = true;
}

std::span<std::int64_t> Column::overwrite(std::size_t size, std::int64_t low, std::int64_t high) {
  lanes_.resize(std::max(lanes_.size(), size));
  written_ = size_ = size;
  low_ = low;
  high_ = high;
  consecutive_ = false;
  return {lanes_.data(), size};
}

bool Column::tighten() {
  std::tie(low_, high_) = vectorized([all = lanes()] {
    Word low = INT64_MAX;
    Word high = INT64_MIN;
    for (const Word lane : all) {
      low = std::min(low, lane);
      high = std::max(high, lane);
    }
    return std::pair(low, high);
  });
  return low_ != INT64_MIN;
}

std::span<const std::int64_t> Column::lanes() {
  if (written_ < size_) {
    lanes_.resize(std::max(lanes_.size(), size_));
    vectorized([out = std::span(lanes_).first(size_), first = low_, rises = consecutive_] {
      if (rises) {
        std::iota(out.begin(), out.end() - 1, first);
        out.back() = first + (std::ssize(out) - 1);
      } else {
        std::ranges::fill(out, first);
      }
    });
    written_ = size_;
  }
  return {lanes_.data(), size_};
}

std::size_t count_zeros(std::span<const std::int64_t> words) {
  return vectorized([words] {
    std::size_t zeros = 0;
#pragma GCC unroll 4
    for (const Word word : words) {
      zeros += word == 0 ? 1U : 0U;
    }
    return zeros;
  });
}

unsigned apply_to_columns(Operation operation, Column& a, Column& b, Column& result) {
  const bool are_apart = is_comparison(operation) && (a.high() < b.low() || b.high() < a.low());
  if (a.size() == 1 || !(are_apart || (a.is_constant() && b.is_constant()))) {
    return apply_to_lanes(operation, a, b, result);
  }
  // The bounds show that every lane has the same result.
  Column x;
  Column y;
  x.set_constant(a.low(), 1);
  y.set_constant(b.low(), 1);
  if (apply_to_lanes(operation, x, y, result) == 0) {
    return 0;
  }
  result.set_constant(result.lanes().front(), a.size());
  return bare_ticks;
}

}  // namespace cgtseq
