// What all SVG pictures have in common.
#pragma once

#include <string>
#include <string_view>

namespace cgtseq {

/// Users' text must go through excerpt first.
[[nodiscard]] std::string xml_text(std::string_view text);

/// Wraps a body in a whole SVG document with a white background.
[[nodiscard]] std::string svg_document(double width, double height, std::string_view body);

inline constexpr std::string_view left_colour = "#1f5fbf";
inline constexpr std::string_view right_colour = "#d02b2b";

/// The text in quotes, as Graphviz reads it.
[[nodiscard]] std::string dot_string(std::string_view text);

/// The width that a picture gets when this one is asked for.
[[nodiscard]] unsigned usable_width(unsigned width);
/// The heading of a picture. One that is too long for the width loses its end.
[[nodiscard]] std::string title_svg(std::string_view title, double middle, unsigned width);

}  // namespace cgtseq
