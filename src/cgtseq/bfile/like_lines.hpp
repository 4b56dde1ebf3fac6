// A file saved by one program has one shape of line throughout. Once a line has been parsed, those
// after it need only be compared with it, its index counting up in a register.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>

#include "cgtseq/base/bits.hpp"
#include "cgtseq/bfile/line.hpp"

namespace cgtseq {

/// No field of a like line is longer, and this many bytes may be read from the start of each.
inline constexpr std::size_t like_field_bytes = sizeof(Wide);

/// Takes lines off the text, which must directly follow `model`, while they differ from it only in
/// counting the index up and in the value's digits. So they are loose in just the same ways.
/// Calls visit(index, value) for each and returns how many; it may leave any such line untaken.
template <class Visit>
std::uint64_t take_like_lines(std::string_view& text, const Line& model, Visit&& visit) {
  constexpr std::uint32_t unrepeatable = flag(Loose::cr) | flag(Loose::no_line_end) |
                                         flag(Loose::marked) | flag(Loose::trailing_comment) |
                                         flag(Loose::spelling);
  if (model.kind != Line::Kind::data || (model.looseness & unrepeatable) != 0 ||
      model.index.negative || model.value.negative || text.size() < 3 * like_field_bytes) {
    return 0;
  }
  const std::string_view head(model.text.begin(), model.value.digits.begin());
  const std::string_view tail(model.value.digits.end(), text.begin());
  if (head.size() >= like_field_bytes || tail.size() >= like_field_bytes) {
    return 0;
  }
  const auto load = [](const char* bytes) {
    Wide word = 0;
    std::memcpy(&word, bytes, sizeof word);
    return word;
  };
  const auto one_at = [](std::size_t byte) { return Wide{1} << (8 * byte); };
  const auto index_start = static_cast<std::size_t>(model.index.digits.data() - head.data());
  const std::size_t index_size = model.index.digits.size();
  const Wide units = one_at(index_start + index_size - 1);
  const Wide top_digit = one_at(index_start);
  const Wide head_mask = one_at(head.size()) - 1;
  const Wide tail_mask = one_at(tail.size()) - 1;
  const Wide tail_bytes = load(tail.data()) & tail_mask;
  Wide head_bytes = load(head.data()) & head_mask;

  std::uint64_t taken = 0;
  for (; text.size() >= 3 * like_field_bytes; ++taken) {
    Wide digit = units;
    // Of the ten digits, only 9 has both of these bits.
    for (; digit != top_digit && (~head_bytes & (9 * digit)) == 0; digit >>= 8) {
      head_bytes -= 9 * digit;
    }
    const bool lengthens = (~head_bytes & (9 * digit)) == 0;
    head_bytes += digit;
    const char* const value = text.data() + head.size();
    std::size_t size = 0;
    while (size < like_field_bytes && is_digit(value[size])) {
      ++size;
    }
    if (lengthens || (load(text.data()) & head_mask) != head_bytes || size == 0 ||
        (*value == '0' && size > 1) || (load(value + size) & tail_mask) != tail_bytes) {
      break;
    }
    visit(std::string_view(text.data() + index_start, index_size), std::string_view(value, size));
    text.remove_prefix(head.size() + size + tail.size());
  }
  return taken;
}

}  // namespace cgtseq
