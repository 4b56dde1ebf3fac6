#include "cgtseq/rulesets/hackenbush/csv.hpp"

#include <algorithm>
#include <vector>

#include "cgtseq/text/text.hpp"

namespace cgtseq {

std::optional<std::array<std::string, 3>> CsvLayout::edge_in(std::string_view line) const {
  const std::vector<std::string> fields = fields_of(line, separator);
  if (fields.size() > width || fields.size() <= std::ranges::max(columns)) {
    return std::nullopt;
  }
  std::array<std::string, 3> words;
  for (std::size_t i = 0; i < words.size(); ++i) {
    for (const char c : trim(fields[columns[i]])) {
      words[i] += is_space(c) ? "\u2423" : std::string(1, c);
    }
    if (words[i].empty() || words[i].find(';') != std::string::npos) {
      return std::nullopt;
    }
  }
  return words;
}

std::size_t cells_in(std::string_view line, char separator) {
  return fields_of(line, separator).size();
}

std::optional<CsvLayout> layout_headed(std::string_view line, char separator) {
  static constexpr std::array colour_words{"colour", "color", "type", "player", "owner"};
  static constexpr std::array vertex_words{"from", "to", "source", "target",
                                           "u",    "v",  "start",  "end"};
  const std::vector<std::string> fields = fields_of(line, separator);
  std::vector<std::size_t> colours;
  std::vector<std::size_t> vertices;
  std::vector<std::size_t> others;
  for (std::size_t i = 0; i < fields.size(); ++i) {
    const std::string heading = lower_case(std::string(trim(fields[i])));
    const auto ends_it = [&](std::string_view word) { return heading.ends_with(word); };
    (std::ranges::any_of(colour_words, ends_it) ? colours : others).push_back(i);
    if (std::ranges::count(vertex_words, heading) != 0) {
      vertices.push_back(i);
    }
  }
  if (colours.size() != 1) {
    return std::nullopt;
  }
  vertices = vertices.size() == 2 ? vertices : others;
  return vertices.size() == 2 || colours.front() == 2
             ? std::optional(
                   CsvLayout{separator, {vertices[0], vertices[1], colours.front()}, fields.size()})
             : std::nullopt;
}

}  // namespace cgtseq
