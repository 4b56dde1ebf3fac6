// Decimal, hexadecimal and the powers form: a descending sum of powers of two, then the part below
// 2^64 as one number, with each exponent in the same form.
#include "cgtseq/integer/print.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cmath>
#include <cstring>
#include <ostream>
#include <unordered_map>
#include <utility>

#include "cgtseq/integer/arithmetic.hpp"
#include "cgtseq/integer/radix.hpp"
#include "cgtseq/integer/store.hpp"
#include "cgtseq/runtime/limits.hpp"
#include "cgtseq/runtime/stack.hpp"
#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

constexpr std::uint64_t always_decimal_bits = 1'000'000;
constexpr double slow_digits = 20e6;  // about five seconds' work for GMP

/// Writes the powers form, or with no output only measures it. Each distinct exponent is worked
/// out once; a repeat is copied from where it first stood.
class PowersWriter {
 public:
  PowersWriter(std::string* out, std::size_t limit) : out_(out), limit_(limit) {}

  /// Stops soon after the limit is passed.
  void write(const Integer& n) {
    descend();
    const std::size_t start = length_;
    const auto term = [&](const Option& option) {
      append(length_ == start ? "2^" : "+2^");
      write_exponent(option);
    };
    if (is_tower(n)) {
      const std::vector<Option>& bits = tower_options(n);
      for (auto at = bits.rbegin(); at != bits.rend() && at->game >= 32 && !overflowed(); ++at) {
        term(*at);
      }
    } else if (is_small(n)) {
      write_limb(high_word(to_wide(n)), 1, start);
    } else {
      write_dense(n, start);
    }
    if (n.low_word() != 0 || length_ == start) {
      append(length_ == start ? "" : "+");
      append_word(n.low_word());
    }
  }

  [[nodiscard]] std::size_t length() const { return length_; }
  [[nodiscard]] bool overflowed() const { return length_ > limit_; }

 private:
  struct Extent {
    std::size_t start = 0;
    std::size_t length = 0;
  };

  void write_dense(const Integer& n, std::size_t start) {
    const Dense dense(n);
    for (std::size_t i = dense.limbs().size(); i-- > 1 && !overflowed();) {
      write_limb(dense.limbs()[i], i, start);
    }
  }

  void write_limb(std::uint64_t limb, std::uint64_t index, std::size_t start) {
    while (limb != 0) {
      const std::uint64_t top = width_in_bits(limb) - 1;
      append(length_ == start ? "2^" : "+2^");
      append_word((64 * index) + top);
      limb ^= bit(top);
    }
  }

  void write_exponent(const Option& option) {
    if (option.game < bit(63)) {
      append_word(position_of(option).low_word());
      return;
    }
    append("(");
    if (is_small(option.game)) {
      write(position_of(option));
    } else if (Extent& seen = seen_[option.game][index_of(option.side)]; seen.length != 0) {
      if (out_ != nullptr) {
        out_->append(*out_, seen.start, seen.length);
      }
      length_ += seen.length;
    } else {
      seen.start = length_;
      write(position_of(option));
      seen.length = length_ - seen.start;
    }
    append(")");
  }

  void append_word(std::uint64_t word) {
    poll_cancelled();
    std::array<char, 20> digits;
    append({digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), word).ptr});
  }

  void append(std::string_view text) {
    length_ += text.size();
    if (out_ != nullptr) {
      *out_ += text;
    }
  }

  std::string* out_;
  std::size_t limit_;
  std::size_t length_ = 0;
  std::unordered_map<Integer, std::array<Extent, 2>> seen_;
};

// Each edge between towers puts at least "2^()" in the text. This costs no tower arithmetic.
double tower_edges(const Integer& n, std::unordered_map<Integer, double>& known) {
  descend();
  if (const auto found = known.find(n); found != known.end()) {
    return found->second;
  }
  double count = 0;
  for (const Option& option : tower_options(n)) {
    count += is_tower(option.game) ? 1 + tower_edges(option.game, known) : 0;
  }
  return known[n] = count;
}

std::optional<std::string> powers_within(const Integer& n, std::size_t limit) {
  std::unordered_map<Integer, double> known;
  if (option_count(n) > 64 + (limit / 5) ||  // the shortest term is "+2^64"
      (is_tower(n) && 4 * tower_edges(n, known) > static_cast<double>(limit))) {
    return std::nullopt;
  }
  PowersWriter measure(nullptr, limit);
  measure.write(n);
  if (measure.overflowed()) {
    return std::nullopt;
  }
  std::string text;
  text.reserve(measure.length());
  PowersWriter(&text, limit).write(n);
  return text;
}

// A lower bound on the number of digits, which is short by at most 2.
double fewest_digits(const Integer& n, int base) {
  return std::floor(static_cast<double>(bit_length(n)) / std::log2(base));
}

std::optional<std::string> digits_within(const Integer& n, int base, std::size_t limit) {
  if (fewest_digits(n, base) > static_cast<double>(limit)) {
    return std::nullopt;
  }
  if (base == 10 && !is_small(n) && fewest_digits(n, base) >= slow_digits) {
    const auto digits = static_cast<std::uint64_t>(fewest_digits(n, base));
    report_note(
        {.cause = Cause::slow_digits,
         .text = formatted("this number has {} million decimal digits, which take long to work out",
                           digits / 1'000'000),
         .values = {{"digits", std::to_string(digits)}}});
  }
  std::string text;
  if (is_small(n) && base == 10) {
    text = n.is_word() ? std::to_string(n.low_word()) : formatted("{}", to_wide(n));
  } else {
    text = digits_of(n, base);
  }
  if (base == 16) {
    text.insert(0, "0x");
  }
  return text.size() <= limit ? std::optional(std::move(text)) : std::nullopt;
}

std::optional<std::string> shorter_within(const Integer& n, std::size_t limit) {
  const double digits = fewest_digits(n, 10);
  const double room = std::min(digits + 2, static_cast<double>(limit));
  std::optional<std::string> powers = powers_within(n, static_cast<std::size_t>(room));
  if (powers && static_cast<double>(powers->size()) < digits) {
    return powers;
  }
  std::optional<std::string> decimal = digits_within(n, 10, limit);
  return powers && (!decimal || powers->size() < decimal->size()) ? powers : decimal;
}

}  // namespace

std::optional<std::string> to_string_within(const Integer& n, Form form, std::size_t limit) {
  if (form == Form::powers) {
    return powers_within(n, limit);
  }
  if (form == Form::automatic && bit_length(n) > always_decimal_bits) {
    return shorter_within(n, limit);
  }
  return digits_within(n, form == Form::hex ? 16 : 10, limit);
}

std::string to_string(const Integer& n, Form form) {
  if (n.is_word() && (form == Form::automatic || form == Form::decimal)) {
    return std::to_string(n.low_word());
  }
  std::optional<std::string> text = to_string_within(n, form, limits::number_characters);
  if (!text) {
    const bool in_digits = form == Form::decimal || form == Form::hex;
    limits::refuse(formatted("the number is too long to print{}",
                             in_digits ? " in digits (the powers form may fit)" : ""),
                   limits::number_characters, "characters");
  }
  return std::move(*text);
}

std::string brief(const Integer& n) {
  for (const Form form : {Form::decimal, Form::powers}) {
    if (std::optional<std::string> text = to_string_within(n, form, 60)) {
      return *text;
    }
  }
  if (const std::optional<std::string> text = to_string_within(n, Form::automatic, 100'000)) {
    return excerpt(*text);
  }
  return fits_dense(n) ? formatted("<{} bits>", bit_length(n))
                       : formatted("<a tower of height {}>", levels_of(n));
}

std::string brief_signed(const Signed& n) {
  std::string size = brief(n.magnitude());
  if (!n.is_negative()) {
    return size;
  }
  return size.find('+') == std::string::npos ? formatted("-{}", size) : formatted("-({})", size);
}

std::optional<std::string> decimal_within(const Signed& n, std::size_t limit) {
  std::optional<std::string> text = to_string_within(n.magnitude(), Form::decimal, limit);
  if (text && n.is_negative()) {
    text = formatted("-{}", *text);
  }
  return text && text->size() <= limit ? text : std::nullopt;
}

std::ostream& operator<<(std::ostream& out, const Integer& n) { return out << to_string(n); }

}  // namespace cgtseq
