// Text from a format string. fmt is used as headers alone, so that the library's users need no copy
// of it, and its formatter is compiled once, in format.cpp, which saves seconds on each other file.
#pragma once

#include <fmt/core.h>

#include <string>

namespace cgtseq {

[[nodiscard]] std::string formatted_from_list(fmt::string_view form, fmt::format_args values);

/// As fmt::format.
template <class... Values>
[[nodiscard]] std::string formatted(fmt::format_string<Values...> form, Values&&... values) {
#if FMT_VERSION >= 100000
  return formatted_from_list(form.get(), fmt::make_format_args(values...));
#else
  return formatted_from_list(form, fmt::make_format_args(values...));
#endif
}

}  // namespace cgtseq
