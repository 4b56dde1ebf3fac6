#include "cgtseq/draw/svg.hpp"

#include <algorithm>

#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {

std::string xml_text(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    escaped += c == '<' || c == '>' || c == '&' ? formatted("&#{};", int{c}) : std::string(1, c);
  }
  return escaped;
}

std::string svg_document(double width, double height, std::string_view body) {
  return formatted(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0:.0f}" height="{1:.0f}" viewBox="0 0 {0:.0f} {1:.0f}" font-family="sans-serif" font-size="12">
<rect width="100%" height="100%" fill="white"/>
{2}</svg>
)",
      width, height, body);
}

unsigned usable_width(unsigned width) { return std::clamp(width, 300U, 2000U); }

std::string title_svg(std::string_view title, double middle, unsigned width) {
  constexpr double letter_width = 8.5;
  const double room = 2 * std::min(middle, width - middle);
  std::string_view rest = title;
  for (auto left = static_cast<int>(room / letter_width); left > 0 && !rest.empty(); --left) {
    take_character(rest);
  }
  return formatted("<text x=\"{}\" y=\"26\" text-anchor=\"middle\" font-size=\"16\">{}{}</text>\n",
                   middle, xml_text(title.substr(0, title.size() - rest.size())),
                   rest.empty() ? "" : "…");
}

// In a label, Graphviz gives a meaning to quotes, backslashes and HTML entities.
std::string dot_string(std::string_view text) {
  std::string label = "\"";
  for (const char c : excerpt(text)) {
    label += c == '"' || c == '\\' ? "\\" : "";
    label += c;
    label += c == '&' ? "amp;" : "";
  }
  return label + '"';
}

}  // namespace cgtseq
