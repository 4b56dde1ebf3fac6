#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace cgtseq::cli {

struct JsonField;
/// Keys keep their order.
using JsonObject = std::vector<JsonField>;

struct JsonField {
  std::string_view key;
  std::variant<std::optional<std::string>, std::optional<std::uint64_t>, std::vector<JsonObject>>
      value;
};

[[nodiscard]] inline JsonField json_text(std::string_view key, std::optional<std::string> text) {
  return {key, std::move(text)};
}
[[nodiscard]] inline JsonField json_count(std::string_view key,
                                          std::optional<std::uint64_t> count) {
  return {key, count};
}

/// With its line end. An absent value is null.
[[nodiscard]] std::string json_line(const JsonObject& object);

}  // namespace cgtseq::cli
