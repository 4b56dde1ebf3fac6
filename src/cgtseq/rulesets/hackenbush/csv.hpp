// An edge list as a spreadsheet saves it.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace cgtseq {

/// Where a table keeps the two vertices and the colour of an edge.
struct CsvLayout {
  char separator = ',';
  std::array<std::size_t, 3> columns{0, 1, 2};
  std::size_t width = 3;

  /// The two vertices and the colour in a row, without their quotes. Returns nothing if one is
  /// empty or the row is too wide. A space in a field becomes U+2423, so that the field is one
  /// word.
  [[nodiscard]] std::optional<std::array<std::string, 3>> edge_in(std::string_view line) const;
};

/// How many cells a row has, up to the last that is not empty.
[[nodiscard]] std::size_t cells_in(std::string_view line, char separator);

/// The layout that a row of headings describes. Returns nothing if the line is not such a row.
[[nodiscard]] std::optional<CsvLayout> layout_headed(std::string_view line, char separator);

}  // namespace cgtseq
