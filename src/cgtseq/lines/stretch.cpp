#include "cgtseq/lines/stretch.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <functional>
#include <numeric>
#include <string_view>

#include "cgtseq/runtime/bits.hpp"
#include "cgtseq/sequence/terms.hpp"

namespace cgtseq {
namespace {

constexpr std::size_t narrow = 16;
constexpr std::size_t wide = stretch_overrun - 8;

constexpr unsigned digit_count(unsigned n) { return n < 10 ? 1 : 1 + digit_count(n / 10); }

constexpr auto four_digits = [] {
  std::array<std::uint32_t, ten_thousand> table{};
  for (unsigned n = 0; n < table.size(); ++n) {
    table[n] = 0x30303030 + (n / 1000) + (n / 100 % 10 << 8) + (n / 10 % 10 << 16) + (n % 10 << 24);
  }
  return table;
}();

// Entry n holds the text " n\n" in its low bytes, and the length of that text in its top byte.
constexpr auto short_endings = [] {
  std::array<std::uint64_t, std::size_t{2} * ten_thousand> table{};
  for (std::uint64_t n = 0; n < table.size(); ++n) {
    // The text of n is that of n/10, with the last digit and a line end in place of its line end.
    const std::uint64_t shorter = n < 10 ? (2 * bit(56)) + ('\n' << 8) + ' ' : table[n / 10];
    const std::uint64_t place = 8 * ((shorter >> 56) - 1);
    table[n] = shorter + bit(56) + (((('\n' << 8) + '0' + (n % 10)) - '\n') << place);
  }
  return table;
}();

/// A stamp is text that is written many times. It is always copied as Width bytes, which is one or
/// two instructions. A Width of 0 allows text of any length.
template <std::size_t Width>
class Stamp {
 public:
  explicit Stamp(std::string_view text) : text_(text) {
    std::ranges::copy(text.substr(0, Width), fixed_.begin());
  }

  char* put(char* out) const {
    if constexpr (Width == 0) {
      std::ranges::copy(text_, out);
    } else {
      std::memcpy(out, fixed_.data(), Width);
    }
    return out + text_.size();
  }

 private:
  std::string_view text_;
  std::array<char, Width> fixed_{};
};

template <std::size_t Width>
char* write_lines(char* out, const SplitDecimal& index, const SplitDecimal& base,
                  std::span<const std::uint16_t> offsets) {
  const Stamp<Width> index_stamp(index.leading);
  const unsigned kept = index.leading.empty() ? digit_count(index.last_four) : 4;
  const std::uint32_t* index_digits = &four_digits[index.last_four];
  const auto put_index = [&, dropped_bits = 8 * (4 - kept)] {
    const std::uint32_t digits = *index_digits++ >> dropped_bits;
    out = index_stamp.put(out);
    std::memcpy(out, &digits, 4);
    out += kept;
  };
  if (base.leading.empty()) {
    const std::uint64_t* const endings = &short_endings[base.last_four];
#pragma GCC unroll 4
    for (const std::uint16_t offset : offsets) {
      const std::uint64_t ending = endings[offset];
      put_index();
      std::memcpy(out, &ending, 8);
      out += ending >> 56;
    }
    return out;
  }
  std::string carried = base.leading;
  increment_digits(carried);
  const std::array stamps{Stamp<Width>(base.leading), Stamp<Width>(carried)};
  const unsigned base_digits = base.last_four;
  for (const std::uint16_t offset : offsets) {
    const unsigned sum = base_digits + offset;
    const unsigned carry = sum >= ten_thousand ? 1 : 0;
    const std::uint64_t ending = four_digits[sum - (carry * ten_thousand)] | std::uint64_t{'\n'}
                                                                                 << 32;
    put_index();
    *out = ' ';
    out = stamps[carry].put(out + 1);
    std::memcpy(out, &ending, 8);
    out += 5;
  }
  return out;
}

// Writes a number, four digits at a time.
char* put_digits(char* out, std::uint64_t n) {
  if (n < ten_thousand) {
    const std::uint64_t ending = short_endings[n];
    const auto digits = static_cast<std::uint32_t>(ending >> 8);
    std::memcpy(out, &digits, 4);
    return out + (ending >> 56) - 2;
  }
  out = put_digits(out, n / ten_thousand);
  std::memcpy(out, &four_digits[n % ten_thousand], 4);
  return out + 4;
}

/// The fastest case, in which a line fits one 16-byte vector and there are few distinct terms. For
/// each term, a table holds the text from one index's last four digits up to those of the next
/// index. The four digits are ORed in, so each line takes one store.
class ShortLines {
 public:
  ShortLines(const SplitDecimal& index, const SplitDecimal& base,
             std::span<const std::uint16_t> offsets)
      : index_(index), base_(base), offsets_(offsets) {
    if (base.leading.empty() && !index.leading.empty() && offsets.size() >= 2 * most_terms) {
      terms_ = 1U + std::accumulate(offsets.begin(), offsets.end(), std::uint16_t{0},
                                    std::bit_or<std::uint16_t>());
    }
  }

  [[nodiscard]] bool apply() const {
    return terms_ <= most_terms &&
           index_.digits() + digit_count(base_.last_four + terms_ - 1) + 2 <= sizeof(Vector);
  }

  char* write(char* out) const {
    const Stamp<narrow> leading(index_.leading);
    std::array<char, (most_terms + 2) * sizeof(Vector)> texts;
    std::array<std::uint8_t, most_terms> lengths;
    for (std::size_t term = 0; term < terms_; ++term) {
      const std::uint64_t ending = short_endings[base_.last_four + term];
      char* const text = &texts[term * sizeof(Vector)];
      std::memset(text, 0, 4);
      std::memcpy(text + 4, &ending, 8);
      lengths[term] = static_cast<std::uint8_t>(leading.put(text + 4 + (ending >> 56)) - text);
    }
    const std::uint32_t* index_digits = &four_digits[index_.last_four];
    out = leading.put(out);
#pragma GCC unroll 8
    for (const std::size_t term : offsets_) {
      Vector line;
      std::memcpy(&line, &texts[term * sizeof(Vector)], sizeof line);
      line |= Vector{*index_digits++, 0, 0, 0};
      std::memcpy(out, &line, sizeof line);
      out += lengths[term];
    }
    return out - index_.leading.size();
  }

 private:
  using Vector [[gnu::vector_size(16)]] = std::uint32_t;
  static constexpr std::size_t most_terms = 128;

  const SplitDecimal& index_;
  const SplitDecimal& base_;
  std::span<const std::uint16_t> offsets_;
  unsigned terms_ = most_terms + 1;  // above every offset
};

}  // namespace

std::size_t SplitDecimal::digits() const {
  return leading.empty() ? digit_count(last_four) : leading.size() + 4;
}

char* write_stretch(char* out, const SplitDecimal& index, const SplitDecimal& base,
                    std::span<const std::uint16_t> offsets) {
  if (const ShortLines lines(index, base, offsets); lines.apply()) {
    return lines.write(out);
  }
  const std::size_t widest = std::max(index.leading.size(), base.leading.size() + 1);
  if (widest <= narrow) {
    return write_lines<narrow>(out, index, base, offsets);
  }
  return widest <= wide ? write_lines<wide>(out, index, base, offsets)
                        : write_lines<0>(out, index, base, offsets);
}

std::string SplitDecimal::text() const {
  return leading + std::to_string(last_four + (leading.empty() ? 0 : ten_thousand))
                       .substr(leading.empty() ? 0 : 1);
}

char* write_word(char* out, std::int64_t word) {
  *out = '-';
  const auto bits = static_cast<std::uint64_t>(word);
  return put_digits(out + (word < 0 ? 1 : 0), word < 0 ? 0 - bits : bits);
}

char* write_words(char* out, const SplitDecimal& index, std::span<const std::int64_t> words) {
  const Stamp<narrow> leading(index.leading);
  const unsigned kept = index.leading.empty() ? digit_count(index.last_four) : 4;
  const std::uint32_t* index_digits = &four_digits[index.last_four];
  for (const std::int64_t word : words) {
    const std::uint32_t digits = *index_digits++ >> (8 * (4 - kept));
    out = leading.put(out);
    std::memcpy(out, &digits, 4);
    out[kept] = ' ';
    out = write_word(out + kept + 1, word);
    *out++ = '\n';
  }
  return out;
}

void increment_digits(std::string& digits) {
  for (auto digit = digits.rbegin(); digit != digits.rend(); ++digit) {
    if (*digit != '9') {
      ++*digit;
      return;
    }
    *digit = '0';
  }
  digits.insert(0, 1, '1');
}

}  // namespace cgtseq
