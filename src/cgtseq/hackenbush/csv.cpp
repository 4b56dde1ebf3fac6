#include "cgtseq/hackenbush/csv.hpp"

#include <algorithm>
#include <vector>

#include "cgtseq/base/text.hpp"

namespace cgtseq {

std::optional<std::array<std::string, 3>> csv_fields(std::string_view line, char separator) {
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
  while (fields.size() > 3 && trim(fields.back()).empty()) {
    fields.pop_back();
  }
  if (quoted || fields.size() != 3) {
    return std::nullopt;
  }
  std::array<std::string, 3> words;
  for (std::size_t i = 0; i < words.size(); ++i) {
    for (const char c : trim(fields[i])) {
      words[i] += is_space(c) ? "\u2423" : std::string(1, c);
    }
    if (words[i].empty() || words[i].find(';') != std::string::npos) {
      return std::nullopt;
    }
  }
  return words;
}

bool is_colour_heading(std::string_view field) {
  constexpr std::array<std::string_view, 5> headings{"colour", "color", "type", "player", "owner"};
  const std::string lower = lower_case(std::string(field));
  return std::ranges::any_of(headings,
                             [&](std::string_view word) { return lower.ends_with(word); });
}

}  // namespace cgtseq
