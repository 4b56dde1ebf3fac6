// Helpers for reading users' text and quoting it in messages.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cgtseq/text/quoting.hpp"

namespace cgtseq {

inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
inline constexpr std::string_view unicode_minus = "\xE2\x88\x92";
inline constexpr std::string_view no_break_space = "\xC2\xA0";

/// This stands between the definitions from a file of rules and the text that uses them. Lines and
/// columns are counted within each of those two pages.
inline constexpr char page_break = '\f';
[[nodiscard]] constexpr std::string_view last_page(std::string_view text) {
  return text.substr(text.rfind(page_break) + 1);
}

[[nodiscard]] constexpr bool is_line_end(char c) { return c == '\n' || c == '\r'; }
[[nodiscard]] constexpr bool is_continuation_byte(char c) { return (c & 0xC0) == 0x80; }

[[nodiscard]] inline std::string_view leading_digits(std::string_view text) {
  return {text.begin(), std::ranges::find_if_not(text, [](char c) { return is_digit(c); })};
}
[[nodiscard]] inline std::string_view leading_letters(std::string_view text) {
  return {text.begin(), std::ranges::find_if_not(text, is_letter)};
}
/// The name at the start of the text. A name is a letter, and then letters, digits and underscores.
[[nodiscard]] inline std::string_view leading_name(std::string_view text) {
  const auto is_in_name = [](char c) { return is_letter(c) || is_digit(c) || c == '_'; };
  const bool has_name = !text.empty() && is_letter(text[0]);
  return {text.begin(), has_name ? std::ranges::find_if_not(text, is_in_name) : text.begin()};
}
/// Whether every byte of the text, if any, is among those allowed.
[[nodiscard]] bool made_of(std::string_view text, std::string_view allowed);

/// The text with each occurrence of `mark`, which must not be empty, changed to `plain`.
[[nodiscard]] std::string with_each_replaced(std::string_view text, std::string_view mark,
                                             std::string_view plain);

/// Drops `prefix` from the text if it is there.
constexpr bool consume(std::string_view& text, std::string_view prefix) {
  const bool found = text.starts_with(prefix);
  text.remove_prefix(found ? prefix.size() : 0);
  return found;
}

/// Takes the digits from the front of the text. Returns nothing if there are none, or too many.
[[nodiscard]] std::optional<std::uint64_t> take_count(std::string_view& text);

inline constexpr char32_t not_a_character = 0xFFFF;
/// Takes one UTF-8 character from the front of a text, which must not be empty. An invalid byte is
/// taken alone, and gives not_a_character.
char32_t take_character(std::string_view& text);
[[nodiscard]] std::uint64_t count_characters(std::string_view text);
/// Whether it takes no room on a screen, as a zero-width space or a byte-order mark.
[[nodiscard]] bool is_invisible(char32_t character);

/// Takes the first line off the text. LF, CRLF and CR each end a line.
std::string_view take_line(std::string_view& text);

/// The fields of a row of CSV, without their quotes, and without any empty ones at its end. There
/// are none if a quote is left open.
[[nodiscard]] std::vector<std::string> fields_of(std::string_view line, char separator);

/// Writes each byte as \xNN.
[[nodiscard]] std::string escaped(std::string_view bytes);

/// Throws InputError, with the remedy, if the first bytes of a file are not plain text.
void require_plain_text(std::string_view start);

}  // namespace cgtseq
