#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string>

namespace cgtseq::cli {

/// The keys of an object stay in the order in which they were added.
using Json = nlohmann::ordered_json;

template <class T>
[[nodiscard]] Json or_null(const std::optional<T>& value) {
  return value ? Json(*value) : Json();
}

/// Writes the value on one line, with a line end.
[[nodiscard]] std::string json_line(const Json& json);

/// A whole number that JSON holds exactly is written as a number, and any other text as a string.
[[nodiscard]] Json number_or_text(const std::string& text);

}  // namespace cgtseq::cli
