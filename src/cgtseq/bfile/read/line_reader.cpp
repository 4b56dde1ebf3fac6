#include "cgtseq/bfile/read/line_reader.hpp"

#include <bit>

namespace cgtseq {

const Line* LineReader::next() {
  if (rest_.empty()) {
    return nullptr;
  }
  line_.clear();
  line_.text = take_text();
  if (line_.text.ends_with('\\')) {
    join_wrapped_pieces();
  }
  parse_line(line_);
  return &line_;
}

// Takes one line of the file, and notes how it ends.
inline std::string_view LineReader::take_text() {
  const std::string_view text(rest_.begin(),
                              std::ranges::find_if(rest_, [](char c) { return is_line_end(c); }));
  rest_.remove_prefix(text.size());
  if (consume(rest_, "\r")) {
    line_.looseness |= flag(consume(rest_, "\n") ? Loose::crlf : Loose::cr);
  } else if (!consume(rest_, "\n")) {
    line_.looseness |= flag(Loose::no_line_end);
  }
  return text;
}

// Only numbers are wrapped. A comment or a title that ends in a backslash must not swallow a term.
void LineReader::join_wrapped_pieces() {
  if (!made_of(line_.text, "0123456789-,;: \t\\")) {
    return;
  }
  joined_ = line_.text;
  while (joined_.ends_with('\\') && !rest_.empty() && is_digit(rest_.front())) {
    joined_.pop_back();
    joined_ += take_text();
    line_.looseness |= flag(Loose::wrapped);
    ++line_.height;
  }
  line_.text = joined_;
}

// Finds the end of the digits, eight bytes at a time. After '0' is subtracted, a digit is below 10.
// No addition carries into the next byte until a byte that is not a digit has been met.
std::size_t LineReader::size_of_other_value(const char* value, const char* last) {
  constexpr std::uint64_t each_byte = 0x0101010101010101;
  const char* const digits = *value == '-' ? value + 1 : value;
  if (!is_digit(*digits) || *digits == '0') {
    return 0;
  }
  const char* end = digits;
  for (std::uint64_t others = 0; others == 0 && end < last; end += std::countr_zero(others) / 8) {
    const std::uint64_t values = static_cast<std::uint64_t>(load(end)) ^ ('0' * each_byte);
    others = ((values + ((0x80 - 10) * each_byte)) | values) & (0x80 * each_byte);
  }
  return static_cast<std::size_t>(std::min(end, last) - value);
}

}  // namespace cgtseq
