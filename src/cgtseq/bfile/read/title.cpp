#include "cgtseq/bfile/read/title.hpp"

#include <algorithm>

#include "cgtseq/text/text.hpp"

namespace cgtseq {
namespace {

constexpr std::string_view decimal_digits = "0123456789";

bool starts_word(std::string_view text, std::size_t at) {
  return at == 0 || (!is_letter(text[at - 1]) && !is_digit(text[at - 1]));
}

// A word is two letters together. A character outside ASCII counts as a letter if it is visible.
bool has_word(std::string_view line) {
  for (bool follows_letter = false; !line.empty();) {
    const bool is_ascii_letter = is_letter(line.front());
    const char32_t character = take_character(line);
    const bool is_a_letter = is_ascii_letter || (character >= 0xC0 && !is_invisible(character));
    if (is_a_letter && follows_letter) {
      return true;
    }
    follows_letter = is_a_letter;
  }
  return false;
}

}  // namespace

std::vector<std::string> a_numbers_in(std::string_view text) {
  std::vector<std::string> found;
  for (std::size_t at = 0; (at = text.find_first_of("AaBb", at)) != std::string_view::npos; ++at) {
    if (starts_word(text, at) && leading_digits(text.substr(at + 1, 7)).size() == 6) {
      found.push_back(std::string("A").append(text.substr(at + 1, 6)));
    }
  }
  return found;
}

bool has_number(std::string_view line) {
  for (std::size_t at = 0; (at = line.find_first_of(decimal_digits, at)) != std::string_view::npos;
       ++at) {
    if (starts_word(line, at)) {
      return true;
    }
  }
  return false;
}

bool heads_index_last(std::string_view line) {
  constexpr std::string_view between = "\",; \t";
  const std::string lower = lower_case(line.substr(0, line.find_last_not_of(between) + 1));
  const std::size_t last_cell = lower.find_last_of(between) + 1;
  const std::string_view last = std::string_view(lower).substr(last_cell);
  std::string_view first = std::string_view(lower).substr(0, last_cell);
  first = first.substr(0, first.find_last_not_of(between) + 1);
  return (last == "n" || last == "index") && !first.empty() &&
         first.find_first_of(",; \t") == std::string_view::npos;
}

bool is_shaped_like_term(std::string_view line) {
  if (!has_word(line)) {
    return true;
  }
  line = line.substr(0, line.find_last_not_of("\",; \t") + 1);
  if (!is_digit(line.back())) {
    return false;
  }
  const std::string_view head = line.substr(0, line.find_last_not_of(decimal_digits) + 1);
  const std::string_view before = head.substr(0, head.find_last_not_of("-\",;=) \t") + 1);
  const bool is_two_cells = before.find_first_of(",; \t") == std::string_view::npos &&
                            head.find_first_of(",;\t") != std::string_view::npos;
  return is_two_cells || (before.ends_with('0') && !head.ends_with(", "));
}

}  // namespace cgtseq
