#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string>

namespace cgtseq::cli {

/// Keys keep their order.
using Json = nlohmann::ordered_json;

template <class T>
[[nodiscard]] Json or_null(const std::optional<T>& value) {
  return value ? Json(*value) : Json();
}

/// With its line end.
[[nodiscard]] std::string json_line(const Json& json);

}  // namespace cgtseq::cli
