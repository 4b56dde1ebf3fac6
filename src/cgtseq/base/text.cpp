#include "cgtseq/base/text.hpp"

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

#include "cgtseq/base/format.hpp"
#include "cgtseq/error.hpp"

namespace cgtseq {
namespace {

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t replace = diagonal + (letter == b[j - 1] ? 0 : 1);
      diagonal = std::exchange(row[j], std::min({replace, row[j] + 1, row[j - 1] + 1}));
    }
  }
  return row.back();
}

}  // namespace

bool all_digits(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, is_digit);
}

std::string_view leading_digits(std::string_view text) {
  return {text.begin(), std::ranges::find_if_not(text, is_digit)};
}

std::string_view trim(std::string_view text) {
  while (!text.empty() && is_space(text.front())) {
    text.remove_prefix(1);
  }
  while (!text.empty() && is_space(text.back())) {
    text.remove_suffix(1);
  }
  return text;
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) {
    c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  }
  return lower;
}

std::string_view take_line(std::string_view& text) {
  const std::string_view line(text.begin(), std::ranges::find_if(text, is_line_end));
  text.remove_prefix(line.size());
  consume(text, "\r");
  consume(text, "\n");
  return line;
}

std::string one_line(std::string_view text) {
  std::string shown;
  for (const char c : text) {
    const auto byte = static_cast<unsigned char>(c);
    if (byte < 0x20 || byte == 0x7F) {
      shown += formatted("\\x{:02X}", byte);
    } else {
      shown += c;
    }
  }
  return shown;
}

std::string excerpt(std::string_view text) {
  constexpr std::size_t end_length = 30;
  if (text.size() <= 3 * end_length) {
    return one_line(text);
  }
  std::size_t head = end_length;
  std::size_t tail = text.size() - end_length;
  while (head > 0 && is_continuation_byte(text[head])) {
    --head;
  }
  while (tail < text.size() && is_continuation_byte(text[tail])) {
    ++tail;
  }
  return one_line(text.substr(0, head)) + "..." + one_line(text.substr(tail));
}

void require_plain_text(std::string_view start) {
  if (start.starts_with("\x1F\x8B")) {
    throw InputError("not plain text: it is gzip data; unpack it with gunzip");
  }
  if (start.starts_with("\xFF\xFE") || start.starts_with("\xFE\xFF")) {
    throw InputError(
        "not plain text: it is UTF-16, as PowerShell's > writes; save it as UTF-8 or ASCII");
  }
  if (start.substr(0, 4096).find('\0') != std::string_view::npos) {
    throw InputError("not plain text: it is binary data or UTF-16; save it as UTF-8 or ASCII");
  }
}

void Suggestion::offer(std::string_view candidate) {
  const std::size_t distance = edit_distance(typed_, lower_case(candidate));
  if (distance < distance_ && distance < typed_.size()) {
    distance_ = distance;
    best_ = candidate;
  }
}

std::string Suggestion::advice(std::string_view otherwise) const {
  return best_.empty() ? formatted("; {}", otherwise) : formatted("; did you mean {}?", best_);
}

}  // namespace cgtseq
