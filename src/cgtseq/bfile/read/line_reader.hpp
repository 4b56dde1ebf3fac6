// The one reader of b-file lines, for both verify and lint.
//
// Only parse_line() decides what a line holds. But a file that one program has saved has the same
// shape of line throughout. So once a term has been parsed, the next lines are only compared with
// it.
//
// A "like line" has the same bytes around its numbers, the next index, and a plainly spelled value.
// It would parse just as its model did, and so it is loose in exactly the same ways.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>

#include "cgtseq/bfile/read/line.hpp"
#include "cgtseq/runtime/bits.hpp"

namespace cgtseq {

class LineReader {
 public:
  /// This many bytes may be read from the start of each field of a like line.
  static constexpr std::size_t window = sizeof(Wide);
  /// A line longer than this is never treated as a like line.
  static constexpr std::size_t longest_like_line = 1000;

  /// The text is whole lines; the last may lack its line end.
  explicit LineReader(std::string_view text) : rest_(text) {}

  /// Returns null at the end. The line is valid until the next call. A term that is wrapped with
  /// backslashes counts as one line.
  [[nodiscard]] const Line* next();

  /// Takes the like lines that follow the one just read, and returns how many there were. It calls
  /// visit(index, value) for each. It may stop early, and next() then reads the rest.
  template <class Visit>
  std::uint64_t take_like_lines(Visit&& visit);

 private:
  static constexpr std::size_t short_value = 8;

  /// A few bytes of text held in one integer, whose decimal digits can be counted up in place.
  struct Counter {
    Wide bytes;
    Wide units;      // 1 in the byte of the last digit
    Wide top_digit;  // and of the first
    int steps_to_carry;

    /// Returns false if the digits were all 9.
    bool count_up() {
      if (--steps_to_carry != 0) [[likely]] {
        bytes += units;
        return true;
      }
      steps_to_carry = 10;
      Wide digit = units;
      // Of the ten digits, only 9 has both of these bits.
      for (; digit >= top_digit && (~bytes & (9 * digit)) == 0; digit >>= 8) {
        bytes -= 9 * digit;
      }
      bytes += digit;
      return digit >= top_digit;
    }
  };

  std::string_view take_text();
  void join_wrapped_pieces();
  [[nodiscard]] bool is_model() const {
    constexpr std::uint32_t unrepeatable = flag(Loose::cr) | flag(Loose::marked) |
                                           flag(Loose::trailing_comment) | flag(Loose::spelling) |
                                           flag(Loose::odd_minus) | flag(Loose::wrapped);
    return line_.kind == Line::Kind::data && (line_.looseness & unrepeatable) == 0 &&
           !line_.index.negative && rest_.size() >= 2 * window && !is_line_end(rest_.front());
  }

  static Wide load(const char* bytes) {
    Wide word = 0;
    std::memcpy(&word, bytes, sizeof word);
    return word;
  }
  /// The length of a long or negative value that ends by `last`. It is 0 if there is no such value.
  static std::size_t size_of_other_value(const char* value, const char* last);
  static Wide one_at(std::size_t byte) { return Wide{1} << (8 * byte); }

  std::string_view rest_;
  Line line_;
  std::string joined_;
};

template <class Visit>
std::uint64_t LineReader::take_like_lines(Visit&& visit) {
  if (!is_model()) {
    return 0;
  }
  // A line is a head, which holds the index, then the value, then a tail with the line end.
  const std::string_view head(line_.text.begin(),
                              line_.value.digits.begin() - (line_.value.negative ? 1 : 0));
  const std::string_view tail(line_.value.digits.end(), rest_.begin());
  const auto index_start = static_cast<std::size_t>(line_.index.digits.data() - head.data());
  const std::size_t index_size = line_.index.digits.size();
  // The end of the head counts up in a register. What is before it must stay as it is.
  const std::size_t fixed = head.size() - std::min(head.size(), window - 1);
  if (index_start + index_size <= fixed || tail.size() >= sizeof(std::uint64_t) ||
      head.size() + short_value + tail.size() > longest_like_line) {
    return 0;
  }
  const std::size_t longest_value = longest_like_line - head.size() - tail.size();
  const Wide head_mask = one_at(head.size() - fixed) - 1;
  const std::uint64_t tail_mask = bit(8 * tail.size()) - 1;
  const auto tail_bytes = static_cast<std::uint64_t>(load(tail.data())) & tail_mask;
  Counter counter{
      load(head.data() + fixed) & head_mask, one_at(index_start + index_size - 1 - fixed),
      one_at(std::max(index_start, fixed) - fixed), '9' + 1 - line_.index.digits.back()};

  const char* at = rest_.data();
  const char* const last_window = rest_.data() + rest_.size() - window;
  std::uint64_t taken = 0;
  for (const char* const stop = last_window - short_value - head.size(); at < stop; ++taken) {
    if (!counter.count_up()) {
      break;
    }
    const char* const value = at + head.size();
    std::size_t size = 0;
    while (size < short_value && is_digit(value[size])) {
      ++size;
    }
    if (size == 0 || size == short_value) [[unlikely]] {
      size = size_of_other_value(value, last_window);
      if (size == 0 || size > longest_value) {
        break;
      }
    }
    const char* const end = value + size;
    if ((load(at + fixed) & head_mask) != counter.bytes || (*value == '0' && size > 1) ||
        (static_cast<std::uint64_t>(load(end)) & tail_mask) != tail_bytes ||
        (fixed != 0 && std::memcmp(at, head.data(), fixed) != 0)) {
      break;
    }
    visit(std::string_view(at + index_start, index_size), std::string_view(value, size));
    at = end + tail.size();
  }
  rest_.remove_prefix(static_cast<std::size_t>(at - rest_.data()));
  return taken;
}

}  // namespace cgtseq
