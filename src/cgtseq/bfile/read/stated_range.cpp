#include "cgtseq/bfile/read/stated_range.hpp"

#include <algorithm>
#include <array>

#include "cgtseq/text/text.hpp"

namespace cgtseq {
namespace {

// Digits may be in groups, as in 10,000.
std::string take_index(std::string_view& text) {
  text = trim(text);
  const bool negative = consume(text, "-");
  std::string index(leading_digits(text));
  text.remove_prefix(index.size());
  while (!index.empty() && text.find_first_of(", '") == 0 &&
         leading_digits(text.substr(1)).size() == 3) {
    index += text.substr(1, 3);
    text.remove_prefix(4);
  }
  text = trim(text);
  return negative && !index.empty() ? '-' + index : index;
}

// Whether the text names the table and says nothing else, as "A106486: b-file for" does.
bool only_names_table(std::string_view text) {
  constexpr std::array<std::string_view, 13> plain_words{
      "",   "a",     "b",        "bfile", "file",  "for",   "n",
      "of", "range", "sequence", "table", "terms", "values"};
  const std::string lower = lower_case(text);
  for (auto at = lower.begin(); at != lower.end(); at = std::find_if(at, lower.end(), is_letter)) {
    const auto end = std::find_if_not(at, lower.end(), is_letter);
    if (std::ranges::count(plain_words, std::string_view(at, end)) == 0) {
      return false;
    }
    at = end;
  }
  return true;
}

}  // namespace

std::optional<StatedRange> stated_range(std::string_view line) {
  const std::size_t equals = line.substr(0, line.find("..")).rfind('=');
  if (equals == std::string_view::npos) {
    return std::nullopt;
  }
  const std::string_view before = trim(line.substr(0, equals));
  std::string_view after = line.substr(equals + 1);
  StatedRange range{take_index(after), ""};
  range.last = consume(after, "..") ? take_index(after) : "";
  const bool is_expression = after.find_first_of("^*+!e") == 0;
  if (!before.ends_with('n') || range.first.empty() || range.last.empty() || is_expression) {
    return std::nullopt;
  }
  // The OEIS's link text has the author before it, and may have credits after it.
  const bool is_link_text = before.ends_with("Table of n, a(n) for n");
  const bool ends_there = after.empty() || after.find_first_of(".,;(\"") == 0;
  return is_link_text || (ends_there && only_names_table(before)) ? std::optional(range)
                                                                  : std::nullopt;
}

std::string restated(std::string_view line, const StatedRange& range) {
  const std::optional<StatedRange> stated = stated_range(line);
  if (!stated || stated->first != range.first) {
    return std::string(line);
  }
  const std::size_t start = line.find_first_not_of(" \t", line.find("..") + 2);
  std::string_view rest = line.substr(start);
  take_index(rest);
  const std::size_t end = line.find_last_of("0123456789", trim(line).size() - rest.size() - 1) + 1;
  return std::string(line.substr(0, start)).append(range.last).append(line.substr(end));
}

}  // namespace cgtseq
