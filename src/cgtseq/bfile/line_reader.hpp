// The one reader of b-file lines, for verify and lint alike.
//
// parse_line alone says what a line holds. But a file saved by one program has one shape of line
// throughout, so once a term has been parsed, the lines after it need only be compared with it: the
// same bytes around the numbers, the next index, and a value in the plain spelling. Such a line
// would parse as its model did, and so is loose in just the same ways.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>

#include "cgtseq/base/bits.hpp"
#include "cgtseq/bfile/line.hpp"

namespace cgtseq {

class LineReader {
 public:
  /// This many bytes may be read from the start of each field of a like line.
  static constexpr std::size_t window = sizeof(Wide);
  /// No like line is longer.
  static constexpr std::size_t longest_like_line = 1000;

  /// The text is whole lines; the last may lack its line end.
  explicit LineReader(std::string_view text) : rest_(text) {}

  /// Null at the end; valid until the next call. A term wrapped with backslashes is one line.
  [[nodiscard]] const Line* next();

  /// Takes the lines that are like the one just read, with the index counting up. Calls
  /// visit(index, value) for each, the value with its sign, and returns how many there were.
  /// It may leave any such line for next().
  template <class Visit>
  std::uint64_t take_like_lines(Visit&& visit);

 private:
  std::string_view take_text();
  void join_wrapped_pieces();
  [[nodiscard]] bool is_model() const;

  static Wide load(const char* bytes) {
    Wide word = 0;
    std::memcpy(&word, bytes, sizeof word);
    return word;
  }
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
  if (index_start + index_size <= fixed || tail.size() >= window ||
      head.size() + tail.size() >= longest_like_line) {
    return 0;
  }
  const std::size_t longest_value = longest_like_line - head.size() - tail.size();
  const Wide units = one_at(index_start + index_size - 1 - fixed);
  const Wide top_digit = one_at(std::max(index_start, fixed) - fixed);
  const Wide head_mask = one_at(head.size() - fixed) - 1;
  const Wide tail_mask = one_at(tail.size()) - 1;
  const Wide tail_bytes = load(tail.data()) & tail_mask;
  Wide head_bytes = load(head.data() + fixed) & head_mask;

  const char* at = rest_.data();
  const char* const last_window = rest_.data() + rest_.size() - window;
  std::uint64_t taken = 0;
  for (; last_window - at > std::ssize(head); ++taken) {
    Wide digit = units;
    // Of the ten digits, only 9 has both of these bits.
    for (; digit != top_digit && (~head_bytes & (9 * digit)) == 0; digit >>= 8) {
      head_bytes -= 9 * digit;
    }
    const bool carries_out = (~head_bytes & (9 * digit)) == 0;
    head_bytes += digit;
    const char* const value = at + head.size();
    const char* const digits = *value == '-' ? value + 1 : value;
    const char* end = digits;
    while (end != last_window && is_digit(*end)) {
      ++end;
    }
    const auto size = static_cast<std::size_t>(end - value);
    if (carries_out || (load(at + fixed) & head_mask) != head_bytes || end == digits ||
        (*digits == '0' && size > 1) || size > longest_value ||
        (load(end) & tail_mask) != tail_bytes ||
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
