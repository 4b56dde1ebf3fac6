// Small helpers for the program's own text.
#pragma once

#include <fmt/format.h>

#include <cctype>
#include <string>
#include <string_view>

#include "cgtseq/input.hpp"

namespace cgtseq::cli {

/// fmt's formatter is compiled once, behind this, which saves seconds on each other file.
[[nodiscard]] std::string fill_in(fmt::string_view form, fmt::format_args values);

template <class... Values>
[[nodiscard]] std::string formatted(fmt::format_string<Values...> form, Values&&... values) {
#if FMT_VERSION >= 100000
  return fill_in(form.get(), fmt::make_format_args(values...));
#else
  return fill_in(form, fmt::make_format_args(values...));
#endif
}

inline constexpr std::string_view spaces = " \t\n\v\f\r";

// These go by the C locale, which the program never leaves.
[[nodiscard]] inline bool is_letter(char c) {
  return std::isalpha(static_cast<unsigned char>(c)) != 0;
}
[[nodiscard]] inline bool all_digits(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}
[[nodiscard]] std::string lower_case(std::string text);
[[nodiscard]] std::string_view trim(std::string_view text);

/// What messages call a path.
[[nodiscard]] std::string display_name(const std::string& path);

}  // namespace cgtseq::cli
