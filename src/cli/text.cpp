#include "text.hpp"

#include <algorithm>

namespace cgtseq::cli {

std::string fill_in(fmt::string_view form, fmt::format_args values) {
  return fmt::vformat(form, values);
}

std::string lower_case(std::string text) {
  std::ranges::transform(text, text.begin(), [](unsigned char c) { return std::tolower(c); });
  return text;
}

std::string_view trim(std::string_view text) {
  text = text.substr(0, text.find_last_not_of(spaces) + 1);
  return text.substr(std::min(text.find_first_not_of(spaces), text.size()));
}

std::string display_name(const std::string& path) { return path == "-" ? "standard input" : path; }

}  // namespace cgtseq::cli
