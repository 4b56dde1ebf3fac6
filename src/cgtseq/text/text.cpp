#include "cgtseq/text/text.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <numeric>
#include <vector>

#include "cgtseq/error.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

// The fewest slips that turn one text into the other. A slip drops, adds or changes a letter, or
// exchanges two neighbours.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  std::vector<std::size_t> above = row;
  std::vector<std::size_t> two_above = row;
  for (std::size_t i = 1; i <= a.size(); ++i) {
    two_above.swap(above);
    above.swap(row);
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t changed = above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1);
      row[j] = std::min({changed, above[j] + 1, row[j - 1] + 1});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        row[j] = std::min(row[j], two_above[j - 2] + 1);
      }
    }
  }
  return row.back();
}

std::string made_visible(std::string_view text) {
  std::string shown;
  while (!text.empty()) {
    const std::string_view from_here = text;
    const char32_t character = take_character(text);
    const std::string_view bytes = from_here.substr(0, from_here.size() - text.size());
    const bool hidden = is_invisible(character) || character == 0xFFFE ||
                        character == not_a_character || (character >= 0x80 && character < 0xA0);
    shown += hidden ? escaped(bytes) : one_line(bytes);
  }
  return shown;
}

}  // namespace

bool all_digits(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, is_digit);
}

std::string with_each_replaced(std::string_view text, std::string_view mark,
                               std::string_view plain) {
  std::string changed;
  for (std::size_t at = text.find(mark); at != std::string_view::npos; at = text.find(mark)) {
    changed.append(text.substr(0, at)).append(plain);
    text.remove_prefix(at + mark.size());
  }
  return changed.append(text);
}

bool made_of(std::string_view text, std::string_view allowed) {
  return text.find_first_not_of(allowed) == std::string_view::npos;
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

char32_t take_character(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  const auto length = static_cast<std::size_t>(std::countl_one(lead));
  text.remove_prefix(1);
  if (length == 0) {
    return lead;
  }
  if (length == 1 || length > 4 || text.size() < length - 1 ||
      !std::ranges::all_of(text.substr(0, length - 1), is_continuation_byte)) {
    return not_a_character;
  }
  char32_t character = lead & (0x7FU >> length);
  for (const char byte : text.substr(0, length - 1)) {
    character = (character << 6) | (static_cast<unsigned char>(byte) & 0x3FU);
  }
  constexpr std::array<char32_t, 5> least_of_length{0, 0, 0x80, 0x800, 0x10000};
  const bool is_surrogate = character >= 0xD800 && character < 0xE000;
  if (character < least_of_length[length] || character > 0x10FFFF || is_surrogate) {
    return not_a_character;
  }
  text.remove_prefix(length - 1);
  return character;
}

std::uint64_t count_characters(std::string_view text) {
  return text.size() - static_cast<std::size_t>(std::ranges::count_if(text, is_continuation_byte));
}

bool is_invisible(char32_t character) {
  return character == 0xAD || (character >= 0x200B && character <= 0x200F) ||
         (character >= 0x2028 && character <= 0x202E) ||
         (character >= 0x2060 && character <= 0x206F) || character == 0xFEFF;
}

std::optional<std::uint64_t> take_count(std::string_view& text) {
  std::uint64_t count = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), count);
  text.remove_prefix(static_cast<std::size_t>(end - text.data()));
  return error == std::errc{} ? std::optional(count) : std::nullopt;
}

std::string_view take_line(std::string_view& text) {
  const std::string_view line(text.begin(), std::ranges::find_if(text, is_line_end));
  text.remove_prefix(line.size());
  consume(text, "\r");
  consume(text, "\n");
  return line;
}

std::string escaped(std::string_view bytes) {
  std::string text;
  for (const char byte : bytes) {
    text += formatted("\\x{:02X}", static_cast<unsigned char>(byte));
  }
  return text;
}

std::string one_line(std::string_view text) {
  std::string shown;
  for (const char& c : text) {
    const auto byte = static_cast<unsigned char>(c);
    if (byte < 0x20 || byte == 0x7F) {
      shown += escaped({&c, 1});
    } else {
      shown += c;
    }
  }
  return shown;
}

std::string excerpt(std::string_view text) {
  constexpr std::size_t end_length = 30;
  if (text.size() <= 3 * end_length) {
    return made_visible(text);
  }
  std::size_t head = end_length;
  std::size_t tail = text.size() - end_length;
  while (head > 0 && is_continuation_byte(text[head])) {
    --head;
  }
  while (tail < text.size() && is_continuation_byte(text[tail])) {
    ++tail;
  }
  return made_visible(text.substr(0, head)) + "..." + made_visible(text.substr(tail));
}

std::string counted(std::uint64_t count, std::string_view noun) {
  return formatted("{} {}{}", count, noun, count == 1 ? "" : "s");
}

void require_plain_text(std::string_view start) {
  if (start.starts_with("\x1F\x8B")) {
    throw InputError("not plain text: it is gzip data; unpack it with gunzip");
  }
  if (start.substr(0, 4096).find('\0') != std::string_view::npos) {
    throw InputError(
        "not plain text: it is binary data, or UTF-16 with no byte-order mark; save it as UTF-8 or "
        "ASCII");
  }
}

Suggestion::Suggestion(std::string_view typed) : typed_(lower_case(typed)) {}

void Suggestion::offer(std::string_view candidate) {
  if (typed_.size() >= candidate.size() + distance_) {
    return;
  }
  const std::size_t distance = edit_distance(typed_, lower_case(candidate));
  // A short word is only a slip away from many others.
  if (distance < distance_ && 3 * distance < typed_.size()) {
    distance_ = distance;
    best_ = candidate;
  }
}

std::string Suggestion::advice(std::string_view otherwise) const {
  return best_.empty() ? formatted("; {}", otherwise) : formatted("; did you mean {}?", best_);
}

std::vector<std::string> fields_of(std::string_view line, char separator) {
  std::vector<std::string> fields(1);
  bool quoted = false;
  for (const char c : line) {
    if (c == '"') {
      quoted = !quoted;
    } else if (c == separator && !quoted) {
      fields.emplace_back();
    } else {
      fields.back() += c;
    }
  }
  while (!fields.empty() && (quoted || trim(fields.back()).empty())) {
    fields.pop_back();
  }
  return fields;
}

}  // namespace cgtseq
