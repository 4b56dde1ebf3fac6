// An edge list as a spreadsheet saves it.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace cgtseq {

/// The three fields of a row, without their quotes; nothing if there are more or fewer. Empty
/// fields at the end do not count. A space within a field becomes U+2423, so that it is one word.
[[nodiscard]] std::optional<std::array<std::string, 3>> csv_fields(std::string_view line,
                                                                   char separator);

/// Whether the third field of a row is the heading of a column of colours.
[[nodiscard]] bool is_colour_heading(std::string_view field);

}  // namespace cgtseq
