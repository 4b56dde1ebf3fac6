// Text from a format string, for both the library and the program.
//
// fmt's formatter takes seconds to compile, so it is compiled once, in formatted.cpp. Every other
// file sees only the small part of fmt that checks a format string and packs its values. Users of
// the library need no copy of fmt.
#pragma once

// An assertion would call a function that only fmt's own compiled library has.
#ifndef FMT_ASSERT
#define FMT_ASSERT(condition, message) static_cast<void>(0)
#endif
#include <fmt/core.h>

#include <string>
#include <string_view>

namespace cgtseq {

[[nodiscard]] std::string formatted_from_list(fmt::string_view form, fmt::format_args values);

/// Does what fmt::format does.
template <class... Values>
[[nodiscard]] std::string formatted(fmt::format_string<Values...> form, Values&&... values) {
#if FMT_VERSION >= 100000
  return formatted_from_list(form.get(), fmt::make_format_args(values...));
#else
  return formatted_from_list(form, fmt::make_format_args(values...));
#endif
}

/// The items of a list, with the separator between each two.
template <class List>
[[nodiscard]] std::string joined(const List& items, std::string_view separator) {
  std::string text;
  std::string_view gap;
  for (const auto& item : items) {
    text.append(gap).append(formatted("{}", item));
    gap = separator;
  }
  return text;
}

}  // namespace cgtseq
